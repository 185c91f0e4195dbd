"""A face is the same whichever corner it starts at, as long as it winds the same way."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec.structs import replace

from delegate52.documents.model import Record
from delegate52.domains.obj3d.reader import place_of

_Outline: TypeAlias = tuple[tuple[str, ...], ...]


def with_original_starts(
    original: Sequence[Record], candidate: Sequence[Record]
) -> Sequence[Record]:
    """The candidate, with each face that the original has starting where it does there."""
    known = set(_outlines(original).values())
    starts = {(len(outline), outline[:2]) for outline in known}
    turned = {}
    for face, outline in _outlines(candidate).items():
        if outline in known:
            continue
        size, twice = len(outline), outline * 2
        for turn in range(1, size):
            if (size, twice[turn : turn + 2]) in starts and twice[turn : turn + size] in known:
                turned[face] = _turned(face, turn, size)
                break
    return [turned.get(record, record) for record in candidate]


def _outlines(records: Sequence[Record]) -> dict[Record, _Outline]:
    places = {r: place_of(*r.fields.values()) for r in records if r.kind == "vertex"}
    return {
        face: tuple(filter(None, map(places.get, face.links.values())))
        for face in records
        if face.kind == "face" and face.links
    }


def _turned(face: Record, turn: int, corners: int) -> Record:
    links = {}
    for name, target in (face.links or {}).items():
        sort, _, position = name.partition(" ")
        links[f"{sort} {(int(position) - 1 - turn) % corners + 1}"] = target
    return replace(face, links=links)
