"""The score of one tree against another.

    score = (worth of the original - worth lost) / (worth of the original + worth added)

Every loss is booked to one located damage, so the parts always sum to `1 - score`.
"""

from collections import defaultdict, deque
from collections.abc import Iterator
from math import fsum
from typing import get_args

from delegate52.metrics import findings
from delegate52.metrics.findings import Finding
from delegate52.metrics.pairing import Overlay, Pair
from delegate52.metrics.places import Place
from delegate52.metrics.result import Damage, DamageKind, Loss, Score
from delegate52.metrics.tree import Node, Tree

_RELOCATED = 0.5
"""The share of its worth that a record loses by standing under the wrong parent."""
_ROUNDING = 1e-12


def compare(domain: str, original: Tree, candidate: Tree) -> Score:
    account = _Account(Overlay(original, candidate), original.spec.move_cost)
    if not account.entries:
        return Score(domain, 1.0, True, Loss(), ())
    whole = original.root.worth + account.invented
    damage = sorted((_damage(entry, whole) for entry in account.entries), key=_reading_order)
    parts = {k: fsum(d.loss for d in damage if d.kind == k) for k in get_args(DamageKind)}
    score = 1 - fsum(parts.values())
    return Score(domain, score if score > _ROUNDING else 0.0, False, Loss(**parts), tuple(damage))


class _Account:
    """Findings, each sized in worth, and the worth that the candidate made up."""

    def __init__(self, overlay: Overlay, move_cost: float) -> None:
        self.entries: list[Finding] = []
        self.invented = 0.0
        self._overlay, self._move_cost = overlay, move_cost
        self._relocated = _find_relocated(overlay.root)
        self._arrived = {place.node for place in self._relocated.values()}
        self._book_children(overlay.root)

    def _book_children(self, pair: Pair) -> float:
        lost = sum(map(self._book_pair, pair.changed)) + sum(map(self._book_missing, pair.missing))
        for place in pair.extra:
            arrived = sum(unit.worth for unit in place.node.units() if unit in self._arrived)
            self._invent(place, place.node.worth - arrived)
        return lost

    def _book_pair(self, pair: Pair) -> float:
        node, lost = pair.ours.node, 0.0
        if pair.renamed:
            lost = self._book_renamed(pair) + self._book_children(pair)
        elif not pair.comparable:
            return self._book_replaced(pair)
        elif not pair.same:
            lost = self._book_differences(pair)
            if node.is_group:
                lost += self._book_children(pair)
        if pair.moved and node.worth - lost > _ROUNDING:
            lost += self._book(findings.moved(pair, (node.worth - lost) * self._move_cost))
        return lost

    def _book_differences(self, pair: Pair) -> float:
        node = pair.ours.node
        found, share = findings.inspect(pair, self._overlay)
        if not found or not node.own_worth:
            return 0.0
        scale = share * node.own_worth / sum(finding.size for finding in found)
        for finding in found:
            finding.size *= scale
        self.entries += found
        if share == 1 and not node.is_group:
            self._invent(pair.theirs, pair.theirs.node.worth - node.worth)
        return share * node.own_worth

    def _book_renamed(self, pair: Pair) -> float:
        theirs = pair.theirs.node
        if theirs.rule.words:  # a passage of any length may stand where the first line did
            self._invent(pair.theirs, theirs.own_worth - pair.ours.node.own_worth)
        return self._book(findings.renamed(pair))

    def _book_replaced(self, pair: Pair) -> float:
        """Something else stands in its place: most often, the same record with broken syntax."""
        worth = pair.ours.node.worth
        lost = self._book(findings.replaced(pair, worth))
        self._invent(pair.theirs, pair.theirs.node.worth - worth)
        return lost

    def _book_missing(self, place: Place) -> float:
        gone, lost = place.node.worth, 0.0
        for unit in _units(place) if self._relocated else ():
            if arrival := self._relocated.get(unit.node):
                gone -= unit.node.worth
                cost = unit.node.worth * _RELOCATED
                move = Finding("moved", unit, arrival, unit.where(), arrival.where(), cost)
                lost += self._book(move)
        return lost + (self._book(findings.missing(place, gone)) if gone > _ROUNDING else 0)

    def _invent(self, place: Place, worth: float) -> None:
        if worth > _ROUNDING:
            self.invented += self._book(findings.extra(place, worth))

    def _book(self, finding: Finding) -> float:
        self.entries.append(finding)
        return finding.size


def _find_relocated(root: Pair) -> dict[Node, Place]:
    """Records that are missing under one parent and stand, unchanged, under another."""
    groups = list(root.groups())
    if not any(pair.missing for pair in groups):
        return {}
    arrivals: defaultdict[int, deque[Place]] = defaultdict(deque)
    for unit in (unit for pair in groups for place in pair.extra for unit in _units(place)):
        arrivals[unit.node.fingerprint].append(unit)
    if not arrivals:
        return {}
    departures = (unit for pair in groups for place in pair.missing for unit in _units(place))
    return {
        unit.node: arrivals[unit.node.fingerprint].popleft()
        for unit in departures
        if arrivals.get(unit.node.fingerprint)
    }


def _units(place: Place) -> Iterator[Place]:
    if not place.node.is_group:
        yield place
        return
    for index in range(len(place.node.children)):
        yield from _units(place.child(index))


def _damage(finding: Finding, whole: float) -> Damage:
    place = finding.ours or finding.theirs
    assert place is not None
    return Damage(
        kind=finding.kind,
        where=place.where(finding.field),
        before=finding.before,
        after=finding.after,
        loss=finding.size / whole,
        file=place.file,
        line=finding.ours.line if finding.ours else 0,
        line_after=finding.theirs.line if finding.theirs else 0,
    )


def _reading_order(damage: Damage) -> tuple[str, int]:
    return damage.file, damage.line or damage.line_after
