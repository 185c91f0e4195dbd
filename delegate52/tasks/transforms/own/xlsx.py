"""Families whose mark is a helper column of a sheet, under a title of its own.

A workbook's cells are known by their column's letters, so such a column is found by its title.
"""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from delegate52.documents.model import Record
from delegate52.domains.xlsx.grid import FORMAT
from delegate52.domains.xlsx.records import HEADER
from delegate52.tasks.transforms.annotate import Annotate, AnnotateOptions
from delegate52.tasks.transforms.base import Transform
from delegate52.tasks.transforms.sort import Sort
from delegate52.tasks.transforms.spelling import slug
from delegate52.tasks.transforms.split import Split


class _WithHelperColumn(Transform[Any]):
    def parse(self, content: bytes, name: str | None = None) -> Sequence[Record]:
        sheets, options = super().parse(content, name), self.options
        mark = options.label if isinstance(options, AnnotateOptions) else options.position
        return [_under_title(sheet, mark.at) for sheet in sheets] if mark else sheets


class AnnotateInColumn(_WithHelperColumn, Annotate):
    pass


class SortWithColumn(_WithHelperColumn, Sort):
    pass


class SplitWithColumn(_WithHelperColumn, Split):
    pass


def _under_title(sheet: Record, title: str) -> Record:
    """The column's cells become fields named by its title, which leaves the header."""
    titles = next((row.fields for row in sheet.children if row.kind == HEADER), {})
    column = next((letters for letters, text in titles.items() if slug(text) == slug(title)), None)
    if column is None:
        return sheet
    rows = []
    for row in sheet.children:
        fields = {n: v for n, v in row.fields.items() if n not in (column, FORMAT + column)}
        if column in row.fields and row.kind != HEADER:
            fields[title] = row.fields[column]
        rows.append(replace(row, fields=fields))
    return sheet.with_children(rows)


TRANSFORMS: dict[str, type[Transform[Any]]] = {
    "annotate": AnnotateInColumn,
    "sort": SortWithColumn,
    "split": SplitWithColumn,
}
