"""Which of a candidate's records stands for which of the original's, among siblings.

Each pass takes what the last one left: the same meaning, the same key, a shared rare value,
a likeness, and last the same place. Only small remainders are compared all against all.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import chain, groupby, product
from operator import itemgetter
from typing import TypeAlias

from delegate52.documents.model import Record
from delegate52.metrics.sequences import gaps, pair_equal
from delegate52.metrics.tree import Node
from delegate52.metrics.values import WORD, has_words

Features: TypeAlias = frozenset[Hashable]
Targets: TypeAlias = Callable[[Record], int]

_ALIKE_ANYWHERE = 0.5
_ALIKE_IN_PLACE = 0.25
_RARE = 4
"""A value is rare if at most this many of the unmatched candidates hold it."""
_MAX_RIVALS = 8
_MAX_ALL_PAIRS = 900


def match(
    ours: Sequence[Node], theirs: Sequence[Node], targets: tuple[Targets, Targets]
) -> dict[int, int]:
    """Positions among the original's siblings to positions among the candidate's."""
    if _one_differs_in_place(ours, theirs):
        return {at: at for at in range(len(ours))}
    return _Matcher(ours, theirs, targets).run()


def _one_differs_in_place(ours: Sequence[Node], theirs: Sequence[Node]) -> bool:
    """The usual way down to a damage, which needs no look at what the records hold."""
    if len(ours) != len(theirs):
        return False
    pairs = zip(ours, theirs, strict=True)
    new = [other.fingerprint for node, other in pairs if node.fingerprint != other.fingerprint]
    return len(new) == 1 and new[0] not in [node.fingerprint for node in ours]


class _FeaturesByPosition(dict[int, Features]):
    def __init__(self, nodes: Sequence[Node], targets: Targets) -> None:
        self._nodes, self._targets = nodes, targets

    def __missing__(self, at: int) -> Features:
        features = self[at] = _features(self._nodes[at], self._targets)
        return features


class _Matcher:
    def __init__(
        self, ours: Sequence[Node], theirs: Sequence[Node], targets: tuple[Targets, Targets]
    ) -> None:
        self.ours, self.theirs = ours, theirs
        self.pairs = pair_equal([n.fingerprint for n in ours], [n.fingerprint for n in theirs])
        self.taken = set(self.pairs.values())
        self.our_features = _FeaturesByPosition(ours, targets[0]).__getitem__
        self.their_features = _FeaturesByPosition(theirs, targets[1]).__getitem__

    def run(self) -> dict[int, int]:
        if len(self.pairs) == min(len(self.ours), len(self.theirs)):
            return self.pairs
        # An exact copy of another record is a repeat, not a damaged form of a missing one.
        originals = {node.fingerprint for node in self.ours}
        left, right = self._free(range(len(self.ours)), range(len(self.theirs)))
        repeats = {at for at in right if self.theirs[at].fingerprint in originals}
        right = [at for at in right if at not in repeats]
        self._by_key(left, right)
        self._by_likeness(*self._free(left, right), least=_ALIKE_ANYWHERE)
        if len(self.pairs) < min(len(self.ours), len(self.theirs)):
            for gap in list(gaps(self.pairs, len(self.ours), len(self.theirs))):
                self._by_place(*self._free(*gap), repeats)
        return self.pairs

    def _free(self, left: Iterable[int], right: Iterable[int]) -> tuple[list[int], list[int]]:
        return [a for a in left if a not in self.pairs], [b for b in right if b not in self.taken]

    def _pair(self, ours: int, theirs: int) -> None:
        if ours not in self.pairs and theirs not in self.taken:
            self.pairs[ours] = theirs
            self.taken.add(theirs)

    def _by_key(self, left: list[int], right: list[int]) -> None:
        ours = _index((self.ours[at].key(), at) for at in left)
        theirs = _index((self.theirs[at].key(), at) for at in right)
        for key, places in ours.items():
            if key is not None and len(places) == 1 == len(theirs.get(key, ())):
                self._pair(places[0], theirs[key][0])

    def _by_likeness(self, left: list[int], right: list[int], least: float) -> None:
        if len(left) * len(right) > _MAX_ALL_PAIRS:
            self._pair_best(self._sharing_rare_values(left, right), least)
            left, right = self._free(left, right)
        if len(left) * len(right) > _MAX_ALL_PAIRS:
            self._pair_best(self._sharing_all_known_values(left, right), least)
            left, right = self._free(left, right)
        if len(left) * len(right) <= _MAX_ALL_PAIRS:
            self._pair_best(product(left, right), least)

    def _by_place(self, left: list[int], right: list[int], repeats: set[int]) -> None:
        if len(left) != len(right):
            self._by_likeness(left, [at for at in right if at not in repeats], _ALIKE_IN_PLACE)
            left, right = self._free(left, right)
        if len(left) != len(right):
            return
        for ours, theirs in zip(left, right, strict=True):
            if theirs not in repeats or self._could_have_become(ours, theirs):
                self._pair(ours, theirs)

    def _could_have_become(self, ours: int, theirs: int) -> bool:
        """Whether one changed value would make this record a copy of another."""
        return len(self.our_features(ours) - self.their_features(theirs)) <= 1

    def _sharing_rare_values(self, left: list[int], right: list[int]) -> list[tuple[int, int]]:
        counts = Counter(chain.from_iterable(map(self.their_features, right)))
        rare = {feature for feature, count in counts.items() if count <= _RARE}
        holders: defaultdict[Hashable, list[int]] = defaultdict(list)
        for theirs in right:
            for feature in rare & self.their_features(theirs):
                holders[feature].append(theirs)
        found: list[tuple[int, int]] = []
        for ours in left:
            votes: defaultdict[int, int] = defaultdict(int)
            for places in map(holders.__getitem__, rare & self.our_features(ours)):
                vote = 12 // len(places)  # whole, so that the order of a set cannot change a sum
                for theirs in places:
                    votes[theirs] += vote
            best = sorted((-count, theirs) for theirs, count in votes.items())[:_MAX_RIVALS]
            found += [(ours, theirs) for _, theirs in best]
        return found

    def _sharing_all_known_values(self, left: list[int], right: list[int]) -> list[tuple[int, int]]:
        """For tables of common values: records that agree on all that both sides still have."""
        known = frozenset().union(*map(self.our_features, left))
        known &= frozenset().union(*map(self.their_features, right))
        ours = _index((self.our_features(at) & known, at) for at in left)
        theirs = _index((self.their_features(at) & known, at) for at in right)
        return [
            pair
            for shared, places in ours.items()
            for pair in zip(places, theirs.get(shared, ()), strict=False)
        ]

    def _pair_best(self, options: Iterable[tuple[int, int]], least: float) -> None:
        ranked = []
        for ours, rivals in groupby(options, key=itemgetter(0)):
            node, first = self.ours[ours], self.our_features(ours)
            kind, is_group = node.record.kind, node.is_group
            for _, theirs in rivals:
                other = self.theirs[theirs]
                if kind == other.record.kind or (is_group and node.could_be_renamed_to(other)):
                    second = self.their_features(theirs)
                    shared = len(first & second)
                    if shared and (likeness := 2 * shared / (len(first) + len(second))) >= least:
                        ranked.append((-likeness, abs(ours - theirs), ours, theirs))
        for *_, ours, theirs in sorted(ranked):
            self._pair(ours, theirs)


def _index(entries: Iterable[tuple[Hashable, int]]) -> dict[Hashable, list[int]]:
    index: defaultdict[Hashable, list[int]] = defaultdict(list)
    for key, position in entries:
        index[key].append(position)
    return index


def _features(node: Node, target: Targets) -> Features:
    found: set[Hashable] = set()
    pending = [node]
    while pending:
        part = pending.pop()
        pending += part.children
        if part.layout.may_have_words:
            for name, rule, value in part.fields():
                if has_words(rule, value):
                    found.update(WORD.findall(value) or [value])
                else:
                    found.add((name, value))
        else:
            found.update(zip(part.layout.names, part.values, strict=True))
        if part.record.links:
            found.update(map(target, part.record.links.values()))
    return frozenset(found)
