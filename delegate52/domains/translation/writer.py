"""Records as a PO file."""

import re
import textwrap
from collections.abc import Iterator, Sequence

from delegate52.documents.model import COMMENT, OPAQUE, Record, written
from delegate52.domains.translation.strings import quote

_SOURCES = ("msgctxt", "msgid", "msgid_plural")
_WIDTH = 76


def write_catalogue(records: Sequence[Record]) -> str:
    return "\n".join("".join(line.rstrip() + "\n" for line in _lines(each)) for each in records)


def _lines(record: Record) -> Iterator[str]:
    fields = {name: written(value) for name, value in record.fields.items()}
    if record.kind == OPAQUE:
        yield fields["text"]
    elif record.kind == COMMENT:
        yield from (f"# {line}" for line in fields["text"].split("\n"))
    else:
        for child in record.children:
            yield from _lines(child)
        yield from _annotations(fields)
        yield from _strings(_header_strings(fields) if record.kind == "header" else fields)


def _annotations(fields: dict[str, str]) -> Iterator[str]:
    if "developer note" in fields:
        yield from (f"#. {line}" for line in fields["developer note"].split("\n"))
    if "references" in fields:
        lines = textwrap.wrap(
            fields["references"], _WIDTH, break_long_words=False, break_on_hyphens=False
        )
        yield from (f"#: {line}" for line in lines or [""])
    if "flags" in fields:
        yield f"#, {fields['flags']}"


def _header_strings(fields: dict[str, str]) -> dict[str, str]:
    lines = (f"{name}: {value}\n" for name, value in fields.items() if name[0].isupper())
    return {"msgid": "", "msgstr": "".join(lines) + fields.get("msgstr", "")}


def _strings(fields: dict[str, str]) -> Iterator[str]:
    obsolete = "obsolete" in fields
    for name, text in fields.items():
        if name.startswith("previous "):
            yield from _statement("#~| " if obsolete else "#| ", name.split()[1], text)
    for name in (*_SOURCES, *sorted(key for key in fields if key.startswith("msgstr"))):
        if name in fields:
            yield from _statement("#~ " if obsolete else "", name, fields[name])


def _statement(mark: str, keyword: str, text: str) -> Iterator[str]:
    pieces = re.findall(rf".{{0,{_WIDTH}}}\n|.{{1,{_WIDTH}}}\Z|.{{1,{_WIDTH}}} |.+\n?", text)
    yield f"{mark}{keyword} {quote(text if len(pieces) <= 1 else '')}"
    if len(pieces) > 1:
        yield from (mark + quote(piece) for piece in pieces)
