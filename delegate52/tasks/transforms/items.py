"""The base of the families that work item by item."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TypeVar

from delegate52.documents.files import Files
from delegate52.documents.model import Record, written
from delegate52.tasks.transforms.base import NotInFormError, Options, Transform
from delegate52.tasks.transforms.outline import Item, Outline
from delegate52.tasks.transforms.paths import path, picker, selector

NOTES = "#"
_MEASURE = re.compile(r"(count|words)\((.+)\)")


class ItemOptions(Options, frozen=True, kw_only=True):
    items: str | tuple[str, ...]
    """Selects the records that the edit works on; of nested ones, the outermost."""


ItemOptionsT = TypeVar("ItemOptionsT", bound=ItemOptions)


def read(item: Item, source: str) -> list[str]:
    """The values at a path, or of `#` (the comments above the item), `^FIELD` (of the nearest
    record that holds or precedes its run), `count(SELECTOR)` (below it), or `words(PATH)`."""
    if source == NOTES:
        return [note.fields["text"] for note in item.notes]
    if source.startswith("^"):
        found = (path(source[1:]).values(record) for record in reversed(item.context))
        return next(filter(None, found), [])
    if source in item.record.fields or not (measure := _MEASURE.fullmatch(source)):
        return path(source).values(item.record)
    if measure[1] == "count":
        below = [part for child in item.record.children for part in child.walk()]
        return [str(sum(map(selector(measure[2]), below)))]
    return [str(sum(len(written(value).split()) for value in read(item, measure[2])))]


class ItemTransform(Transform[ItemOptionsT]):
    @property
    def file(self) -> str:
        return self.inputs[0]

    def outline(self, content: bytes) -> Outline:
        return Outline(self.parse(content), self._is_item, self._heading)

    def filled_outline(self, files: Files) -> Outline:
        """Of the edit's one file, which must hold an item."""
        outline = self.outline(files[self.file]) if self.file in files else None
        if not outline or not outline.runs():
            raise NotInFormError(f"{self.file} holds none of the records to edit")
        return outline

    def saved(self, outline: Outline) -> dict[str, bytes]:
        return {self.file: self.render(outline.records())}

    def original_outline(self) -> Outline:
        return self.outline(self.task.original[self.file])

    @cached_property
    def _is_item(self) -> Callable[[Record, Sequence[Record]], bool]:
        items = self.options.items
        if isinstance(items, str):
            return picker(items)
        choices = [picker(choice) for choice in items]
        return lambda record, holders: any(picks(record, holders) for picks in choices)

    @cached_property
    def _heading(self) -> set[str]:
        """The comments that stand above a run, and never above a later item."""
        runs = Outline(self.parse(self.task.original[self.file]), self._is_item).runs()
        first = {text for run in runs for text in read(run[0], NOTES)}
        return first - {text for run in runs for item in run[1:] for text in read(item, NOTES)}
