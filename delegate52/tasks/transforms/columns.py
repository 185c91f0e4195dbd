"""An item's values as the cells of a row, and cells as values again."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from delegate52.documents.model import Record, comment, written
from delegate52.tasks.transforms.base import Table
from delegate52.tasks.transforms.items import NOTES, ItemOptions, read
from delegate52.tasks.transforms.outline import Item
from delegate52.tasks.transforms.paths import Path, Selector, path, selector
from delegate52.tasks.transforms.tables import Row, under_titles


class Each(Table, frozen=True, kw_only=True):
    """Children with several values each: a list of objects or, in a flat table, a row apiece."""

    each: str
    columns: "dict[str, str | Each]"


Columns = Mapping[str, str | Each]
"""Each title, with what `items.read` reads for it."""


class TableOptions(ItemOptions, frozen=True, kw_only=True):
    into: str
    """The table's file, whose suffix gives its format."""
    columns: dict[str, str | Each]
    number: str = ""
    """The title of a first column that numbers the items from 1."""
    separator: str = " | "
    """Between several values in one cell."""


class Projection:
    def __init__(self, separator: str, value: Callable[[str, str], str]) -> None:
        """`separator` joins several values in a cell; `value` is `Transform.value`."""
        self._separator, self._value = separator, value

    def row(self, item: Item, columns: Columns) -> Row:
        row: Row = {}
        for title, source in columns.items():
            if isinstance(source, Each):
                children = filter(selector(source.each), item.record.children)
                row[title] = [self.row(Item(child, []), source.columns) for child in children]
            else:
                row[title] = self._separator.join(map(written, read(item, source)))
        return row

    def notes(self, row: Row, columns: Columns) -> list[Record]:
        titles = [title for title, source in columns.items() if source == NOTES]
        return [comment(text) for title in titles for text in self._values(row.get(title))]

    def record(self, kind: Selector, row: Row, columns: Columns) -> Record:
        """Its children stand in the order of their columns."""
        record = kind.new({})
        for title, source in columns.items():
            cell = row.get(title)
            if isinstance(source, Each):
                entries = [e for e in cell if isinstance(e, dict)] if isinstance(cell, list) else []
                rows = (under_titles(entry, list(source.columns)) for entry in entries)
                made = [self.record(selector(source.each), r, source.columns) for r in rows]
                record.children = [*record.children, *made]
            elif source != NOTES and not source.startswith("^"):
                self._fill(record, path(source), cell)
        return record

    def _fill(self, record: Record, place: Path, cell: Any) -> None:
        if not place.steps:
            if text := self._separator.join(self._values(cell, split=False)):
                record.fields[place.field] = self._value(place.field, text)
            return
        if not (values := self._values(cell)):
            return
        for step in place.steps[:-1]:
            record = _child(record, step, 0)
        for number, text in enumerate(values):
            holder = _child(record, place.steps[-1], number)
            holder.fields[place.field] = self._value(place.field, text)

    def _values(self, cell: Any, *, split: bool = True) -> list[str]:
        if isinstance(cell, list):
            return [value for value in cell if isinstance(value, str)]
        if not cell or not isinstance(cell, str):
            return []
        return cell.split(self._separator) if split else [cell]


def flat_titles(columns: Columns) -> list[str]:
    return [
        title
        for name, source in columns.items()
        for title in (source.columns if isinstance(source, Each) else [name])
    ]


def spread(row: Row, columns: Columns) -> list[Row]:
    """A row for each child, with the item's own cells on every one."""
    name, each = _each(columns)
    if each is None:
        return [row]
    return [
        {t: (row | child).get(t, "") for t in flat_titles(columns)} for child in row[name] or [{}]
    ]


def gather(rows: Sequence[Row], columns: Columns) -> Row:
    """The inverse of `spread`. The item's own cells may stand on only one of its rows."""
    whole = {title: next(filter(None, (row.get(title) for row in rows)), "") for title in columns}
    name, each = _each(columns)
    if each:
        whole[name] = [row for row in rows if any(map(row.get, each.columns))]
    return whole


def _each(columns: Columns) -> tuple[str, Each | None]:
    nested = ((name, source) for name, source in columns.items() if isinstance(source, Each))
    return next(nested, ("", None))


def _child(record: Record, step: Selector, number: int) -> Record:
    """The child with this number among those selected, made if it is the next."""
    found = [child for child in record.children if step(child)]
    if number < len(found):
        return found[number]
    record.children = [*record.children, step.new({})]
    return record.children[-1]
