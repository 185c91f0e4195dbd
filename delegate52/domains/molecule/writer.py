"""Molecules to an SD file."""

from collections.abc import Iterator, Sequence

from delegate52.documents.model import COMMENT, OPAQUE, Record
from delegate52.domains.molecule import v2000, v3000
from delegate52.domains.molecule.reader import END, HEADER, TERMINATOR, usual_counts

_AFTER_TABLE = ("data", "stray line")
_OBSOLETE = slice(18, 30)


def write_molecules(records: Sequence[Record]) -> str:
    """The format has no comments, so none is written."""
    lines: list[str] = []
    for record in records:
        if record.kind == OPAQUE:
            lines += [record.fields["text"], TERMINATOR]
        elif record.kind != COMMENT:
            lines += _molecule(record)
    return "".join(f"{line}\n" for line in lines)


def _molecule(molecule: Record) -> Iterator[str]:
    fields = molecule.fields
    table = [part for part in molecule.children if part.kind not in (*_AFTER_TABLE, COMMENT)]
    is_extended = fields.get("version") == "V3000"
    if "text above" in fields:
        yield fields["text above"]
    header = [fields.get(name, "") for name in HEADER]
    yield from header[: {"0": 0, "1": 1, "2": 2}.get(fields.get("header lines", ""))]
    counts = v2000.COUNTS.write(usual_counts([] if is_extended else table) | fields)
    yield counts[: _OBSOLETE.start] + "  0" * 4 + counts[_OBSOLETE.stop :]
    yield from (v3000 if is_extended else v2000).write_table(table)
    if "end" not in fields:
        yield END
    for part in molecule.children:
        if part.kind == "data":
            yield f"> <{part.fields.get('name', '')}> {part.fields.get('tag', '')}".rstrip()
            yield from filter(None, part.fields.get("value", "").split("\n"))
            yield ""
        elif part.kind == "stray line":
            yield part.fields["text"]
    if "terminator" not in fields:
        yield TERMINATOR
