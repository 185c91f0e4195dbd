"""LaTeX sources and their BibTeX databases. No macro is expanded and no file is included."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Record
from delegate52.domains.base import TextDomain
from delegate52.domains.latex.bibtex import read_bibliography, write_bibliography
from delegate52.domains.latex.reader import read_document
from delegate52.domains.latex.writer import write_document


class Latex(TextDomain):
    name = "latex"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_bibliography(text) if _is_bibliography(text, name) else read_document(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        if name.lower().endswith(".bib") or any(record.kind == "reference" for record in records):
            return write_bibliography(records)
        return write_document(records)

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
