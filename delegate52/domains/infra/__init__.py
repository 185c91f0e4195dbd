"""Terraform and other HCL. Nothing is evaluated and no module is fetched.

| kind      | fields                                             | children           |
|-----------|----------------------------------------------------|--------------------|
| block     | type (`resource`), labels (`"aws_vpc" "main"`)     | attributes, blocks |
| attribute | name, value: the expression                        | a comment behind   |
"""

import re
from collections.abc import Iterator, Mapping, Sequence

from delegate52.documents.model import COMMENT, OPAQUE, Record
from delegate52.domains.base import TextDomain
from delegate52.domains.infra.reader import read_body
from delegate52.domains.shapes.sourcecode import (
    as_text,
    comment_behind,
    comment_lines,
    joined,
    written_fields,
)


class Infra(TextDomain):
    name = "infra"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_body(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        return as_text(_body(records, ""))

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        text, mark, rest = text.partition("<<")  # a heredoc's text is compared exactly
        changed = {
            "no alignment": re.sub(r"(?m)^([ \t]*\w+) +=", r"\1 =", text),
            "no indentation": re.sub(r"(?m)^[ \t]+", "", text),
            "comments with slashes": re.sub(r"(?m)^([ \t]*)#", r"\1//", text),
            "references as interpolations": re.sub(r"(?m)= (var\.\w+)$", r'= "${\1}"', text),
        }
        return {what: head + mark + rest for what, head in changed.items()}


def _body(records: Sequence[Record], margin: str) -> Iterator[str]:
    width = max((len(r.fields["name"]) for r in records if r.kind == "attribute"), default=0)
    previous = COMMENT
    for record in records:
        fields = written_fields(record)
        if previous == "block" or (record.kind == "block" and previous != COMMENT):
            yield ""
        if record.kind == "block":
            yield margin + joined(fields["type"], fields.get("labels"), fields.get("runner"), "{")
            yield from _body(record.children, margin + "  ")
            yield margin + "}"
        elif record.kind == "attribute":
            behind = comment_behind(record, "#")
            yield f"{margin}{fields['name']:<{width}} = {fields['value']}{behind}"
        elif record.kind == COMMENT:
            yield from comment_lines(record, margin + "#")
        elif record.kind == OPAQUE:
            yield margin + fields["text"]
        previous = record.kind


DOMAIN = Infra()
