"""BibTeX databases: entries by key, their fields, string macros and the text between them."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from delegate52.documents.model import COMMENT, OPAQUE, Record, Spelled, comment, opaque
from delegate52.domains.shapes.lexer import Lexer, Token, as_written, nested, write_comment
from delegate52.domains.shapes.sourcecode import LineNumbers, written_fields

_ENTRY = re.compile(r"(?m)(?:^[ \t]*+|(?<=\})[ \t]*+)@[ \t]*+(\w++)\s*+([{(])")
_LEXER = Lexer(
    {
        COMMENT: "%.*",
        "braced": r"\{",
        "quoted": r'"(?:[^"{]|\{(?:[^{}]|\{[^{}]*+\})*+\}|\{)*+"?',
        "word": r'[^\s,=#{}()"%]+',
    },
    {"braced": nested(r"\{", r"\}")},
)
_VALUES = ("braced", "quoted", "word")
_MACRO = " (macro)"
"""Ends the name of a field whose value is not plain text: `jan` is not `{jan}`."""
_RENAMED = {"key": "sort key"}


def read_bibliography(text: str) -> list[Record]:
    heads = list(_ENTRY.finditer(text))
    starts = [*(head.start() for head in heads), len(text)]
    records = _remarks(text[: starts[0]], 1)
    lines, closes = LineNumbers(text), _closing_braces(text)
    at = tried = 0
    while at < len(heads):
        head, following = heads[at], at + 1
        line = lines.at(head.start())
        entry = _read_entry(head, text[head.end() : starts[following]], line)
        if entry[0].kind == OPAQUE and at >= tried:
            # What looked like the next entry may stand in one of this one's values.
            reach = max(closes.get(offset, 0) for offset in range(starts[at], starts[following]))
            tried = bisect_left(starts, reach, following)
            whole = _read_entry(head, text[head.end() : starts[tried]], line)
            if whole[0].kind != OPAQUE:
                entry, following = whole, tried
        records += entry
        at = following
    return records


def _closing_braces(text: str) -> dict[int, int]:
    """By the offset of the opening one."""
    waiting: list[int] = []
    closes = {}
    for brace in re.finditer("[{}]", text):
        if brace[0] == "{":
            waiting.append(brace.start())
        elif waiting:
            closes[waiting.pop()] = brace.start()
    return closes


def _remarks(text: str, start: int) -> list[Record]:
    """BibTeX skips whatever stands between entries."""
    lines = enumerate(map(str.strip, text.split("\n")), start)
    return [comment(line.removeprefix("%").strip(), number) for number, line in lines if line]


def _read_entry(head: re.Match[str], body: str, line: int) -> list[Record]:
    kind, closer = head[1].lower(), "}" if head[2] == "{" else ")"
    if kind in ("comment", "preamble"):
        return [Record("directive", {"text": (head[0] + body).strip()}, line=line)]
    parts: list[list[Token]] = [[]]
    remarks: list[Record] = []
    for token in _LEXER.tokens(body, line):
        if token.text == closer:
            after = _remarks(body[token.start + 1 :], token.line)
            entry = _read_fields(kind, [part for part in parts if part], line)
            unread = opaque((head[0] + body[: token.start + 1]).strip(), line)
            return [*remarks, entry, *after] if entry else [unread, *after]
        if token.kind == COMMENT:
            remarks += _remarks(token.text, token.line)
        elif token.text == ",":
            parts.append([])
        else:
            parts[-1].append(token)
    return [opaque((head[0] + body).strip(), line)]


def _read_fields(kind: str, parts: list[list[Token]], line: int) -> Record | None:
    fields = {}
    if kind != "string":
        if not parts or any(token.text == "=" for token in parts[0]):
            return None
        fields = {"entry type": kind, "key": as_written(parts.pop(0))}
    repeats: dict[str, int] = {}
    for name, *rest in parts:
        value = rest[1:]
        joined = len(value) % 2 and all(token.text == "#" for token in value[1::2])
        if not (joined and rest[0].text == "=" and all(t.kind in _VALUES for t in value[::2])):
            return None
        field = _RENAMED.get(name.text.lower(), name.text.lower())
        repeats[field] = repeats.get(field, 0) + 1
        field += f" ({repeats[field]})" if repeats[field] > 1 else ""
        if len(value) == 1 and (value[0].kind != "word" or value[0].text.isdigit()):
            fields[field] = " ".join(_unquoted(value[0]).split())
        else:
            pieces = (
                t.text.lower() if t.kind == "word" else f"{{{_unquoted(t)}}}" for t in value[::2]
            )
            fields[field + _MACRO] = Spelled(" # ".join(pieces), as_written(value))
    return Record("string" if kind == "string" else "reference", fields, line=line)


def _unquoted(token: Token) -> str:
    return token.text if token.kind == "word" else token.text[1:-1]


def write_bibliography(records: Sequence[Record]) -> str:
    return "\n".join(_write(record) for record in records).rstrip() + "\n"


def _write(record: Record) -> str:
    fields = written_fields(record)
    if record.kind == COMMENT:
        return write_comment(fields["text"], "%")
    if record.kind == "string":
        return "@string{" + ", ".join(_write_field(*field) for field in fields.items()) + "}\n"
    if record.kind != "reference":
        return fields["text"] + "\n"
    head = f"@{fields.pop('entry type')}{{{fields.pop('key')},\n"
    return head + "".join(f"  {_write_field(*field)},\n" for field in fields.items()) + "}\n"


def _write_field(field: str, value: str) -> str:
    name = field.partition(" (")[0].replace("sort key", "key")
    return f"{name} = {value}" if field.endswith(_MACRO) else f"{name} = {{{value}}}"
