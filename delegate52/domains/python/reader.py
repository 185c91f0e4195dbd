"""Logical lines into a tree of definitions, blocks and statements, by their indentation."""

import re
from collections.abc import Iterator

from delegate52.documents.model import COMMENT, Record, Spelled, written
from delegate52.domains.python.lines import LogicalLine, logical_lines
from delegate52.domains.python.statements import DECORATOR, Statement, statements

DEFINITIONS = ("function", "class")
_BEFORE_DEFINITION = re.compile(r"(?<=\n)(?=[ \t]*(?:(?:async )?def \w+\(|class \w+[(:]))")


def read_module(text: str) -> list[Record]:
    lines = list(logical_lines(text))
    # A lost triple quote turns the rest of a file inside out. The next definition stops that.
    if any(_is_broken(line) and re.search("'''|\"\"\"", line.code) for line in lines):
        lines = min(lines, list(_by_definition(text)), key=_harm)
    outline = _Outline()
    for line in lines:
        outline.add(line)
    return outline.finish()


def _by_definition(text: str) -> Iterator[LogicalLine]:
    number = 1
    for chunk in _BEFORE_DEFINITION.split(text):
        yield from logical_lines(chunk.rstrip(), number)
        number += chunk.count("\n")


def _is_broken(line: LogicalLine) -> bool:
    return bool(line.code) and statements(line.code)[0].broken


def _harm(lines: list[LogicalLine]) -> int:
    return sum(-1 if not _is_broken(line) else 1 for line in lines)


class _Outline:
    """A comment goes just before the statement that it stands above, in or behind."""

    def __init__(self) -> None:
        self._levels: list[tuple[int, list[Record]]] = [(0, [])]
        self._comments: list[Record] = []
        self._awaited_body: list[Record] | None = None

    def add(self, line: LogicalLine) -> None:
        self._comments += [_comment(text, line, "inside") for text in line.inner_comments]
        place = "behind" if line.code else ""
        last = [_comment(line.last_comment, line, place)] if line.last_comment else []
        if not line.code:
            self._comments += last
            return
        siblings = self._siblings_at(line)
        records = _records(statements(line.code), line, last)
        first = next(record for record in records if record.kind != COMMENT)
        first.style = {"blanks": str(line.blanks)}
        if first.kind in DEFINITIONS and (decorators := _take_decorators(siblings)):
            _decorate(first, decorators)
        if "header" in first.fields and not first.children:
            first.children = self._awaited_body = []
        siblings += self._comments + records
        self._comments = []

    def finish(self) -> list[Record]:
        return self._levels[0][1] + self._comments

    def _siblings_at(self, line: LogicalLine) -> list[Record]:
        body, self._awaited_body = self._awaited_body, None
        while line.indent < self._levels[-1][0]:
            self._levels.pop()
            body = None
        indent, siblings = self._levels[-1]
        if line.indent == indent:
            return siblings
        if body is None:
            body = []
            siblings.append(Record("block", {}, body, line.number, "unexpected indentation"))
        self._levels.append((line.indent, body))
        return body


def _records(found: tuple[Statement, ...], line: LogicalLine, last: list[Record]) -> list[Record]:
    """In `if a: b; c  # why`, the comment is on `c`."""
    records = [Record(each.kind, dict(each.fields), (), line.number) for each in found]
    if found[-1].body:
        records[-1].children = _records(found[-1].body, line, last)
        return records
    return [*records[:-1], *last, records[-1]]


def _comment(source: str, line: LogicalLine, place: str) -> Record:
    style = {"source": source.rstrip(), "place": place, "blanks": str(line.blanks)}
    return Record(COMMENT, {"text": source[1:].strip()}, line=line.number, style=style)


def _take_decorators(siblings: list[Record]) -> list[Record]:
    start = len(siblings)
    while start and siblings[start - 1].kind in (DECORATOR, COMMENT):
        start -= 1
    tail = siblings[start:]
    siblings[start:] = [record for record in tail if record.kind == COMMENT]
    return [record for record in tail if record.kind == DECORATOR]


def _decorate(definition: Record, decorators: list[Record]) -> None:
    codes = [decorator.fields["code"] for decorator in decorators]
    definition.fields["decorators"] = Spelled(" ".join(codes), "\n".join(map(written, codes)))
    definition.line, definition.style = decorators[0].line, decorators[0].style
