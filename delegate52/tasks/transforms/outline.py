"""A file as the items that an edit works on, and the frame of other records around them.

Items that follow each other make a run. The comments above an item travel with it.
"""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from delegate52.documents.model import COMMENT, Document, Record
from delegate52.documents.surgery import rewrite


class Item(Struct, eq=False):
    record: Record
    notes: list[Record]
    """The comments above it."""
    context: tuple[Record, ...] = ()
    """The records that hold it and, last, the one that its run follows."""
    position: int | None = None
    label: str | None = None


class Slot(Struct, eq=False):
    """One record of the frame, with what it holds and the run that follows it."""

    record: Record | None
    """None for the place before a level's first record."""
    inner: list["Slot"]
    run: list[Item]


class Outline:
    def __init__(
        self,
        records: Sequence[Record],
        is_item: Callable[[Record, Sequence[Record]], bool],
        heading: Collection[str] = (),
    ) -> None:
        """`heading` has the texts of comments that stay in place although an item follows."""
        self._is_item, self._heading = is_item, heading
        self._twins: dict[Record, Record] = {}
        self.slots = self._level(records, ())

    def runs(self) -> list[list[Item]]:
        return [slot.run for slot in _all_slots(self.slots) if slot.run]

    def items(self) -> list[Item]:
        return [item for run in self.runs() for item in run]

    def frame_size(self) -> int:
        return sum(1 for _ in _all_slots(self.slots))

    def addressed(self) -> Iterator[tuple[tuple[Hashable, ...], Slot]]:
        """Every slot, in the order of their runs, with a name that other copies share."""
        return _addressed(self.slots, ())

    def records(self) -> Sequence[Record]:
        records = _records(self.slots, self._twins)
        if not any(record.links for record in Document({"": records}).walk()):
            return records
        return rewrite(Document({"": records}), self._relinked).files[""]

    def absorb(self, other: "Outline") -> None:
        """Take in another's items, and whatever its frame has that this one lacks."""
        self._absorb(self.slots, other.slots)

    def _level(self, records: Sequence[Record], holders: tuple[Record, ...]) -> list[Slot]:
        slots = [Slot(None, [], [])]
        notes: list[Record] = []
        for record in records:
            if self._is_item(record, holders):
                while notes and not slots[-1].run and notes[0].fields["text"] in self._heading:
                    slots.append(Slot(notes.pop(0), [], []))
                previous = slots[-1].record
                context = (*holders, previous) if previous else holders
                slots[-1].run.append(Item(record, notes, context))
            elif record.kind == COMMENT and "text" in record.fields:
                notes.append(record)
                continue
            else:
                inner = self._level(record.children, (*holders, record))
                slots += [*(Slot(note, [], []) for note in notes), Slot(record, inner, [])]
            notes = []
        return slots + [Slot(note, [], []) for note in notes]

    def _absorb(self, ours: list[Slot], theirs: list[Slot]) -> None:
        known = dict(zip(_names(ours), ours, strict=True))
        following: dict[Slot, list[Slot]] = {}
        anchor = ours[0]
        for name, slot in zip(_names(theirs), theirs, strict=True):
            if name not in known:
                following.setdefault(anchor, []).append(slot)
                continue
            anchor = known[name]
            anchor.run += slot.run
            # Parts with the same bytes share their records, and none may be its own twin.
            if slot.record and anchor.record and self._survivor(anchor.record) is not slot.record:
                self._twins[slot.record] = anchor.record
            if slot.inner:
                self._absorb(anchor.inner, slot.inner)
        ours[:] = [slot for own in ours for slot in (own, *following.get(own, ()))]

    def _relinked(self, record: Record) -> list[Record]:
        links = {name: self._survivor(to) for name, to in (record.links or {}).items()}
        return [replace(record, links=links) if links else record]

    def _survivor(self, record: Record) -> Record:
        while record in self._twins:
            record = self._twins[record]
        return record


def unnested(records: Sequence[Record]) -> list[Record]:
    """Each record's children beside it, for a format that has them so."""
    return [part for record in records for part in (record.with_children(()), *record.children)]


def restore_run(run: list[Item]) -> None:
    """By position. An item without one stays behind the item before it."""
    last, places = 0, {}
    for item in run:
        if item.position is not None:
            last = item.position
        places[item] = last
    run.sort(key=places.__getitem__)


def restore_order(slots: list[Slot]) -> None:
    for slot in slots:
        restore_order(slot.inner)
        restore_run(slot.run)
    # Parts that each kept only the containers they needed say nothing else about their order.
    held = [(at, middle) for at, slot in enumerate(slots) if (middle := _middle_position(slot))]
    ordered = [slots[at] for at, _ in sorted(held, key=lambda pair: pair[1])]
    for (at, _), slot in zip(held, ordered, strict=True):
        slots[at] = slot


def _middle_position(slot: Slot) -> int | None:
    inside = (item for inner in _all_slots(slot.inner) for item in inner.run)
    positions = sorted(item.position for item in inside if item.position is not None)
    return positions[len(positions) // 2] if positions else None


def _names(slots: Sequence[Slot]) -> list[Hashable]:
    seen: Counter[Hashable] = Counter()
    names: list[Hashable] = []
    for slot in slots:
        content = slot.record and (slot.record.kind, frozenset(slot.record.fields.items()))
        seen[content] += 1
        names.append((content, seen[content]))
    return names


def _all_slots(slots: Sequence[Slot]) -> Iterator[Slot]:
    """In the order of their runs."""
    for slot in slots:
        if slot.inner:
            yield from _all_slots(slot.inner)
        yield slot


def _addressed(
    slots: Sequence[Slot], above: tuple[Hashable, ...]
) -> Iterator[tuple[tuple[Hashable, ...], Slot]]:
    for name, slot in zip(_names(slots), slots, strict=True):
        if slot.inner:
            yield from _addressed(slot.inner, (*above, name))
        yield (*above, name), slot


def _records(slots: Sequence[Slot], twins: dict[Record, Record]) -> list[Record]:
    records: list[Record] = []
    for slot in slots:
        if slot.record:
            children = _records(slot.inner, twins)
            if slot.inner and children != list(slot.record.children):
                twins[slot.record] = slot.record.with_children(children)
                slot.record = twins[slot.record]
            records.append(slot.record)
        for item in slot.run:
            records += [*item.notes, item.record]
    return records
