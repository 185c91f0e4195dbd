"""Excel workbooks."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.files import Files
from delegate52.documents.model import Document, Record
from delegate52.domains.base import FileDomain, file_by_file
from delegate52.domains.shapes.unscored import changes
from delegate52.domains.xlsx.letter_case import with_original_case
from delegate52.domains.xlsx.reader import read_workbook
from delegate52.domains.xlsx.records import to_grid, to_records
from delegate52.domains.xlsx.unscored import take_inventory
from delegate52.domains.xlsx.writer import write_workbook


class Xlsx(FileDomain):
    name = "xlsx"

    def load(self, content: bytes, name: str) -> Sequence[Record]:
        return to_records(read_workbook(content))

    def dump(self, records: Sequence[Record], name: str) -> bytes:
        return write_workbook(to_grid(records))

    def aligned(self, original: Document, candidate: Document) -> Document:
        return file_by_file(with_original_case, original, candidate)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "no spaces around the bars": text.replace(" | ", "|"),
            "rows as a Markdown table": re.sub(r"(?m)^((?:row|\d+) \|.*)$", r"| \1 |", text),
            "a trailing zero": re.sub(r"(?<=\| )(\d+\.\d{1,6})(?= \|)", r"\g<1>0", text),
            "functions in lower case": text.replace("| =SUM(", "| =sum( "),
        }

    def unscored_changes(self, original: Files, candidate: Files) -> list[str]:
        return list(changes(original, candidate, take_inventory))


DOMAIN = Xlsx()
