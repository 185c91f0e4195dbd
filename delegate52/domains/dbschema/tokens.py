"""SQL text into statements of tokens, each with one spelling."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from delegate52.documents.model import Record, Spelled, comment
from delegate52.documents.numbers import canonical_number
from delegate52.domains.shapes.sourcecode import LineNumbers

_LINE_START = r"(?<![^\n])"
TOKEN = re.compile(
    rf"(?P<comment>--.*|(?<!\S)#(?![\w>-]).*|/\*(?!!)[\s\S]*?(?:\*/|\Z))"
    rf"|(?P<delimiter>{_LINE_START}(?i:DELIMITER)[ \t]++\S++)"
    rf"|(?P<command>{_LINE_START}(?:\\.*|\.[a-z]{{3,}}\b(?![.,(]).*|(?i:GO)(?=[ \t]*+(?:\n|\Z))))"
    r"|(?P<text>/\*![\s\S]*?(?:\*/|\Z)|\$(?P<tag>\w*+)\$[\s\S]*?(?:\$(?P=tag)\$|\Z)"
    # A routine's body, whose quote ends its line.
    r"|'\n(?:[^']++|'')*+'(?=\s*+(?:;|(?i:LANGUAGE)))"
    # MySQL escapes a quote with a backslash, where standard SQL may end a string with one.
    # A string that lost its closing quote ends where the next CREATE begins.
    r"|(?i:[enxb])?'(?:[^'\\\n]++|\n(?!(?i:CREATE) )|''|\\(?='(?:[,);\s]|\Z))|\\[\s\S])*+'?)"
    r'|(?P<quoted>"(?:[^"\n]|"")*+"|`[^`\n]*+`|(?<![\w\])])\[[^\W\d][\w ]*+\])'
    r"|(?P<number>[0-9]++\.[0-9]++|(?<![\w.])\.[0-9]++)|\w++|<>|[<>!]=|::|\|\||->>?|\S"
)
_ROWS = re.compile(r"[ \t]*+\n((?:(?!\\\.$|COPY |CREATE ).*+\n)*+)(\\\.$)?", re.MULTILINE)
_PLAIN_NAME = re.compile(r"[a-z_][a-z0-9_]*")
# Words that need their quotes in every dialect, to be a name.
_RESERVED = re.compile(
    "all|and|as|case|check|constraint|create|default|distinct|else|foreign|from|group|having|in|"
    "into|not|null|on|or|order|primary|references|select|table|then|to|union|unique|when|where|"
    "current_(?:date|time|timestamp|user)"
)
_SCALING = ("*", "/")
_BLOCK_OWNERS = {"trigger", "procedure", "function", "event"}


class Token(Struct, gc=False):
    word: str
    """Canonical: in lower case unless case matters, and without needless quotes."""
    source: str
    spaced: bool
    line: int
    bare: str
    """As `word`, but empty if it was quoted, so that it cannot pass for a keyword."""


class Statement(Struct):
    tokens: list[Token] = []
    comments: list[Record] = []
    delimiter: str = ";"
    ended: bool = True
    rows: list[Record] = []
    """The data below `COPY ... FROM stdin`."""


def spelled(tokens: Sequence[Token]) -> Spelled:
    pieces = []
    for at, token in enumerate(tokens):
        breaks = at and token.line > tokens[at - 1].line and token.spaced
        pieces += ["\n    " if breaks else " " * token.spaced, token.source]
    return Spelled(" ".join(token.word for token in tokens), "".join(pieces).strip())


def statements(text: str) -> Iterator[Statement]:
    lines = LineNumbers(text)
    current, blocks, at = Statement(), 0, 0
    searched = 0  # for the end of a dump's rows
    while found := TOKEN.search(text, at):
        start, spaced, at = found.start(), found.start() > at, found.end()
        delimiter = current.delimiter
        if found["comment"]:
            current.comments += _comments(found[0], lines.at(start))
        elif found["delimiter"]:
            yield current
            current = Statement(delimiter=found[0].split()[1])
        elif text.startswith(delimiter, start) and (blocks <= 0 or delimiter != ";"):
            at = start + len(delimiter)
            data = _ROWS.match(text, at) if at > searched and _awaits_rows(current.tokens) else None
            searched = data.end() if data else searched
            if data and data[2]:
                numbered = enumerate(data[1].split("\n")[:-1], lines.at(data.start(1)))
                current.rows = [Record("row", {"values": row}, line=n) for n, row in numbered]
                at = data.end()
            yield current
            current, blocks = Statement(delimiter=delimiter), 0
        elif found["command"]:
            yield current
            yield Statement([_token(found, spaced, lines.at(start))])
            current, blocks = Statement(delimiter=delimiter), 0
        else:
            token = _token(found, spaced or text[start - 2 : start] == "*/", lines.at(start))
            if current.tokens and text[start - 1] == "\n" and _starts_anew(token, current):
                current.ended = False
                yield current
                current, blocks = Statement(), 0
            if current.tokens and token.bare in _SCALING:
                _keep_point(current.tokens[-1])
            elif current.tokens and current.tokens[-1].bare in _SCALING:
                _keep_point(token)
            blocks += _nesting(token, current.tokens)
            current.tokens.append(token)
    yield current


def _keep_point(operand: Token) -> None:
    """`a / 2.0` is not `a / 2`, nor `1.0 * a / b` `1 * a / b`."""
    if operand.word.isdigit() and "." in operand.source:
        operand.word += ".0"


def _awaits_rows(tokens: list[Token]) -> bool:
    return bool(tokens) and tokens[0].bare == "copy" and any(t.bare == "stdin" for t in tokens)


def _starts_anew(token: Token, current: Statement) -> bool:
    """A lost semicolon must not cost the next statement too."""
    return token.bare == "create" and current.delimiter == ";"


def _nesting(token: Token, before: list[Token]) -> int:
    """Within a trigger's BEGIN and END, a semicolon does not end the statement."""
    if token.bare not in ("begin", "case", "end", "if", "loop", "while", "repeat"):
        return 0
    if not any(earlier.bare in _BLOCK_OWNERS for earlier in before[1:12]):
        return 0
    if before[-1].bare == "end":  # END IF closes no BEGIN
        return int(token.bare != "case")
    return {"begin": 1, "case": 1, "end": -1}.get(token.bare, 0)


def _token(found: re.Match[str], spaced: bool, line: int) -> Token:
    source = found[0]
    if found["quoted"]:
        name = source[1:-1] if source[0] == '"' else source[1:-1].lower()
        is_plain = _PLAIN_NAME.fullmatch(name) and not _RESERVED.fullmatch(name)
        return Token(name if is_plain else f'"{name}"', source, spaced, line, "")
    if found["text"] and source[1:2] == "'" and source[0].isalpha():  # the prefix of `N'...'`
        return Token(source[0].upper() + source[1:], source, spaced, line, "")
    if found["text"] or (found["command"] and source[0] in "\\."):
        return Token(source, source, spaced, line, "")
    word = canonical_number(source) if found["number"] else source.lower().replace("!=", "<>")
    return Token(word, source, spaced, line, word)


def _comments(source: str, line: int) -> list[Record]:
    if source.startswith("/*"):
        body = source[2:-2].strip() if source.endswith("*/") else source.strip()
    else:
        body = source[1 if source[0] == "#" else 2 :]
    return [comment(text.strip(), line + at) for at, text in enumerate(body.split("\n"))]
