"""Lean's tokens, and runs of them in which only the layout that Lean reads is kept."""

import re
from bisect import bisect_left, bisect_right
from itertools import accumulate

from delegate52.documents.model import Spelled
from delegate52.domains.shapes.brackets import PAIRS
from delegate52.domains.shapes.lexer import LONG_STRING, Lexer, Token, nested

BRACKETS = PAIRS | {"⟨": "⟩", "⦃": "⦄"}

_NAME = r"(?:«[^«»\n]*»|[^\W\dλ][\w'!?]*)"
LEXER = Lexer(
    {
        "doc": "/-[-!]",
        "block": "/-",
        "comment": "--.*",
        "string": rf"{LONG_STRING}|'(?:[^'\\\n]|\\.)'",
        "word": rf"[#.]?{_NAME}(?:\.(?:{_NAME}|[0-9]+))*+|\.?[0-9]+(?:\.[0-9]+)*+",
        "operator": r":=|=>|<->|->|<-|<=|>=|<;>|<\|>?|\|>|::|\+\+|/\\|\\/|==|!=|&&|\|\||\.\.",
    },
    dict.fromkeys(("doc", "block"), nested("/-", "-/")),
)
_SAME = {"->": "→", "<-": "←", "<->": "↔", "<=": "≤", ">=": "≥", "/\\": "∧", "\\/": "∨"}
_SAME |= {"λ": "fun", "↦": "=>", "$": "<|", ".": "·"}
_OPENS_BLOCK = frozenset({"by", "do", "·", "=>", "where", "try", "repeat", "all_goals"})
_TAKE_A_LIST = re.compile(
    r"(?:\w*simp|e?rw|rewrite|nth_rw|norm_|n?linarith|only|push_|grind)[\w?!]*"
)
_TIGHT_AFTER, _TIGHT_BEFORE = frozenset(BRACKETS), frozenset([*BRACKETS.values(), ","])


def _gap_before_suffix(previous: str, token: Token) -> str:
    """`xs[0]` is not `xs [0]`, and `(f x).succ` is not `(f x) .succ`."""
    if token.text != "[":
        return "  " if token.kind == "word" and token.spaced and previous in ")]⟩" else " "
    is_operand = previous[-1].isalnum() or previous[-1] in ")]⟩'"
    return "" if is_operand and not token.spaced and not _TAKE_A_LIST.fullmatch(previous) else " "


def _match_depth(bars: list[int], column: int, text: str) -> int:
    """Of an alternative that starts a line, else 0. `bars` holds the columns of open matches."""
    while bars and bars[-1] > column:
        bars.pop()
    if text != "|":
        return 0
    if column not in bars[-1:]:
        bars.append(column)
    return len(bars)


class Source:
    """Knows the column of each token of one text."""

    def __init__(self, text: str) -> None:
        self._starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def column(self, token: Token) -> int:
        return token.start - self._starts[bisect_right(self._starts, token.start) - 1]

    def term(self, tokens: list[Token], after: Token | None = None, margin: int = 0) -> str:
        """`after` is the token before them; `margin`, the indentation of their command."""
        if not tokens:
            return ""
        return Spelled(self._canonical(tokens), self._written(tokens, after or tokens[0], margin))

    def _written(self, tokens: list[Token], previous: Token, margin: int) -> str:
        parts = []
        for token in tokens:
            if token.line > previous.line + previous.text.count("\n"):
                parts.append("\n" + " " * (self.column(token) - margin))
            else:
                parts.append(" " * (token.start - previous.start - len(previous.text)))
            parts.append(token.text)
            previous = token
        return "".join(parts).lstrip(" ")

    def _canonical(self, tokens: list[Token]) -> str:
        """A line break counts where it starts the next step of a block, at that block's depth."""
        parts: list[str] = []
        columns: list[int] = []
        lets: list[int] = []
        bars = [self.column(token) for token in tokens[:1] if token.text == "|"]
        previous, line = "(", tokens[0].line
        for token in tokens:
            text = _SAME.get(token.text, token.text)
            gap = "" if previous in _TIGHT_AFTER or text in _TIGHT_BEFORE else " "
            if token.kind == "doc":
                text = " ".join(text.split())
            elif gap and text[0] in "[.":
                gap = _gap_before_suffix(previous, token)
            if previous in _OPENS_BLOCK:
                column = self.column(token)
                # `fun x => by` and a new line: the tactics set the column, not the `by`.
                while columns and columns[-1] >= column:
                    columns.pop()
                columns.append(column)
            elif token.line > line and previous != ",":
                column = self.column(token)
                while columns and columns[-1] > column:
                    columns.pop()
                if columns and columns[-1] == column and text != "|":
                    gap = "\n" + "  " * min(len(columns), 40)
            if token.line > line and (depth := _match_depth(bars, self.column(token), text)) > 1:
                gap = "\n" + " " * min(depth, 40)
            if token.line > line and lets and self.column(token) <= lets[-1]:
                gap = gap if "\n" in gap else "\n"  # here the value of a `let` ends
                del lets[bisect_left(lets, self.column(token)) :]
            if text in ("let", "have") and not columns:
                lets.append(self.column(token))
            parts += (gap, text)
            previous, line = text, token.line
        return "".join(parts)
