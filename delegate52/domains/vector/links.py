"""SVG 2 writes `href` for SVG 1.1's `xlink:href`. Where an element has both, both count."""

from msgspec.structs import replace

from delegate52.documents.model import Record

_PLAIN, _PREFIXED = "href", "xlink:href"


def with_plain_link(element: Record) -> Record:
    if _PREFIXED not in element.fields or _PLAIN in element.fields:
        return element
    style = {**(element.style or {}), _PLAIN: _PREFIXED}
    return replace(_renamed(element, _PREFIXED, _PLAIN), style=style)


def with_link_as_written(element: Record) -> Record:
    return _renamed(element, _PLAIN, _PREFIXED) if _PLAIN in (element.style or {}) else element


def _renamed(element: Record, old: str, new: str) -> Record:
    fields = {new if name == old else name: value for name, value in element.fields.items()}
    return replace(element, fields=fields)
