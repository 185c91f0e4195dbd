"""What a workbook holds that its text view does not carry."""

import re
from collections.abc import Hashable
from functools import lru_cache

from delegate52.domains.shapes.office import Element, Package, attribute, local_name
from delegate52.domains.shapes.unscored import Inventory, chart, parts_like, stored_files, words
from delegate52.domains.xlsx.formulas import tidy

_STORED = {
    "images": r"xl/media/.+",
    "embedded objects": r"xl/embeddings/.+",
    "macros": r"xl/vbaproject\.bin",
}
_COUNTED = {
    "pivot tables": r"xl/pivottables/pivottable\w*\.xml",
    "data connections": r"xl/(?:querytables|externallinks)/\w+\.xml",
}
_IN_SHEETS = {
    "cfRule": "conditional formats",
    "autoFilter": "filters",
    "pane": "frozen panes",
    "sp": "shapes and text boxes",
    "sparkline": "sparklines",
    "sheetProtection": "protected sheets",
}
_MARKUP = re.compile(rf"[<:](?:{'|'.join(_IN_SHEETS)})[ >]".encode())


@lru_cache(maxsize=4)  # an original is compared again and again
def take_inventory(content: bytes) -> Inventory:
    package = Package(content)
    found = stored_files(package, _STORED)
    for what, pattern in _COUNTED.items():
        found[what] += (None for _ in parts_like(package, pattern))
    for part in parts_like(package, r"xl/charts/chart\w*\.xml"):
        found["charts"].append(chart(package.xml(part), _cells_plotted))
    for table in map(package.xml, parts_like(package, r"xl/tables/\w+\.xml")):
        found["tables"].append((table.get("displayName"), table.get("ref")))
    for part in parts_like(package, r"xl/(?:worksheets|drawings)/\w+\.xml"):
        if _MARKUP.search(xml := package.unpack(part)):
            for element in package.parsed(part, xml).iter(*(f"{{*}}{n}" for n in _IN_SHEETS)):
                if (meaning := _meaning(element)) is not None:
                    found[_IN_SHEETS[local_name(element)]].append(meaning)
    return found


def _formulas(element: Element) -> tuple[str, ...]:
    return tuple(tidy(formula.text or "") for formula in element.iter("{*}f", "{*}formula"))


def _cells_plotted(data: Element) -> Hashable:
    cells = tuple(formula.replace("$", "") for formula in _formulas(data))
    return cells or tuple(value.text for value in data.iter("{*}v"))


def _meaning(element: Element) -> Hashable:
    """None for a setting that is written out but not in force."""
    match local_name(element):
        case "cfRule":
            kind, cells = element.get("type"), attribute(element.getparent(), "sqref")
            operator = element.get("operator") if kind == "cellIs" else ""
            limits = _formulas(element) if kind in ("cellIs", "expression") else ()
            return cells, kind, operator, limits
        case "autoFilter":
            chosen = element.iter("{*}filter", "{*}customFilter")
            return element.get("ref"), frozenset(choice.get("val", "").strip() for choice in chosen)
        case "pane" if element.get("state", "").startswith("frozen"):
            return element.get("xSplit", "0"), element.get("ySplit", "0")
        case "sheetProtection" if element.get("sheet") in ("1", "true"):
            return True
        case "sp":
            return tuple(words(element))
        case "sparkline":
            return _formulas(element)
    return None
