"""Records to lines in PDB's columns."""

import textwrap
from collections.abc import Iterator, Sequence

from delegate52.documents.model import COMMENT, OPAQUE, Record, Spelled, written
from delegate52.domains.protein.layouts import (
    ATOM_NAMES,
    HETERO,
    LAYOUTS,
    NAME_WIDTH,
    UNENDED,
    aligned,
)

_LINE_WIDTH = 80


def write_entry(records: Sequence[Record]) -> str:
    return "".join(f"{line.rstrip()}\n" for record in records for line in _lines(record))


def _lines(record: Record) -> Iterator[str]:
    kind, fields = record.kind, record.fields
    if kind == "atom":
        kind = "HETATM" if HETERO in fields else "ATOM"
    if kind == COMMENT:  # the format has none
        return
    if kind == OPAQUE:
        yield fields["text"]
    elif kind not in LAYOUTS or "line" in fields:
        yield kind.ljust(NAME_WIDTH) + fields.get("line", fields.get("text", ""))
    elif "text" in LAYOUTS[kind].columns:
        yield from _passage(kind, fields)
    else:
        names = {name: _aligned(fields[name], fields) for name in ATOM_NAMES if name in fields}
        yield _line(kind, fields | names)
    for child in record.children:
        yield from _lines(child)
    if kind == "MODEL" and UNENDED not in fields:
        yield "ENDMDL"


def _line(kind: str, fields: dict[str, str]) -> str:
    return kind.ljust(NAME_WIDTH) + LAYOUTS[kind].write(fields)[NAME_WIDTH:]


def _aligned(name: str, fields: dict[str, str]) -> str:
    return name if isinstance(name, Spelled) else aligned(name, fields)


def _passage(kind: str, fields: dict[str, str]) -> Iterator[str]:
    text = fields.get("text", "")
    width = _LINE_WIDTH - LAYOUTS[kind].columns["text"].start
    if isinstance(text, Spelled):
        lines = written(text).split("\n")
    else:
        lines = textwrap.wrap(text, width, break_long_words=False) or [""]
    first = fields.get("continuation", "1" if kind == "SEQRES" else "")
    for number, line in enumerate(lines, 1):
        continuation = str(number) if number > 1 else first
        yield _line(kind, fields | {"continuation": continuation, "text": line})
