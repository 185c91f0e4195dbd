"""LaTeX sources and their BibTeX databases. No macro is expanded and no file is included."""

import re
from collections.abc import Iterator, Mapping, Sequence

from delegate52.documents.model import COMMENT, OPAQUE, Record
from delegate52.domains.base import TextDomain
from delegate52.domains.latex.bibtex import read_bibliography, write_bibliography
from delegate52.domains.latex.reader import read_document
from delegate52.domains.shapes.brackets import END, spellings
from delegate52.domains.shapes.lexer import write_comment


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
    kind, fields = record.kind, spellings(record)
    arguments = fields.get("arguments", "")
    if kind == "environment":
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


class Latex(TextDomain):
    name = "latex"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_bibliography(text) if _is_bibliography(text, name) else read_document(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        if name.lower().endswith(".bib") or any(record.kind == "reference" for record in records):
            return write_bibliography(records)
        return "".join(line + "\n" for line in _lines(records))

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        if _is_bibliography(text, name):
            return {
                "quoted years": re.sub(r"(?m)^(\s*year\s*=\s*)\{(\d+)\}", r'\1"\2"', text),
                "types in capitals": re.sub(
                    r"(?m)^@(?:article|book)", lambda m: m[0].upper(), text
                ),
            }
        parts = re.split(r"(?s)(\\begin\{(?:[vV]erbatim|lstlisting|minted).*?\\end|%[^\n]*)", text)
        parts[::2] = [re.sub(r"(?<=[a-z]{3}\.) (?=[A-Z][a-z]+ )", "\n", p) for p in parts[::2]]
        return {"a line for each sentence": "".join(parts)}


def _is_bibliography(text: str, name: str) -> bool:
    if name.lower().endswith((".bib", ".tex")):
        return name.lower().endswith(".bib")
    return "\\begin" not in text and bool(re.search(r"(?m)^@\w++\{", text))


DOMAIN = Latex()
