"""Tokens of a small language, and one spelling for a run of them."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import TypeAlias

from msgspec import Struct

from delegate52.documents.model import Record, Spelled, comment
from delegate52.documents.numbers import canonical_number

# What is left open runs to the end of its line or file, so no text is ever scanned twice.
STRING = r'"(?:[^"\\\n]|\\.)*+"?'
LONG_STRING = r'"(?:[^"\\]|\\[\s\S])*+"?'
BLOCK_COMMENT = r"/\*[\s\S]*?(?:\*/|\Z)"
C_COMMENT = rf"//.*|{BLOCK_COMMENT}"
DECIMAL = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"

_OPERATORS = frozenset("+-*/%<>=!&|^~:")
_SEPARATORS = frozenset("()[]{},;")

Scanner: TypeAlias = Callable[[str, int], int]
"""From a text and the end of a token's opening mark, to the end of the token."""


class Token(Struct, gc=False):
    kind: str
    text: str
    line: int
    start: int
    spaced: bool
    """Whether white space stands before it."""


class Lexer:
    """Patterns by kind of token, tried in order. Any other character is a `symbol`."""

    def __init__(
        self,
        patterns: Mapping[str, str],
        scanners: Mapping[str, Scanner] | None = None,
        skip: str = r"\s*+",
    ) -> None:
        choices = "".join(f"(?P<{kind}>{pattern})|" for kind, pattern in patterns.items())
        self._match = re.compile(rf"{skip}(?:{choices}(?P<symbol>[\s\S]))").match
        self._scanners = scanners or {}

    def tokens(self, text: str, line: int = 1) -> list[Token]:
        tokens: list[Token] = []
        match, scanners = self._match, self._scanners
        end, line_end = 0, _line_end(text, 0)
        while found := match(text, end):
            kind, previous = found.lastgroup or "", end
            start, end = found.span(kind)
            if kind in scanners:
                end = scanners[kind](text, end)
            if start > line_end:
                line += text.count("\n", line_end, start)
                line_end = _line_end(text, start)
            tokens.append(Token(kind, text[start:end], line, start, start > previous))
        return tokens


def _line_end(text: str, start: int) -> int:
    found = text.find("\n", start)
    return found if found >= 0 else len(text)


def nested(opener: str, closer: str, ignored: str = "(?!)", stop: str = r"\Z") -> Scanner:
    """For a token that nests, which no pattern can match. If left open, it ends at `stop`."""
    marks = re.compile(f"(?P<open>{opener})|(?P<close>{closer})|{ignored}|(?P<stop>{stop})")

    def scan(text: str, start: int) -> int:
        depth = 1
        for mark in marks.finditer(text, start):
            if mark.lastgroup == "stop":
                return mark.start()
            depth += (mark.lastgroup == "open") - (mark.lastgroup == "close")
            if not depth:
                return mark.end()
        return len(text)

    return scan


def as_written(tokens: Iterable[Token]) -> str:
    """On one line, with a space wherever the source had any."""
    return "".join([" " + token.text if token.spaced else token.text for token in tokens]).lstrip()


def join_code(words: Iterable[str]) -> str:
    """With a space only after a comma, and where two tokens would run together."""
    parts: list[str] = []
    last = "("
    for word in words:
        first = word[0]
        apart = last in _SEPARATORS or first in _SEPARATORS
        if last == "," or (not apart and (last in _OPERATORS) == (first in _OPERATORS)):
            parts.append(" ")
        parts.append(word)
        last = word[-1]
    return "".join(parts)


def plain_token(token: Token) -> str:
    return canonical_number(token.text) if token.kind == "number" else token.text


def code(tokens: list[Token], canonical: Callable[[Token], str] = plain_token) -> str:
    """A field that compares token by token, whatever the spacing."""
    return Spelled(join_code(map(canonical, tokens)), as_written(tokens)) if tokens else ""


def present(**fields: str) -> dict[str, str]:
    return {name: value for name, value in fields.items() if value}


def read_comment(token: Token, mark: str, block: tuple[str, str] = ("/*", "*/")) -> Record:
    if token.text.startswith(block[0]):
        return comment(token.text[len(block[0]) :].removesuffix(block[1]).strip(), token.line)
    return comment(token.text.removeprefix(mark).strip(), token.line)


def write_comment(text: str, mark: str, block: tuple[str, str] | None = None) -> str:
    if block and "\n" in text:
        return f"{block[0]} {text} {block[1]}"
    return "\n".join(f"{mark} {line}".rstrip() for line in text.split("\n"))
