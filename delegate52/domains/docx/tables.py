"""The emphasis that a table's style gives its cells.

LibreOffice writes it into every run as it saves, which changes nothing that a reader sees.
"""

from delegate52.domains.docx.runs import marks_of
from delegate52.domains.docx.styles import Styles, setting
from delegate52.domains.shapes.office import Element, attribute

# Each region's name in a style, and its switch in a table: by name, or as a bit of one number.
_REGIONS = {
    "firstRow": ("firstRow", 0x20),
    "lastRow": ("lastRow", 0x40),
    "firstCol": ("firstColumn", 0x80),
    "lastCol": ("lastColumn", 0x100),
}


class TableLook:
    def __init__(self, table: Element, styles: Styles) -> None:
        look = table.find("{*}tblPr/{*}tblLook")
        self._marks: dict[str, frozenset[str]] = {}
        for style in styles.lineage(setting(table, "tblPr/tblStyle")):
            for part in style.iterfind("{*}tblStylePr"):
                region = attribute(part, "type")
                if region in _REGIONS and _is_on(look, *_REGIONS[region]):
                    self._marks.setdefault(region, marks_of(part.iterfind("{*}rPr/*")))

    def marks(self, row: int, rows: int, cell: int, cells: int) -> frozenset[str]:
        if not self._marks:
            return frozenset()
        within = zip(
            _REGIONS, (row == 0, row == rows - 1, cell == 0, cell == cells - 1), strict=True
        )
        given = (self._marks.get(region, ()) for region, is_within in within if is_within)
        return frozenset().union(*given) - {"hidden"}


def _is_on(look: Element | None, name: str, bit: int) -> bool:
    if given := attribute(look, name):
        return given in ("1", "true", "on")
    try:
        return bool(int(attribute(look, "val", "04A0"), 16) & bit)
    except ValueError:
        return False
