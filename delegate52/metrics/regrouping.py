"""Finds a group again whose first line is garbled, so that its children fell out of it."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from delegate52.metrics.places import Place
from delegate52.metrics.tree import Node


class Spill:
    """A candidate's records that stand for none of the original's, in runs of neighbours."""

    def __init__(self, extra: Sequence[Place], is_new: Callable[[Node], bool]) -> None:
        self.taken: set[Place] = set()
        self._is_new = is_new
        self._at = {(place.parent, place.index): place for place in extra}
        self._holding: defaultdict[int, deque[Place]] = defaultdict(deque)
        for place in extra:
            self._holding[place.node.fingerprint].append(place)

    def regroup(self, group: Node) -> Place | None:
        """What stands just before the group's children, with those that follow put back in it."""
        head, distance = next(self._heads(group), (None, 0))
        if head is None:
            return None
        members: list[Place] = []
        while len(members) < len(group.children) and (found := self._free(head, len(members) + 1)):
            members.append(found)
        if len(members) < distance:
            return None
        self.taken.update([head, *members])
        children = [member.node for member in members]
        worth = head.node.own_worth + sum(child.worth for child in children)
        return Place(replace(head.node, children=children, worth=worth), head.parent, head.index)

    def _heads(self, group: Node) -> Iterator[tuple[Place, int]]:
        """What stands where the first line should, counting back from an intact child."""
        for distance, child in enumerate(group.children, 1):
            twins = self._holding[child.fingerprint]
            while twins and twins[0] in self.taken:
                twins.popleft()
            head = self._free(twins[0], -distance) if twins else None
            if head and self._could_be_garbled(group, head.node):
                yield head, distance

    def _could_be_garbled(self, group: Node, head: Node) -> bool:
        has_members = head.is_group and bool(head.children)
        return self._is_new(head) and head.record.kind != group.record.kind and not has_members

    def _free(self, beside: Place, offset: int) -> Place | None:
        place = self._at.get((beside.parent, beside.index + offset))
        return None if place in self.taken else place
