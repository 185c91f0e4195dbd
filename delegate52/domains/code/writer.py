"""Records back into source code."""

import re
from collections.abc import Sequence

from delegate52.documents.model import COMMENT, Record, written
from delegate52.domains.code.tokens import comment_text
from delegate52.domains.shapes.sourcecode import (
    FAULT,
    as_text,
    comment_lines,
    style_of,
    written_fields,
)

_INDENT = "    "


def write_source(records: Sequence[Record]) -> str:
    lines: list[str] = []
    _write(records, "", lines)
    return as_text(lines)


def _write(records: Sequence[Record], margin: str, lines: list[str]) -> None:
    comments: list[Record] = []
    for record in records:
        if record.kind == COMMENT:
            comments.append(record)
        elif record.kind != FAULT:
            margin = style_of(record, "margin", margin)
            _write_statement(record, comments, margin, lines)
            comments = []
    _write_comments(comments, margin, lines)


def _write_statement(record: Record, comments: list[Record], margin: str, lines: list[str]) -> None:
    fields = written_fields(record)
    code = fields.get("header") or fields.get("code") or fields.get("text", "")
    if (name := style_of(record, "name")) and fields.get("name", name) != name:
        code = re.sub(rf"\b{re.escape(name)}\b", lambda _: fields["name"], code, count=1)
    # A `//` behind a macro would become a part of it.
    if comments and style_of(comments[-1], "place") == "behind" and not code.startswith("#"):
        code += " " + "\n".join(_comment(comments.pop()))
    if style_of(record, "place") == "joined" and lines and lines[-1].endswith("}"):
        # Go wants `} else` on one line, so comments move inside.
        lines[-1] += code if code[:1] in ",.)" else f" {code}"
        _write_comments(comments, margin + _INDENT, lines)
    elif style_of(record, "place") == "inline" and lines and not comments and "//" not in lines[-1]:
        lines[-1] += f" {code}"
    else:
        _write_comments(comments, margin, lines)
        lines += [""] * bool(style_of(record, "blank")) + [margin + code]
    _write(record.children, margin + _INDENT, lines)
    if "footer" in fields:
        lines.append(margin + fields["footer"])


def _write_comments(comments: Sequence[Record], margin: str, lines: list[str]) -> None:
    for note in comments:
        lines += [""] * bool(style_of(note, "blank"))
        lines += [style_of(note, "margin", margin) + line for line in _comment(note)]


def _comment(note: Record) -> list[str]:
    source = style_of(note, "source")
    if source and comment_text(source) == written(note.fields["text"]):
        return [source]
    return comment_lines(note, "//")
