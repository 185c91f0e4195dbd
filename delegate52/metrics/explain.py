"""A nested account of each damaged record. It explains differences and never decides them."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

from deepdiff import DeepDiff
from msgspec import Struct

from delegate52.documents.files import Files
from delegate52.documents.model import written
from delegate52.metrics.pairing import Overlay, Pair
from delegate52.metrics.places import clip
from delegate52.metrics.scorer import Scorer
from delegate52.metrics.tree import Node

_MAX_RECORDS = 200
_MAX_VALUE = 200


class Explanation(Struct, frozen=True):
    where: str
    differences: list[str]


def explain_damage(scorer: Scorer, candidate: Files) -> list[Explanation]:
    """Of the first records that are there but differ."""
    overlay = Overlay(scorer.tree, scorer.read(candidate)[0])
    found = (Explanation(p.ours.where(), _differences(p)) for p in _differing(overlay.root))
    return list(islice((entry for entry in found if entry.differences), _MAX_RECORDS))


def _differing(pair: Pair) -> Iterator[Pair]:
    for child in pair.changed:
        if not child.same:
            yield child
        if child.ours.node.is_group:
            yield from _differing(child)


def _differences(pair: Pair) -> list[str]:
    spellings: dict[str, str] = {}
    with_parts = not pair.ours.node.is_group
    theirs, ours = (_nested(at.node, spellings, with_parts) for at in (pair.theirs, pair.ours))
    changes = DeepDiff(
        ours, theirs, view="tree", ignore_private_variables=False, threshold_to_diff_deeper=0
    )

    def shown(value: object) -> str:
        if not isinstance(value, str | dict):
            return "(absent)"
        text = spellings.get(value, value) if isinstance(value, str) else str(value)
        return clip(text, _MAX_VALUE)

    return sorted(
        f"{' > '.join(level.path(output_format='list'))}: {shown(level.t1)} -> {shown(level.t2)}"
        for levels in changes.values()
        for level in levels
    )


def _nested(node: Node, spellings: dict[str, str], with_parts: bool = True) -> dict[str, Any]:
    """Canonical values, so that a mere respelling does not show."""
    nested: dict[str, Any] = {}
    for name, _, value in node.fields():
        nested[name] = str(value)
        spellings[str(value)] = written(node.record.fields[name])
    seen: Counter[str] = Counter()
    for child in node.children if with_parts and not node.is_group else ():
        name = " ".join(child.key() or [child.record.kind])
        seen[name] += 1
        nested[f"{name} #{seen[name]}" if seen[name] > 1 else name] = _nested(child, spellings)
    return nested
