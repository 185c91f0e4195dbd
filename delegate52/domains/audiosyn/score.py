"""A Csound score: note events, function tables and other statements, field by field."""

import re
from collections.abc import Sequence

from delegate52.documents.model import Record, Spelled, opaque
from delegate52.documents.numbers import canonical_number
from delegate52.domains.audiosyn.lines import COMMON_TOKENS, logical_lines, read_macro
from delegate52.domains.shapes.lexer import Lexer, Token, as_written, nested

LETTERS = {"event": "i", "table": "f"}

_LEXER = Lexer(
    COMMON_TOKENS
    | {
        "expression": r"\[",
        "letter": r"(?<!\S)(?:[if](?=[-0-9.\"\[$])|[a-zBC](?![^\s0-9.;]))|[{}]",
        "word": r'(?:[^\s;"/\[]|/(?![*/]))+',
    },
    {"expression": nested(r"\[", r"\]", stop=r"\n")},
)
_NAMES = {
    "event": ("instrument", "start", "duration"),
    "table": ("number", "time", "size", "generator"),
}
_STOP = "!"
_MAX_CARRIED = 100
_KINDS = {letter: kind for kind, letter in LETTERS.items()}


def field_names(kind: str, count: int) -> list[str]:
    named = _NAMES.get(kind, ())
    return [named[at] if at < len(named) else f"p{at + 1}" for at in range(count)]


def read_score(text: str, first_line: int) -> list[Record]:
    entries: list[Record | list[Token]] = []
    statement: list[Token] = []
    for comments, tokens in logical_lines(_LEXER.tokens(text, first_line)):
        entries += comments
        if tokens and statement and re.match(r"[-+.0-9\[]", tokens[0].text):
            statement += tokens
        elif tokens:
            statement = tokens
            entries.append(statement)
    records: list[Record] = []
    carry = _Carry()
    for entry in entries:
        record = entry if isinstance(entry, Record) else _read_statement(entry)
        if record.kind == "event":
            record.fields = carry.filled(record.fields)
        carry.note(record)
        records.append(record)
    return records


def _read_statement(tokens: list[Token]) -> Record:
    first, *rest = tokens
    if first.kind == "macro" and not rest:
        return read_macro(first)
    if first.kind != "letter":
        return opaque(as_written(tokens), first.line)
    kind = _KINDS.get(first.text, "directive")
    fields = {} if kind in LETTERS else {"letter": first.text}
    fields |= zip(field_names(kind, len(rest)), map(_value, rest), strict=True)
    return Record(kind, fields, line=first.line)


def _value(token: Token) -> str:
    if token.kind == "expression":
        return Spelled("".join(token.text.split()), token.text)
    return Spelled(canonical_number(token.text), token.text)


def with_stops(records: Sequence[Record]) -> list[Record]:
    """An event shorter than its instrument's last must say that it takes over nothing."""
    carry, stopped = _Carry(), []
    for record in records:
        count = len(record.fields)
        if record.kind == "event" and len(carry.filled(record.fields)) > count:
            stopped.append(record.with_fields({field_names("event", count + 1)[-1]: _STOP}))
        else:
            stopped.append(record.with_children(with_stops(record.children)))
        carry.note(record)
    return stopped


class _Carry:
    """A field given as `.`, or left out at the end, is that of the instrument's last event."""

    def __init__(self) -> None:
        self._latest: dict[str, dict[str, str]] = {}
        self._fills_ends = True

    def filled(self, fields: dict[str, str]) -> dict[str, str]:
        previous = self._latest.get(_instrument(fields), {})
        values = fields.values()
        if "." in values:
            fields = {name: previous.get(name, v) if v == "." else v for name, v in fields.items()}
        if _STOP in values and next(reversed(values)) == _STOP:
            return dict(list(fields.items())[:-1])
        if not len(fields) < len(previous) <= _MAX_CARRIED:
            return fields
        carried = list(previous.items())[: None if self._fills_ends else len(_NAMES["event"])]
        return dict(carried) | fields

    def note(self, record: Record) -> None:
        if record.kind == "event":
            self._latest[_instrument(record.fields)] = self._latest[""] = record.fields
        elif record.fields.get("letter") == "s":
            self._latest.clear()
        elif record.fields.get("letter") == "C":
            self._fills_ends = record.fields.get("p1") != "0"


def _instrument(fields: dict[str, str]) -> str:
    """Empty where it is itself carried. A fraction only tells one held note from another."""
    return fields.get("instrument", "").partition(".")[0]
