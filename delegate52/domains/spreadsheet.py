"""CSV and TSV tables."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Document, Record
from delegate52.domains.base import TextDomain, file_by_file
from delegate52.domains.shapes.delimited import read_table, under_original_columns, write_table


class Spreadsheet(TextDomain):
    name = "spreadsheet"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_table(text, name)

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_table(records, name)

    def aligned(self, original: Document, candidate: Document) -> Document:
        return file_by_file(under_original_columns, original, candidate)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        spellings = {"empty rows at both ends": f"\n{text}\n\n" if text[:4] != "sep=" else text}
        if re.search(r"[;\t|]|^# ", text, re.MULTILINE):
            return spellings
        # Quoted cells are matched first, so that nothing inside them changes.
        cell = re.compile(r'( *+"(?:[^"]|"")*+")|[^",\n][^,\n]*')
        return spellings | {
            "every cell quoted": cell.sub(
                lambda found: found[1] or '"' + found[0].replace('"', '""') + '"', text
            ),
            "a space before each cell": cell.sub(r" \g<0>", text),
        }


DOMAIN = Spreadsheet()
