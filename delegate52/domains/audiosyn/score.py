"""A Csound score: note events, function tables and other statements, field by field."""

import re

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
    previous: dict[str, str] = {}
    for entry in entries:
        record = entry if isinstance(entry, Record) else _read_statement(entry)
        if record.kind == "event":
            previous = record.fields = _carried(record.fields, previous)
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


def _carried(fields: dict[str, str], previous: dict[str, str]) -> dict[str, str]:
    """A full stop repeats the field of the event before, if that is of the same instrument."""
    instrument = fields.get("instrument", "").partition(".")[0]
    if instrument not in ("", previous.get("instrument", "").partition(".")[0]):
        return fields
    return {name: previous.get(name, v) if v == "." else v for name, v in fields.items()}
