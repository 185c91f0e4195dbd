"""Records back into a LaTeX source."""

from collections.abc import Iterator, Sequence

from delegate52.documents.model import COMMENT, OPAQUE, Record
from delegate52.domains.shapes.brackets import END, START
from delegate52.domains.shapes.lexer import write_comment
from delegate52.domains.shapes.sourcecode import as_text, written_fields


def write_document(records: Sequence[Record]) -> str:
    return as_text(_lines(records))


def _lines(records: Sequence[Record]) -> Iterator[str]:
    previous: Record | None = None
    for record in records:
        if previous and _needs_gap(previous, record):
            yield ""
        yield from _write(record)
        previous = record


def _needs_gap(before: Record, after: Record) -> bool:
    if before.kind == COMMENT:
        return False
    if before.kind == "row":
        return "\\\\" not in before.fields["text"]
    if after.kind == "formula" or before.kind == "formula":
        return after.kind == COMMENT and before.kind != "formula"
    return before.kind == OPAQUE or not before.kind == after.kind in ("command", "item")


def _write(record: Record) -> Iterator[str]:
    kind, fields = record.kind, written_fields(record)
    arguments = fields.get("arguments", "")
    if kind == "environment":
        if START not in fields:
            yield f"\\begin{{{fields['name']}}}{arguments}"
        yield from _lines(record.children)
        if END not in fields:
            yield f"\\end{{{fields['name']}}}"
    elif kind == "formula":
        name = fields.get("environment")
        yield f"\\begin{{{name}}}" if name else "\\["
        yield from filter(None, [fields.get("math")])
        yield f"\\end{{{name}}}" if name else "\\]"
    elif kind == "heading":
        yield f"\\{fields['level']}{{{fields['title']}}}"
    elif kind == "command":
        yield f"\\{fields['name']}{arguments}"
    elif kind == "item":
        yield "\\item" + ("" if fields["text"].startswith("[") else " ") + fields["text"]
    elif kind == COMMENT:
        yield write_comment(fields["text"], "%")
    else:
        yield fields["code" if kind == "listing" else "text"]
