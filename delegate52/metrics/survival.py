"""Which values of one set of files are still present in another, whatever its format.

This is an estimate. It cannot see a value that stands in the wrong record, and it takes a
value that was rightly converted for a lost one.
"""

import re
import sys
from collections.abc import Callable, Collection, Iterator

from msgspec import Struct

from delegate52.documents.files import Files
from delegate52.documents.model import OPAQUE, written
from delegate52.documents.numbers import canonical_number
from delegate52.domains.registry import get_domain
from delegate52.errors import UnreadableError
from delegate52.metrics.detect import detect_file
from delegate52.metrics.places import Place
from delegate52.metrics.sources import source_text
from delegate52.metrics.spec import load_spec
from delegate52.metrics.tree import Tree

_PIECE = re.compile(r"[0-9]+(?:\.[0-9]+)?|[^\W\d_]+")
_GROUPED = re.compile(r"(?<![0-9.])[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])")
_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})|\\[nt]")


class LostValue(Struct, frozen=True):
    where: str
    value: str


class Survival(Struct, frozen=True):
    share: float
    """Of the distinct values, 0 to 1."""
    lost: list[LostValue]


class Inventory:
    """The distinct values of some files, read once."""

    def __init__(self, domain: str, files: Files) -> None:
        self._values: dict[frozenset[str], tuple[Place | str, str, str]] = {}
        for name, content in sorted(files.items()):
            text = source_text(name, content)
            stated = _vocabulary(text)
            for place, field, value in _values(domain, name, content, text):
                # What a parser works out, such as an elided amount, was never there to lose.
                if (found := _pieces(value)) and found <= stated:
                    self._values.setdefault(found, (place, field, value))

    def survival(self, files: Files) -> Survival:
        present = _present(files)
        lost = [
            LostValue(place if isinstance(place, str) else place.where(field), value)
            for found, (place, field, value) in self._values.items()
            if not found <= present
        ]
        return Survival(_share(self._values, present), lost)

    def gauge(self) -> Callable[[Files], float]:
        """`survival`'s share alone, which takes a tenth of the memory to keep."""
        values = [tuple(map(sys.intern, map(str, found))) for found in self._values]
        return lambda files: _share(values, _present(files))


def lost_values(domain_name: str, before: Files, after: Files) -> Survival:
    return Inventory(domain_name, before).survival(after)


def _present(files: Files) -> frozenset[str]:
    texts = (f"{name}\n{source_text(name, content)}" for name, content in files.items())
    return _vocabulary("\n".join(texts))


def _share(values: Collection[Collection[str]], present: frozenset[str]) -> float:
    kept = 0.0
    for found in values:
        shared = len(present.intersection(found))
        kept += shared / len(found) if len(found) > 6 else shared == len(found)
    return kept / len(values) if values else 1.0


def _pieces(text: str) -> frozenset[str]:
    found = set(_PIECE.findall(_GROUPED.sub(lambda n: n[0].replace(",", ""), text).casefold()))
    return frozenset(canonical_number(piece) if piece[0] <= "9" else piece for piece in found)


def _vocabulary(text: str) -> frozenset[str]:
    """Both readings of a comma between digits, and of a backslash escape."""
    plain = _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else " ", text)
    return _pieces(text) | _pieces(plain.replace(",", " "))


def _values(
    domain: str, name: str, content: bytes, text: str
) -> Iterator[tuple[Place | str, str, str]]:
    """By the parser that fits the file, which between two steps may not be the task's own."""
    codec = get_domain(detect_file(name, content) or domain)
    try:
        pending = [Place(Tree(codec.parse({name: content}), load_spec(codec.spec)).root)]
    except UnreadableError:
        for number, line in enumerate(text.split("\n"), 1):
            yield f"{name}, line {number}", "", line
        return
    while pending:
        place = pending.pop()
        record = place.node.record
        pending += map(place.child, reversed(range(len(place.node.children))))
        if place.node.own_worth:
            for field, value in record.fields.items():
                yield place, "" if record.kind == OPAQUE else field, written(value)
