"""Factor out and inline: some of each item's values move to a table beside the file."""

from collections import defaultdict, deque
from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from delegate52.documents.files import Files
from delegate52.documents.model import Record
from delegate52.tasks.transforms.columns import Each, Projection, TableOptions
from delegate52.tasks.transforms.evidence import shortfall
from delegate52.tasks.transforms.items import NOTES, ItemTransform
from delegate52.tasks.transforms.outline import Item
from delegate52.tasks.transforms.paths import Selector, path, selector
from delegate52.tasks.transforms.spelling import slug
from delegate52.tasks.transforms.tables import Row, read_rows, write_rows


class ExtractOptions(TableOptions, frozen=True, kw_only=True):
    identify: dict[str, str] = {}
    """Columns that name the item and stay in it too; the alternative to `number`."""
    blank: str | None = None
    """What stays in a field that the format cannot leave out."""


class Extract(ItemTransform[ExtractOptions]):
    """A column's path moves a field of the item, or whole children of it."""

    family = "factor"
    options_type = ExtractOptions

    def outputs(self) -> tuple[str, ...]:
        return (self.file, self.options.into)

    def forward(self, files: Files) -> Files:
        return self._extract(files, count=None)

    def token_effort(self, files: Files) -> Files:
        return self._extract(files, count=1)

    def backward(self, files: Files) -> Files:
        outline = self.filled_outline(files)
        rows: defaultdict[tuple[str, ...], deque[Row]] = defaultdict(deque)
        for row in self._rows(files):
            rows[self._name(row)].append(row)
        for number, item in enumerate(outline.items(), 1):
            if own := rows[self._name(self._lead(item, number))]:
                self._inline(item, own.popleft())
        return self.saved(outline)

    def check(self, before: Files, after: Files) -> str | None:
        left = sum(map(self._has_values, self.filled_outline(after).items()))
        rows = self._rows(after) if self.options.into in after else []
        moved = sum(any(map(row.get, self.options.columns)) for row in rows)
        if left:  # invented rows do not outweigh the values that stayed
            moved = min(moved, sum(map(self._has_values, self.filled_outline(before).items())))
        # A row may hold some of an item's values while others stayed, and is then no further item.
        total = moved if moved > left else moved + left
        return shortfall(total - left, total, f"had their values moved to {self.options.into}")

    @cached_property
    def _projection(self) -> Projection:
        return Projection(self.options.separator, self.value)

    @cached_property
    def _children(self) -> list[Selector]:
        """The children that move."""
        found: list[Selector] = []
        for source in self.options.columns.values():
            found += [selector(source.each)] if isinstance(source, Each) else path(source).steps[:1]
        return list(dict.fromkeys(found))

    @cached_property
    def _fields(self) -> list[str]:
        sources = self.options.columns.values()
        return [s for s in sources if isinstance(s, str) and s != NOTES and not path(s).steps]

    def _extract(self, files: Files, count: int | None) -> Files:
        outline, rows = self.filled_outline(files), list[Row]()
        for number, item in enumerate(outline.items(), 1):
            if self._has_values(item) and len(rows) != count:
                cells = self._projection.row(item, self.options.columns)
                rows.append(self._lead(item, number) | cells)
                self._strip(item)
        return self.saved(outline) | {self.options.into: write_rows(self.options.into, rows)}

    def _has_values(self, item: Item) -> bool:
        cells = self._projection.row(item, self.options.columns).values()
        return any(cell and cell != self.options.blank for cell in cells)

    def _lead(self, item: Item, number: int) -> Row:
        lead = {self.options.number: str(number)} if self.options.number else {}
        return lead | self._projection.row(item, self.options.identify)

    def _name(self, row: Row) -> tuple[str, ...]:
        titles = [self.options.number] if self.options.number else self.options.identify
        return tuple(slug(str(row.get(title, ""))) for title in titles)

    def _rows(self, files: Files) -> list[Row]:
        options = self.options
        return read_rows(options.into, files, [options.number, *options.identify, *options.columns])

    def _strip(self, item: Item) -> None:
        blank, record = self.options.blank, item.record
        fields = {n: v for n, v in record.fields.items() if n not in self._fields}
        if blank is not None:
            fields = {name: fields.get(name, blank) for name in record.fields}
        children = [c for c in record.children if not any(moves(c) for moves in self._children)]
        item.record = replace(record, fields=fields, children=children)
        if NOTES in self.options.columns.values():
            item.notes = []

    def _inline(self, item: Item, row: Row) -> None:
        moved = self._projection.record(selector(item.record.kind), row, self.options.columns)
        children = list(item.record.children)
        for moves in self._children:
            at = self._place(moves, children)
            children[at:at] = filter(moves, moved.children)
        item.record = item.record.with_fields(moved.fields).with_children(children)
        item.notes += self._projection.notes(row, self.options.columns)

    def _place(self, moves: Selector, children: Sequence[Record]) -> int:
        """Behind the types of children that such a child follows in this document."""
        earlier = self._earlier_types[moves]
        places = (at for at, child in enumerate(children, 1) if _type(moves, child) in earlier)
        return max(places, default=0)

    @cached_property
    def _earlier_types(self) -> dict[Selector, set[tuple[str | None, ...]]]:
        earlier: dict[Selector, set[tuple[str | None, ...]]] = {m: set() for m in self._children}
        for item in self.original_outline().items():
            children = item.record.children
            for moves in self._children:
                first = next((at for at, child in enumerate(children) if moves(child)), 0)
                earlier[moves].update(_type(moves, child) for child in children[:first])
        return earlier


def _type(like: Selector, record: Record) -> tuple[str | None, ...]:
    return (record.kind, *(record.fields.get(name) for name, _ in like.tests))
