"""Python's logical lines, found without a grammar, so that a broken one ends where it should."""

import re
from collections.abc import Callable, Iterator

from msgspec import Struct

_STRING = "|".join(
    [
        *(rf"{q * 3}(?:[^{q}\\]++|\\[\s\S]?|{q}(?!{q * 2}))*+(?:{q * 3})?" for q in "\"'"),
        *(rf"{q}(?:[^{q}\\\n]++|\\[\s\S]?)*+{q}?" for q in "\"'"),
    ]
)
_MARK = re.compile(rf"{_STRING}|#.*|\\\n|[\n()\[\]{{}}]")
_CONTINUATION = re.compile(rf"{_STRING}|#.*|\n([ \t]*)(?=\S)")
_NEVER_IN_BRACKETS = re.compile(r"[ \t]*(?:def|class|return|import|while|raise|elif|with) ")
_CONTINUES = re.compile(r"([ \t]*)([)\]}])?")


class LogicalLine(Struct):
    code: str
    """From its first token to its last, continuation lines indented relative to the first."""
    indent: int
    number: int
    blanks: int
    """The blank lines above it."""
    inner_comments: list[str]
    last_comment: str | None


def logical_lines(text: str, first: int = 1) -> Iterator[LogicalLine]:
    text += "\n"
    marks = list(_MARK.finditer(text))
    number, blanks = first, 0
    for start, end, comments in _spans(text, marks):
        source = text[start:end]
        if source.strip():
            yield _line(source, number, blanks, comments, end)
        blanks = 0 if source.strip() else blanks + 1
        number += source.count("\n") + 1


def reindent(code: str, change: Callable[[str], str]) -> str:
    """Change the indentation of continuation lines, but never inside a string."""
    if "\n" not in code:
        return code
    return _CONTINUATION.sub(lambda at: at[0] if at[1] is None else "\n" + change(at[1]), code)


def _line(
    source: str, number: int, blanks: int, comments: list[re.Match[str]], end: int
) -> LogicalLine:
    last = comments.pop()[0] if comments and comments[-1].end() == end else None
    code = source.lstrip(" \t\f")
    margin = source[: len(source) - len(code)].rpartition("\f")[2]
    code = code.removesuffix(last or "").rstrip()
    code = reindent(code, lambda indent: indent.removeprefix(margin))
    inner = [found[0] for found in comments]
    return LogicalLine(code, len(margin.expandtabs()), number, blanks, inner, last)


def _spans(text: str, marks: list[re.Match[str]]) -> Iterator[tuple[int, int, list[re.Match[str]]]]:
    unpaired = _unpaired_brackets(text, marks)
    start, depth, broken = 0, 0, False
    comments: list[re.Match[str]] = []
    for mark in marks:
        token, at = mark[0], mark.start()
        if token == "\n":
            if not depth and not (broken and _runs_on(text, start, at)):
                yield start, at, comments
                start, broken, comments = at + 1, False, []
        elif token[0] == "#":
            comments.append(mark)
        elif at in unpaired:
            broken = broken or token in "([{"
        elif token in "([{)]}":
            depth += 1 if token in "([{" else -1
    if start < len(text):
        yield start, len(text) - 1, comments


def _unpaired_brackets(text: str, marks: list[re.Match[str]]) -> set[int]:
    unpaired: set[int] = set()
    opened: list[int] = []
    for mark in marks:
        token = mark[0]
        if token in "([{":
            opened.append(mark.start())
        elif token in ")]}":
            if opened:
                opened.pop()
            else:
                unpaired.add(mark.start())
        elif opened and token == "\n" and _NEVER_IN_BRACKETS.match(text, mark.end()):
            unpaired.update(opened)
            opened.clear()
    return unpaired.union(opened)


def _runs_on(text: str, start: int, newline: int) -> bool:
    """After a bracket that never closes, indentation tells where the statement ends."""
    own, following = _CONTINUES.match(text, start), _CONTINUES.match(text, newline + 1)
    assert own and following
    return text[newline - 1] != ":" and (len(following[1]) > len(own[1]) or bool(following[2]))
