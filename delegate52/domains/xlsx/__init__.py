"""Excel workbooks."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from delegate52.documents.files import Files
from delegate52.documents.model import Record
from delegate52.domains.base import FileDomain
from delegate52.domains.shapes.office import Package, changed_counts, count_parts
from delegate52.domains.xlsx.reader import read_workbook
from delegate52.domains.xlsx.records import to_grid, to_records
from delegate52.domains.xlsx.writer import write_workbook

_UNSCORED_PARTS = {
    "charts": r"xl/charts/chart",
    "images": r"xl/media/.",
    "tables": r"xl/tables/table",
    "pivot tables": r"xl/pivottables/pivottable",
    "data connections": r"xl/querytables/query|xl/externallinks/external",
    "embedded objects": r"xl/embeddings/.",
    "macros": r"xl/vbaproject\.bin",
}
_UNSCORED_MARKUP = {
    "conditional formats": b"cfRule",
    "filters": b"autoFilter",
    "frozen panes": b"pane",
    "shapes and text boxes": b"sp",
    "sparklines": b"sparkline",
}


class Xlsx(FileDomain):
    name = "xlsx"

    def load(self, content: bytes, name: str) -> Sequence[Record]:
        return to_records(read_workbook(content))

    def dump(self, records: Sequence[Record], name: str) -> bytes:
        return write_workbook(to_grid(records))

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "no spaces around the bars": text.replace(" | ", "|"),
            "rows as a Markdown table": re.sub(r"(?m)^((?:row|\d+) \|.*)$", r"| \1 |", text),
            "a trailing zero": re.sub(r"(?<=\| )(\d+\.\d{1,6})(?= \|)", r"\g<1>0", text),
            "functions in lower case": text.replace("| =SUM(", "| =sum( "),
        }

    def unscored_changes(self, original: Files, candidate: Files) -> list[str]:
        return list(changed_counts(original, candidate, _count_unscored))


@lru_cache(maxsize=4)  # an original is compared again and again
def _count_unscored(content: bytes) -> Counter[str]:
    package = Package(content)
    counts = count_parts(package, _UNSCORED_PARTS)
    names = {name: what for what, name in _UNSCORED_MARKUP.items()}
    markup = re.compile(rb"<(?:\w++:)?(" + b"|".join(names) + rb")[ >]")
    for part in package.parts:
        if re.fullmatch(r"xl/(?:worksheets|drawings)/\w+\.xml", part):
            counts.update(names[name] for name in markup.findall(package.unpack(part)))
    return counts


DOMAIN = Xlsx()
