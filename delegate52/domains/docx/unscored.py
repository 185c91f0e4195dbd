"""What a Word file holds that its text view does not carry."""

from collections.abc import Hashable
from functools import lru_cache

from delegate52.domains.shapes.office import Element, Package, attribute, local_name
from delegate52.domains.shapes.unscored import Inventory, chart, parts_like, stored_files, words

_STORED = {
    "images": r"(?:word/)?media/.+",
    "embedded objects": r"word/embeddings/.+",
    "macros": r"word/vbaproject\.bin",
}
_IN_BODY = {
    **dict.fromkeys(("drawing", "pict"), "drawings"),
    **dict.fromkeys(("ins", "del", "moveFrom", "moveTo"), "tracked changes"),
    **dict.fromkeys(("fldChar", "fldSimple"), "fields"),
    "oMath": "equations",
    "sdt": "content controls",
    "checkBox": "check boxes",
    "bookmarkStart": "bookmarks",
    "altChunk": "inserted files",
}
_BESIDE_BODY = {"header": "page headers", "footer": "page footers", "comments": "comments"}


@lru_cache(maxsize=4)  # an original is compared again and again
def take_inventory(content: bytes) -> Inventory:
    package = Package(content)
    main = package.main_part()
    root = package.xml(main)
    found = stored_files(package, _STORED)
    for part in parts_like(package, r"word/charts/chart\w*\.xml"):
        found["charts"].append(chart(package.xml(part), _values_plotted))
    for part in parts_like(package, r"word/diagrams/data\w*\.xml"):
        found["diagrams"].append(tuple(words(package.xml(part))))
    for element in root.iter(*(f"{{*}}{name}" for name in _IN_BODY)):
        if (meaning := _meaning(element)) is not None:
            found[_IN_BODY[local_name(element)]].append(meaning)
    for box in root.iter("{*}txbxContent"):
        found["words in text boxes"] += words(box)
    for to in package.relationships(main).values():
        if what := _BESIDE_BODY.get(to.kind):
            found[f"words in {what}"] += words(package.optional_xml(to.target))
    return found


def _values_plotted(data: Element) -> Hashable:
    return tuple(value.text for value in data.iter("{*}v"))


def _meaning(element: Element) -> Hashable:
    """None for what is no thing of its own: a field's end, or Word's mark of the last edit."""
    match local_name(element):
        case "oMath":
            return "".join(words(element))
        case "checkBox":
            states = [attribute(s, "val") for s in element.iter("{*}default", "{*}checked")]
            return bool(states) and states[-1] not in ("0", "false", "off")
        case "bookmarkStart":
            return name if (name := attribute(element, "name")) != "_GoBack" else None
        case "fldChar" if attribute(element, "fldCharType") != "begin":
            return None
    return ""
