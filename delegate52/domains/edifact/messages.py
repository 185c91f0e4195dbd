"""EDIFACT segments as records, grouped into messages and their line items."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from delegate52.documents.model import COMMENT, OPAQUE, Record, Spelled, opaque, written
from delegate52.documents.numbers import canonical_number
from delegate52.domains.edifact.syntax import REPEAT, read_segments, write_advice, write_segment

# The leading elements of common segments, laid out as the segments are.
_LAYOUTS = {
    "UNB": "syntax:syntax version+sender+recipient+date:time+reference",
    "UNH": "reference+type:version:release:agency",
    "UNT": "count+reference",
    "UNE": "count+reference",
    "UNZ": "count+reference",
    "BGM": "document type+document number+function",
    "LIN": "number+action+item:item type",
    "DTM": "qualifier:date:format",
    "QTY": "qualifier:quantity:unit",
    "PRI": "qualifier:price",
    "MOA": "qualifier:amount:currency",
    "PCD": "qualifier:percentage",
    "CNT": "qualifier:total",
    "RFF": "qualifier:reference",
    "NAD": "qualifier+party++name+street+city++postcode+country",
    "LOC": "qualifier+place",
    "MEA": "qualifier+dimension+unit:measure",
    "FTX": "qualifier+++text",
    "CUX": "qualifier:currency",
    "PIA": "qualifier+item:item type",
}
_NAMES = {
    (tag, element, component): name
    for tag, layout in _LAYOUTS.items()
    for element, names in enumerate(layout.split("+"), 1)
    for component, name in enumerate(names.split(":"), 1)
    if name
}
_PLACES = {(tag, name): (element, component) for (tag, element, component), name in _NAMES.items()}
_NUMBERED = re.compile(r"element (\d+)\.(\d+)")
_DECIMALS = {"quantity", "price", "amount", "percentage", "total", "measure"}
_ENVELOPE = {"UNB", "UNG", "UNE", "UNZ"}
_KINDS = {"UNH": "message", "LIN": "line item"} | dict.fromkeys([*_ENVELOPE, "UNT"], "envelope")


class _Controls:
    """Works out the count that each trailer should carry."""

    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()

    def count_at(self, tag: str) -> str | None:
        seen = self._seen
        if tag == "UNB":
            seen.clear()
        elif tag == "UNG":
            seen["UNH"] = 0
        elif tag == "UNH":
            seen["segments"] = 0
        seen["segments"] += 1
        seen[tag] += 1
        counts = {"UNT": seen["segments"], "UNE": seen["UNH"], "UNZ": seen["UNG"] or seen["UNH"]}
        return str(counts[tag]) if tag in counts else None


def read_interchange(text: str) -> list[Record]:
    """A control count that is right is left out of the fields: it follows from the rest."""
    top: list[Record] = []
    message = current = top
    controls = _Controls()
    for elements, source, line in read_segments(text):
        tag = elements[0][0] if elements else ""
        count = controls.count_at(tag)
        if not elements:
            current.append(opaque(source, line))
            continue
        fields = _fields(tag, elements)
        if count and fields.setdefault("count", "").lstrip("0") == count.lstrip("0"):
            del fields["count"]
        if tag == "UNH" or tag in _ENVELOPE:
            message = current = top
        elif tag in ("LIN", "UNS", "CNT", "UNT"):
            current = message
        children: list[Record] = []
        current.append(Record(_KINDS.get(tag, "segment"), fields, children, line))
        if tag == "UNH":
            message = current = children
        elif tag == "LIN":
            current = children
        elif tag == "UNT":
            message = current = top
    return top


def _fields(tag: str, elements: list[list[str]]) -> dict[str, str]:
    fields = {"tag": tag}
    for element, components in enumerate(elements):
        for component, value in enumerate(components, 1):
            if value and (element, component) != (0, 1):
                name = _NAMES.get((tag, element, component)) or f"element {element}.{component}"
                if name in _DECIMALS:
                    value = Spelled(canonical_number(value.replace(",", ".")), value)
                fields[name] = value
    return fields


def write_interchange(records: Sequence[Record]) -> str:
    # The syntax has no comments.
    segments = [each for record in records for each in record.walk() if each.kind != COMMENT]
    repeats = any(REPEAT in value for each in segments for value in each.fields.values())
    lines = [write_advice(repeats), *_lines(segments, repeats)] if segments else []
    return "".join(line + "\n" for line in lines)


def _lines(segments: list[Record], repeats: bool) -> Iterator[str]:
    controls = _Controls()
    for segment in segments:
        count = controls.count_at(segment.fields.get("tag", ""))
        if segment.kind == OPAQUE:
            yield segment.fields["text"]
        else:
            fields = ({"count": count} if count else {}) | segment.fields
            yield write_segment(_elements(fields), repeats)


def _elements(fields: dict[str, str]) -> list[list[str]]:
    elements: list[list[str]] = []
    for name, value in fields.items():
        if numbered := _NUMBERED.fullmatch(name):
            element, component = int(numbered[1]), int(numbered[2])
        else:
            element, component = (0, 1) if name == "tag" else _PLACES[fields["tag"], name]
        elements += [[] for _ in range(element + 1 - len(elements))]
        elements[element] += [""] * (component - len(elements[element]))
        elements[element][component - 1] = written(value)
    return elements
