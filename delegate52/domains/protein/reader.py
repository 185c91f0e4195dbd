"""Lines to records, with continued lines joined and atoms gathered into their models."""

import re
from collections.abc import Iterator
from itertools import groupby

from delegate52.documents.model import Record, Spelled, opaque, written
from delegate52.documents.numbers import NUMBER
from delegate52.domains.protein.layouts import (
    ATOM_NAMES,
    HETERO,
    LAYOUTS,
    NAME_WIDTH,
    UNENDED,
    aligned,
)
from delegate52.domains.shapes.fixed_width import STRAY

_TYPE = re.compile(r"[A-Z][A-Z0-9]{2,5}")
_BREAK = re.compile(r"(?<=[-,]) ")


def read_entry(text: str) -> list[Record]:
    lines = enumerate(map(str.rstrip, text.split("\n")), 1)
    records = (_record(line, number) for number, line in lines if line)
    return _in_models(_joined(records))


def _record(line: str, number: int) -> Record:
    kind, rest = line[:NAME_WIDTH].rstrip(), line[NAME_WIDTH:]
    if not _TYPE.fullmatch(kind):
        return opaque(line, number)
    if kind not in LAYOUTS:
        return Record(kind, {"text": rest} if rest else {}, line=number)
    layout = LAYOUTS[kind]
    fields = layout.read(" " * NAME_WIDTH + rest)
    if STRAY in fields:  # an older layout or shifted columns: no field can be trusted
        return Record(kind, {"line": rest}, line=number)
    for name in (*ATOM_NAMES, "text", "registration"):
        if name in fields:  # where these start in their columns is part of the convention
            start, end, _ = layout.columns[name]
            fields[name] = Spelled(fields[name], line[start:end].rstrip())
    for name in ATOM_NAMES:
        if name in fields and written(fields[name]) != aligned(fields[name], fields):
            fields[f"alignment of {name}"] = f"'{written(fields[name]):4}'"
    if kind in ("ATOM", "HETATM"):
        if not all(NUMBER.fullmatch(fields.get(axis, "")) for axis in "xyz"):
            return opaque(line, number)
        return Record("atom", fields | {HETERO: "yes"} if kind == "HETATM" else fields, line=number)
    return Record(kind, fields, line=number)


def _joined(records: Iterator[Record]) -> Iterator[Record]:
    for subject, run in groupby(records, _subject):
        if subject is None:
            yield from run
            continue
        lines: list[Record] = []
        for record in run:
            expected = str(len(lines) + 1) if record.kind != "REMARK" else None
            if lines and record.fields.get("continuation") != expected:
                yield _passage(lines)
                lines = []
            lines.append(record)
        yield _passage(lines)


def _subject(record: Record) -> list[str] | None:
    """What the lines of one continued text have in common."""
    layout = LAYOUTS.get(record.kind)
    if not layout or "text" not in layout.columns or "line" in record.fields:
        return None
    shared = (name for name in layout.columns if name not in ("continuation", "text"))
    return [record.kind, *(record.fields.get(name, "") for name in shared)]


def _passage(lines: list[Record]) -> Record:
    """A line may break after a comma or hyphen as well as at a space."""
    first = lines[0]
    as_written = "\n".join(written(line.fields.get("text", "")) for line in lines)
    fields = first.fields | {
        "text": Spelled(_BREAK.sub("", " ".join(as_written.split())), as_written)
    }
    if first.kind == "SEQRES" and fields.get("continuation") == "1":
        del fields["continuation"]
    return Record(first.kind, fields, line=first.line)


def _in_models(records: Iterator[Record]) -> list[Record]:
    top: list[Record] = []
    current = top
    for record in records:
        if record.kind == "MODEL":
            current = []
            top.append(record.with_fields({UNENDED: "missing"}).with_children(current))
        elif record.kind == "ENDMDL" and current is not top and not record.fields:
            del top[-1].fields[UNENDED]
            current = top
        else:
            if record.kind in ("CONECT", "MASTER", "END"):
                current = top
            current.append(record)
    return top
