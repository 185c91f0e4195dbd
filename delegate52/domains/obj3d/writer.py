"""Records to statements. Vertices are numbered anew, and each comes before its first use."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from delegate52.documents.model import COMMENT, OPAQUE, Record, written
from delegate52.documents.numbers import canonical_number
from delegate52.domains.obj3d.statements import (
    COPY,
    ELEMENTS,
    EXTRA,
    REFERENCES,
    STATES,
    UNSET,
    VERTICES,
)

_VERTEX_KEYWORDS = {kind: keyword for keyword, (kind, _) in VERTICES.items()}
_ELEMENT_KEYWORDS = {kind: keyword for keyword, kind in ELEMENTS.items()}


def write_model(records: Sequence[Record]) -> str:
    """An element that has lost one of its vertices is left out, as a modeller would."""
    writer = _Writer(records)
    for record in records:
        writer.add(record)
    return "".join(f"{line.rstrip()}\n" for line in writer.lines).lstrip("\n")


def _coordinates(vertex: Record) -> tuple[str, ...]:
    keyword = _VERTEX_KEYWORDS[vertex.kind]
    names = (*VERTICES[keyword][1], EXTRA)
    return keyword, *(written(vertex.fields[name]) for name in names if name in vertex.fields)


def _place(vertex: Record) -> tuple[str, ...]:
    return tuple(map(canonical_number, _coordinates(vertex)))


class _Writer:
    def __init__(self, records: Sequence[Record]) -> None:
        self.lines: list[str] = []
        self._numbers: dict[Record, int] = {}
        self._counts: Counter[str] = Counter()
        self._state: dict[str, str] = {}
        self._twins: defaultdict[tuple[str, ...], list[Record]] = defaultdict(list)
        vertices = [record for record in records if record.kind in _VERTEX_KEYWORDS]
        self._present = set(vertices)
        for vertex in sorted(vertices, key=lambda v: v.fields.get(COPY, "").zfill(9), reverse=True):
            self._twins[_place(vertex)].append(vertex)

    def add(self, record: Record) -> None:
        fields = {name: written(value) for name, value in record.fields.items()}
        if record.kind in _VERTEX_KEYWORDS:
            self._number(record)
        elif record.kind in _ELEMENT_KEYWORDS:
            self._element(record)
        elif record.kind == COMMENT:
            self.lines += [f"# {line}" for line in fields["text"].split("\n")]
        elif record.kind == OPAQUE:
            self.lines.append(fields["text"])
        elif record.kind == "material":
            self.lines += ["", f"newmtl {fields.pop('name', '')}"]
            self.lines += [f"{name} {value}" for name, value in fields.items()]
        else:
            self._state[fields["keyword"]] = fields["value"]
            self.lines.append(f"{fields['keyword']} {fields['value']}")

    def _number(self, vertex: Record) -> int:
        """Vertices at one place are written in the order that tells them apart."""
        while vertex not in self._numbers:
            following = self._twins[_place(vertex)].pop()
            self._counts[following.kind] += 1
            self._numbers[following] = self._counts[following.kind]
            self.lines.append(" ".join(_coordinates(following)))
        return self._numbers[vertex]

    def _element(self, element: Record) -> None:
        links = element.links or {}
        if not self._present.issuperset(links.values()):
            return
        corners: list[str] = []
        while f"corner {len(corners) + 1}" in links:
            targets = (links.get(f"{name} {len(corners) + 1}") for name in REFERENCES.values())
            numbers = (str(self._number(target)) if target else "" for target in targets)
            corners.append("/".join(numbers).rstrip("/"))
        for keyword, name in STATES.items():
            value = element.fields.get(name, UNSET[keyword])
            if value != self._state.get(keyword, UNSET[keyword]):
                self._state[keyword] = value
                self.lines.append(f"{keyword} {value}")
        self.lines.append(" ".join([_ELEMENT_KEYWORDS[element.kind], *corners]))
