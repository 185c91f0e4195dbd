"""A face is the same whichever corner it starts at, as long as it winds the same way."""

from collections.abc import Sequence

from msgspec.structs import replace

from delegate52.documents.model import Record
from delegate52.documents.numbers import canonical_number

_MAX_CORNERS = 64


def with_original_starts(
    original: Sequence[Record], candidate: Sequence[Record]
) -> Sequence[Record]:
    """The candidate, with each face that the original has starting where it does there."""
    faces = [record for record in original if record.kind == "face"]
    openings = set(map(_opening, faces))
    suspects = [r for r in candidate if r.kind == "face" and _opening(r) not in openings]
    if not suspects:
        return candidate
    places = _Places()
    outlines = set(map(places.outline, faces))
    turned = {}
    for face in suspects:
        outline = places.outline(face)
        turns = range(len(outline) if len(outline) <= _MAX_CORNERS else 0)
        if turn := next((n for n in turns if outline[n:] + outline[:n] in outlines), 0):
            turned[face] = _turned(face, turn, len(outline))
    return [turned.get(record, record) for record in candidate]


def _opening(face: Record) -> tuple[str, ...]:
    """Its first edge as written, which in a sound mesh no other face runs along the same way."""
    links = face.links or {}
    return (*links["corner 1"].fields.values(), *links.get("corner 2", face).fields.values())


class _Places(dict[Record, tuple[str, ...]]):
    def __missing__(self, vertex: Record) -> tuple[str, ...]:
        return self.setdefault(vertex, tuple(map(canonical_number, vertex.fields.values())))

    def outline(self, face: Record) -> tuple[tuple[str, ...], ...]:
        return tuple([self[to] for to in (face.links or {}).values() if to.kind == "vertex"])


def _turned(face: Record, turn: int, corners: int) -> Record:
    links = {}
    for name, target in (face.links or {}).items():
        sort, _, position = name.partition(" ")
        links[f"{sort} {(int(position) - 1 - turn) % corners + 1}"] = target
    return replace(face, links=links)
