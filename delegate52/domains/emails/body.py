"""The text of a message: paragraphs, each at its depth of quoting, and patches."""

import re
from collections.abc import Sequence

from delegate52.documents.model import Record

_QUOTE = re.compile(r"(?:> ?)*")
_PATCH_LINE = re.compile(
    r"(?!--$)(?:$|[-+ \t\\]|@@|diff |index "
    r"|(?:new|old|deleted) (?:file )?mode |rename |similarity )"
)


def read_body(text: str, first_line: int) -> list[Record]:
    lines = [line.rstrip() for line in text.split("\n")]
    records: list[Record] = []
    at = 0
    while at < len(lines):
        start, at = at, at + 1
        depth, words = _unquoted(lines[start])
        if _opens_patch(lines, start):
            while at < len(lines) and _PATCH_LINE.match(lines[at]):
                at += 1
            patch = "\n".join(lines[start:at]).rstrip()
            records.append(Record("patch", {"text": patch}, line=first_line + start))
        elif words:
            paragraph = [words]
            while at < len(lines) and not _opens_patch(lines, at):
                next_depth, words = _unquoted(lines[at])
                if next_depth != depth or not words:
                    break
                paragraph.append(words)
                at += 1
            fields = {"text": "\n".join(paragraph)} | ({"quoted": str(depth)} if depth else {})
            records.append(Record("paragraph", fields, line=first_line + start))
    return records


def _unquoted(line: str) -> tuple[int, str]:
    marks = _QUOTE.match(line)
    return (marks[0].count(">"), line[marks.end() :]) if marks else (0, line)


def _opens_patch(lines: list[str], at: int) -> bool:
    if lines[at].startswith("--- "):
        return at + 1 < len(lines) and lines[at + 1].startswith("+++ ")
    return lines[at].startswith("diff -")


def write_body(records: Sequence[Record]) -> str:
    blocks = []
    for record in records:
        if record.kind in ("paragraph", "patch"):
            depth = record.fields.get("quoted", "")
            marks = ">" * int(depth) + " " if depth.isdecimal() else ""
            lines = record.fields["text"].split("\n")
            # The line above a signature ends in a space, and so does a patch's empty line.
            blocks.append("".join(f"{marks}{line}{' ' * (line in ('--', ''))}\n" for line in lines))
    return "\n".join(blocks)
