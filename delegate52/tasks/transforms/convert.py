"""Convert format: the items leave their file for a table, and the frame stays behind."""

from collections.abc import Hashable
from functools import cached_property

from delegate52.documents.files import Files
from delegate52.documents.model import written
from delegate52.metrics.sources import source_bytes
from delegate52.tasks.transforms.columns import (
    Each,
    Projection,
    TableOptions,
    flat_titles,
    gather,
    spread,
)
from delegate52.tasks.transforms.evidence import shortfall
from delegate52.tasks.transforms.items import ItemTransform, read
from delegate52.tasks.transforms.outline import Item, Outline, Slot
from delegate52.tasks.transforms.paths import selector
from delegate52.tasks.transforms.tables import Row, can_nest, read_rows, write_rows


class ConvertOptions(TableOptions, frozen=True, kw_only=True):
    frame: str | None = None
    """The text of the file without its items, where the backward instruction says all of it.
    The file itself then goes."""


class Convert(ItemTransform[ConvertOptions]):
    family = "convert"
    options_type = ConvertOptions

    def outputs(self) -> tuple[str, ...]:
        return (self.options.into, *([self.file] if self.options.frame is None else []))

    def record_files(self) -> tuple[str, ...]:
        return (self.options.into,)

    def forward(self, files: Files) -> Files:
        return self._convert(files, count=None)

    def token_effort(self, files: Files) -> Files:
        return self._convert(files, count=1)

    def backward(self, files: Files) -> Files:
        options, outline = self.options, self._frame(files)
        items = options.items if isinstance(options.items, str) else options.items[0]
        kind = selector(items.rpartition(" > ")[2])
        slots = dict(outline.addressed())
        for row in self._rows(files):
            record = self._projection.record(kind, row, options.columns)
            record.fields = dict.fromkeys(self._ever_present, "") | record.fields
            item = Item(record, self._projection.notes(row, options.columns))
            self._slot(slots, row).run.append(item)
        return self.saved(outline)

    def check(self, before: Files, after: Files) -> str | None:
        left = len(self._frame(after).items())
        rows = self._rows(after) if self.options.into in after else []
        if crammed := self._crammed(rows):
            crammed = max(0, crammed - self._crammed(self._rows(self.reference(before))))
        if crammed > len(rows) / 2:
            return f"{crammed} of {len(rows)} rows of {self.options.into} fill only one column"
        moved = len(rows)
        if left:  # invented rows do not outweigh the items that stayed
            moved = min(moved, max(0, len(self.filled_outline(before).items()) - left))
        return shortfall(moved, moved + left, f"were moved to {self.options.into}")

    def _crammed(self, rows: list[Row]) -> int:
        return sum(sum(bool(row.get(title)) for title in self.options.columns) < 2 for row in rows)

    @cached_property
    def _projection(self) -> Projection:
        return Projection(self.options.separator, self.value)

    def _convert(self, files: Files, count: int | None) -> Files:
        options, outline = self.options, self.filled_outline(files)
        leaving = outline.items()[:count]
        rows: list[Row] = []
        for number, item in enumerate(leaving, 1):
            row = self._projection.row(item, options.columns)
            lead = {options.number: str(number)} if options.number else {}
            parts = [row] if can_nest(options.into) else spread(row, options.columns)
            rows += [lead | part for part in parts]
        gone = set(leaving)
        for run in outline.runs():
            run[:] = [item for item in run if item not in gone]
        kept = self.saved(outline) if options.frame is None or outline.runs() else {}
        return {options.into: write_rows(options.into, rows)} | kept

    def _frame(self, files: Files) -> Outline:
        if self.file in files:
            return self.outline(files[self.file])
        like = self.task.original[self.file]
        return self.outline(source_bytes(self.file, self.options.frame or "", like))

    def _rows(self, files: Files) -> list[Row]:
        options = self.options
        if can_nest(options.into):
            return read_rows(options.into, files, list(options.columns))
        rows = read_rows(options.into, files, [options.number, *flat_titles(options.columns)])
        spreads = any(isinstance(source, Each) for source in options.columns.values())
        groups: dict[Hashable, list[Row]] = {}
        number: Hashable = 0
        for at, row in enumerate(rows):
            number = (row.get(options.number) or number) if spreads else at
            groups.setdefault(number, []).append(row)
        return [gather(group, options.columns) for group in groups.values()]

    def _slot(self, slots: dict[tuple[Hashable, ...], Slot], row: Row) -> Slot:
        """Where such items stood; if that part of the frame is gone, as near as can be."""
        context = tuple(str(row.get(title, "")) for title in self._context_titles)
        address = self._addresses.get(context) or next(iter(self._addresses.values()))
        if address in slots:
            return slots[address]
        level = [a for a in slots if a[:-1] == address[:-1]]
        depth = [a for a in slots if len(a) == len(address)]
        return slots[(level or depth or list(slots))[-1]]

    @cached_property
    def _context_titles(self) -> list[str]:
        columns = self.options.columns.items()
        return [title for title, source in columns if isinstance(source, str) and source[0] == "^"]

    @cached_property
    def _addresses(self) -> dict[tuple[str, ...], tuple[Hashable, ...]]:
        sources = [str(self.options.columns[title]) for title in self._context_titles]
        return {
            tuple("".join(map(written, read(slot.run[0], source))) for source in sources): address
            for address, slot in self.original_outline().addressed()
            if slot.run
        }

    @cached_property
    def _ever_present(self) -> list[str]:
        """Fields that the format keeps even when they are empty, such as a table's cells."""
        first, *others = (item.record.fields for item in self.original_outline().items())
        return [name for name in first if all(name in fields for fields in others)]
