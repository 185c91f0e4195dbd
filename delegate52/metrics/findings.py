"""What differs inside one record, and what share of its worth that costs."""

from collections.abc import Iterator

from msgspec import Struct

from delegate52.documents.model import written
from delegate52.metrics.pairing import Overlay, Pair
from delegate52.metrics.places import Place, heading, summary
from delegate52.metrics.result import DamageKind
from delegate52.metrics.tree import Node
from delegate52.metrics.values import difference, is_strict

_MOVED_PART = 0.5


class Finding(Struct):
    kind: DamageKind
    ours: Place | None
    theirs: Place | None
    before: str | None
    after: str | None
    size: float
    """Inside a record, in field weights; once that is settled, in worth."""
    field: str = ""
    wrong: bool = False


def missing(place: Place, size: float) -> Finding:
    return Finding("deleted", place, None, summary(place.node.record), None, size)


def extra(place: Place, size: float) -> Finding:
    return Finding("added", None, place, None, summary(place.node.record), size)


def replaced(pair: Pair, size: float) -> Finding:
    before, after = summary(pair.ours.node.record), summary(pair.theirs.node.record)
    return Finding("corrupted", pair.ours, pair.theirs, before, after, size)


def renamed(pair: Pair) -> Finding:
    before, after = heading(pair.ours.node.record), heading(pair.theirs.node.record)
    return Finding("corrupted", pair.ours, pair.theirs, before, after, pair.ours.node.own_worth)


def moved(pair: Pair, size: float) -> Finding:
    before, after = f"position {pair.ours.ordinal}", f"position {pair.theirs.ordinal}"
    if before == after:  # it moved past records of another kind
        before, after = f"item {pair.ours.index + 1}", f"item {pair.theirs.index + 1}"
    return Finding("moved", pair.ours, pair.theirs, before, after, size)


def inspect(pair: Pair, overlay: Overlay) -> tuple[list[Finding], float]:
    """The differences within a record and its parts, and the share of its worth that they cost.

    With a share `s` of its fields damaged a record keeps `1 - s`. If a number, date or
    identifier is wrong it keeps `(1 - s)² / 2`: under half, and next to nothing when most of
    it is wrong, so that an unrelated record earns nothing for the values it shares by chance.
    """
    node = pair.ours.node
    findings = list(_own_differences(pair, overlay))
    if not node.is_group:
        findings += _part_differences(pair, overlay)
    size = _own_size(node) if node.is_group else _size(node)
    kept = max(0.0, 1 - sum(finding.size for finding in findings) / size)
    if any(finding.wrong for finding in findings):
        kept = kept**2 / 2
    return findings, 1 - kept


def _own_differences(pair: Pair, overlay: Overlay) -> Iterator[Finding]:
    ours, theirs = pair.ours.node, pair.theirs.node
    if ours.layout.number != theirs.layout.number or ours.values != theirs.values:
        yield from _field_differences(pair)
    our_links, their_links = ours.record.links or {}, theirs.record.links or {}
    for name in {**our_links, **their_links}:
        old, new = our_links.get(name), their_links.get(name)
        if not (old and new and overlay.same_target(old, new)):
            kind: DamageKind = "corrupted" if old and new else "deleted" if old else "added"
            before, after = summary(old) if old else None, summary(new) if new else None
            yield Finding(kind, pair.ours, pair.theirs, before, after, 1.0, name, wrong=True)


def _field_differences(pair: Pair) -> Iterator[Finding]:
    ours, theirs = pair.ours.node, pair.theirs.node

    def found(kind: DamageKind, name: str, size: float, wrong: bool) -> Finding:
        old, new = ours.record.fields.get(name), theirs.record.fields.get(name)
        before, after = old and written(old), new and written(new)
        return Finding(kind, pair.ours, pair.theirs, before, after, size, name, wrong)

    remaining = dict(zip(theirs.layout.names, theirs.values, strict=True))
    for name, rule, value in ours.fields():
        other = remaining.pop(name, None)
        if other is None:
            yield found("deleted", name, rule.weight, is_strict(rule, value))
        elif other != value and (change := difference(rule, value, other)):
            yield found("corrupted", name, rule.weight * change.share, change.wrong)
    for name in remaining:
        # A stray column costs its weight; the data beside it is still right.
        yield found("added", name, theirs.rule.field(name).weight, False)


def _part_differences(pair: Pair, overlay: Overlay) -> Iterator[Finding]:
    for part in pair.changed:
        node = part.ours.node
        if part.moved:
            yield _of_part(moved(part, _MOVED_PART * _size(node)), node, _has_data(node))
        if not part.comparable:
            wrong = _has_data(node) or _has_data(part.theirs.node)
            yield _of_part(replaced(part, _size(node)), node, wrong)
        elif not part.same:
            for finding in (*_own_differences(part, overlay), *_part_differences(part, overlay)):
                yield _of_part(finding, node, finding.wrong and node.rule.role != "note")
    for report, places in ((missing, pair.missing), (extra, pair.extra)):
        for place in places:
            yield _of_part(report(place, _size(place.node)), place.node, _has_data(place.node))


def _of_part(finding: Finding, part: Node, wrong: bool) -> Finding:
    finding.size *= part.own_worth
    finding.wrong = wrong
    return finding


def _own_size(node: Node) -> float:
    return sum(rule.weight for rule in node.layout.rules) + len(node.record.links or ()) or 1.0


def _size(node: Node) -> float:
    parts = sum(part.own_worth * _size(part) for part in node.children)
    return parts + (_own_size(node) if node.values or node.record.links or not parts else 0)


def _has_data(node: Node) -> bool:
    if node.rule.role == "note":
        return False
    strict = any(is_strict(rule, value) for _, rule, value in node.fields())
    return strict or bool(node.record.links) or any(map(_has_data, node.children))
