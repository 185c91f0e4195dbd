"""Lean 4 source. Its notation is extensible, so terms are compared as laid-out tokens."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import COMMENT, Record
from delegate52.domains.base import TextDomain
from delegate52.domains.mathlean.reader import SCOPES, read_module
from delegate52.domains.shapes.brackets import write_outline
from delegate52.domains.shapes.lexer import write_comment
from delegate52.domains.shapes.sourcecode import joined, written_fields

_PARTS = ("modifiers", "keyword", "name", "module", "arguments", "statement", "proof", "body")


def _opening(record: Record) -> str:
    fields = written_fields(record)
    if record.kind == COMMENT:
        return write_comment(fields["text"], "--", ("/-", "-/"))
    if record.kind == "documentation":
        return f"/-!\n{fields['text']}\n-/"
    parts = filter(None, map({"keyword": record.kind, **fields}.get, _PARTS))
    text = "".join(part if part.startswith("\n") else " " + part for part in parts).lstrip()
    return f"/-- {fields['doc']} -/\n{text}" if "doc" in fields else text


def _closing(record: Record) -> str | None:
    if record.kind in SCOPES:
        return joined("end", record.fields.get("name"))
    return "" if record.kind in ("declaration", "documentation") else None


class MathLean(TextDomain):
    name = "mathlean"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_module(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_outline(records, _opening, _closing, indent="")

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "theorem for lemma": re.sub(
                r"(?ms)(/-.*?-/)|^lemma ", lambda found: found[1] or "theorem ", text
            ),
            "statements on one line": re.sub(r"(?m)^(theorem .* :)\n +(?=.* by$)", r"\1 ", text),
            "arrows in ASCII": re.sub(r"(?m)^( +rw \[)←", r"\1<-", text),
        }


DOMAIN = MathLean()
