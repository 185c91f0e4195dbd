"""Two trees laid over each other: every record paired, missing or extra."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from msgspec import Struct

from delegate52.documents.model import FILE, Record
from delegate52.metrics.matching import match
from delegate52.metrics.places import Place
from delegate52.metrics.regrouping import Spill
from delegate52.metrics.sequences import longest_rising
from delegate52.metrics.tree import ANNOTATIONS, Node, Tree


class Pair(Struct, eq=False):
    ours: Place
    theirs: Place
    moved: bool = False
    changed: list["Pair"] = []
    """The pairs of children that differ or moved. Those that are intact need no record."""
    missing: list[Place] = []
    extra: list[Place] = []

    @property
    def same(self) -> bool:
        return self.ours.node.fingerprint == self.theirs.node.fingerprint

    @property
    def comparable(self) -> bool:
        return self.ours.node.record.kind == self.theirs.node.record.kind

    @property
    def renamed(self) -> bool:
        return self.ours.node.could_be_renamed_to(self.theirs.node)

    def groups(self) -> Iterator["Pair"]:
        """This pair, and those of the changed groups below it."""
        yield self
        for child in self.changed:
            if child.ours.node.is_group:
                yield from child.groups()


class Overlay:
    def __init__(self, original: Tree, candidate: Tree) -> None:
        self._targets = (original.target, candidate.target)
        self._is_new = candidate.is_new
        self._partners: dict[Record, Record] = {}
        self.root = Pair(Place(original.root), Place(candidate.root))
        self._descend(self.root)

    def same_target(self, ours: Record, theirs: Record) -> bool:
        """A link to a damaged record is still right: the damage is counted at the record."""
        if self._partners.get(ours) is theirs:
            return True
        return self._targets[0](ours) == self._targets[1](theirs)

    def _descend(self, pair: Pair) -> None:
        ours, theirs = pair.ours.node.children, pair.theirs.node.children
        if not ours and not theirs:
            return
        partners = match(ours, theirs, self._targets)
        in_place = list(partners) == list(partners.values())
        moved = set() if in_place else _out_of_order(pair.ours.node, theirs, partners)
        for left, node in enumerate(ours):
            right = partners.get(left)
            if right is None:
                pair.missing.append(pair.ours.child(left))
            elif left in moved or node.fingerprint != theirs[right].fingerprint:
                child = Pair(pair.ours.child(left), pair.theirs.child(right), left in moved)
                self._add(pair, child)
        if len(partners) < len(theirs):
            taken = set(partners.values())
            pair.extra = [pair.theirs.child(at) for at in range(len(theirs)) if at not in taken]
        if pair.ours.node.is_group and any(map(_has_first_line, pair.missing)):
            self._regroup(pair)

    def _add(self, parent: Pair, child: Pair) -> None:
        parent.changed.append(child)
        self._partners[child.ours.node.record] = child.theirs.node.record
        if child.renamed or (child.comparable and not child.same):
            self._descend(child)

    def _regroup(self, pair: Pair) -> None:
        """Children fall into their group's parent, or into the group before it."""
        hosts = list(pair.groups())
        spill = Spill([place for host in hosts for place in host.extra], self._is_new)
        missing, pair.missing = pair.missing, []
        for place in missing:
            if _has_first_line(place) and (found := spill.regroup(place.node)):
                self._add(pair, Pair(place, found))
            else:
                pair.missing.append(place)
        for host in hosts:
            host.extra = [place for place in host.extra if place not in spill.taken]


def _has_first_line(place: Place) -> bool:
    return place.node.is_group and place.node.record.kind != FILE


def _out_of_order(parent: Node, theirs: Sequence[Node], partners: dict[int, int]) -> set[int]:
    """The fewest children whose moving explains the candidate's order."""
    order = parent.rule.order
    lanes: defaultdict[Hashable, list[int]] = defaultdict(list)
    for left in sorted(partners):
        lanes[parent.children[left].lane(order)].append(left)
    lanes.pop(None, None)
    notes = lanes.pop(ANNOTATIONS, [])
    if moved := _out_of_turn(notes, partners):
        # Those that went along with their record need only keep their order above it.
        our_subjects, their_subjects = _subjects(parent.children), _subjects(theirs)
        followed = {**partners, len(parent.children): len(theirs)}
        above = {(their_subjects[at], node.fingerprint) for at, node in enumerate(theirs)}
        for left in notes:
            subject, right = followed.get(our_subjects[left]), partners[left]
            if (subject, theirs[right].fingerprint) in above:  # it may be paired with a twin
                moved.discard(left)
            if subject == their_subjects[right]:
                lanes[ANNOTATIONS, subject].append(left)
    return moved.union(*(_out_of_turn(lane, partners) for lane in lanes.values()))


def _out_of_turn(lane: list[int], partners: dict[int, int]) -> set[int]:
    places = [partners[left] for left in lane]
    if places == sorted(places):
        return set()
    return set(lane).difference(lane[at] for at in longest_rising(places))


def _subjects(siblings: Sequence[Node]) -> list[int]:
    """For each, where the next record stands that is no annotation."""
    subjects = [len(siblings)]
    for at in reversed(range(len(siblings))):
        subjects.append(subjects[-1] if siblings[at].rule.annotates else at)
    return subjects[::-1]
