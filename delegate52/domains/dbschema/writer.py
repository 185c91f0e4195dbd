"""Records back into SQL."""

import re
from collections.abc import Iterator, Sequence

from delegate52.documents.model import COMMENT, Record
from delegate52.domains.dbschema.reader import BROKEN_HEAD, SPARE_COMMA
from delegate52.domains.shapes.sourcecode import (
    FAULT,
    as_text,
    comment_lines,
    joined,
    style_of,
    written_fields,
)


def write_schema(records: Sequence[Record]) -> str:
    lines: list[str] = []
    previous = COMMENT
    for record in records:
        if record.kind == FAULT and lines:  # the statement above lacks its semicolon
            lines[-1] = lines[-1].removesuffix(";")
            continue
        apart = previous == "table" or previous not in (COMMENT, record.kind)
        lines += [""] * apart + list(_statement(record))
        previous = record.kind
    return as_text(lines)


def _statement(record: Record) -> Iterator[str]:
    fields = written_fields(record)
    if record.kind == COMMENT:
        yield from comment_lines(record, "--")
    elif record.kind == "table":
        head = joined(fields.get("create", "CREATE TABLE"), fields["name"], "(")
        yield fields.get(BROKEN_HEAD, head)
        yield from _table_body(record.children)
        yield joined(")", fields.get("options")) + ";"
    elif record.kind == "index":
        head = joined(fields.get("create", "CREATE INDEX"), fields.get("name"))
        yield joined(head, "ON", fields["table"], fields.get("definition")) + ";"
    elif record.kind == "data":
        yield fields["code"] + ";"
        yield from (row.fields["values"] for row in record.children)
        yield "\\."
    elif record.kind != FAULT:
        code, delimiter = fields.get("code") or fields["text"], style_of(record, "delimiter", ";")
        if re.match(r"\\|\.[a-z]{3}|GO$", code, re.IGNORECASE):
            yield code
        elif delimiter == ";":
            yield f"{code};"
        else:
            yield from (f"DELIMITER {delimiter}", f"{code} {delimiter}", "DELIMITER ;")


def _table_body(parts: Sequence[Record]) -> Iterator[str]:
    items = [at for at, part in enumerate(parts) if part.kind not in (COMMENT, FAULT)]
    # SQL Server allows it.
    ends_in_comma = bool(parts) and parts[-1].fields.get("problem") == SPARE_COMMA
    for at, part in enumerate(parts):
        if part.kind == COMMENT:
            yield from comment_lines(part, "    --")
        elif part.kind != FAULT:
            yield f"    {_table_item(part)}{',' if at != items[-1] or ends_in_comma else ''}"


def _table_item(part: Record) -> str:
    fields = written_fields(part)

    def clause(keyword: str, name: str) -> str:
        return f"{keyword} {fields[name]}" if name in fields else ""

    if part.kind == "constraint":
        return joined(clause("CONSTRAINT", "name"), fields["definition"])
    if part.kind != "column":
        return fields["text"]
    options = fields.get("options", "")
    follows_key = options.upper().startswith("AUTOINCREMENT")  # as SQLite demands
    return joined(
        fields["name"],
        fields.get("type"),
        "" if follows_key else options,
        "NOT NULL" if fields.get("nullable") == "no" else "",
        clause("DEFAULT", "default"),
        "PRIMARY KEY" if "primary_key" in fields else "",
        options if follows_key else "",
        "UNIQUE" if "unique" in fields else "",
        clause("CHECK", "check"),
        clause("COMMENT", "comment"),
        clause("REFERENCES", "references"),
    )
