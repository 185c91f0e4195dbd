"""The base of the families that work item by item, and how they label an item."""

import hashlib
import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any, TypeVar

from delegate52.documents.files import Files
from delegate52.documents.model import Record, written
from delegate52.documents.numbers import NUMBER
from delegate52.tasks.transforms.base import NotInFormError, Options, Transform
from delegate52.tasks.transforms.evidence import agreement, shortfall, slug
from delegate52.tasks.transforms.outline import Item, Outline
from delegate52.tasks.transforms.paths import all_values, path, picker, selector

NOTES = "#"
_MEASURE = re.compile(r"(count|words)\((.+)\)")
_IDENTITY_LENGTH = 48


class ItemOptions(Options, frozen=True, kw_only=True):
    items: str | tuple[str, ...]
    """Selects the records that the edit works on; of nested ones, the outermost."""


class LabelOptions(ItemOptions, frozen=True, kw_only=True):
    by: str = ""
    """What an item's label is read from: see `read`. Without it, the label is a judgment."""
    pattern: str = ""
    """The part of that value that is the label: group 1, if there is one."""
    bands: dict[str, float] = {}
    """Labels for a number, each with the bound that it lies below, rising."""
    table: dict[str, str] = {}
    """Labels for values."""
    otherwise: str = "other"
    """The label where these give none."""
    labels: tuple[str, ...] = ()
    """All labels, in the order of their groups."""
    identify: tuple[str, ...] = ()
    """The paths by which the answer key knows an item; by default all its values."""


ItemOptionsT = TypeVar("ItemOptionsT", bound=ItemOptions)
LabelOptionsT = TypeVar("LabelOptionsT", bound=LabelOptions)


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

    def _is_item(self, record: Record, holders: Sequence[Record]) -> bool:
        items = self.options.items
        if isinstance(items, str):
            return picker(items)(record, holders)
        return any(picker(choice)(record, holders) for choice in items)

    @cached_property
    def _heading(self) -> set[str]:
        runs = Outline(self.parse(self.task.original[self.file]), self._is_item).runs()
        first = {text for run in runs for text in read(run[0], NOTES)}
        return first - {text for run in runs for item in run[1:] for text in read(item, NOTES)}


class LabelTransform(ItemTransform[LabelOptionsT]):
    def label(self, item: Item) -> str:
        """The right label; where the key has none, a fixed guess."""
        if self.options.by:
            return self._computed(item)
        identity = self._identity(item)
        guesses = self.options.labels or sorted(set(self.key.values())) or ("first", "second")
        guess = guesses[hashlib.sha256(identity.encode()).digest()[0] % len(guesses)]
        return self.key.get(identity, guess)

    def make_key(self, answers: Any) -> dict[str, str]:
        """From one label for each item, in order, or a function of an item's record."""
        items = self.original_outline().items()
        labels = [answers(item.record) for item in items] if callable(answers) else answers
        if len(labels) != len(items):
            raise ValueError(f"{len(labels)} answers for {len(items)} items")
        return {self._identity(i): label for i, label in zip(items, labels, strict=True) if label}

    def check_labels(self, items: Sequence[Item]) -> str | None:
        """Of items from which every mark has been taken."""
        labelled = [(item, slug(item.label)) for item in items if item.label]
        if reason := shortfall(len(labelled), len(items), "have a label"):
            return reason
        if self.options.by:
            right = sum(label == slug(self._computed(item)) for item, label in labelled)
            return shortfall(right, len(labelled), "have the label that the instruction defines")
        if not self.key:
            alike = len(labelled) > 7 and len({label for _, label in labelled}) == 1
            return "all records have the same label" if alike else None
        answers = ((self.key.get(self._identity(item)), label) for item, label in labelled)
        return agreement([(slug(right), label) for right, label in answers if right])

    def _computed(self, item: Item) -> str:
        options = self.options
        value = written(next(iter(values := read(item, options.by)), ""))
        if options.pattern:
            found = re.search(options.pattern, value)
            value = found[1 if found.re.groups else 0] if found else ""
        if options.bands:
            number = NUMBER.search(value if options.pattern or not values else str(values[0]))
            value = _band(float(number[0]), options.bands) if number else ""
        if options.table:
            value = options.table.get(value, "")
        return value or options.otherwise

    def _identity(self, item: Item) -> str:
        named = (value for source in self.options.identify for value in read(item, source))
        values = named if self.options.identify else all_values(item.record)
        text = " ".join(" ".join(values).split())
        if len(text) <= _IDENTITY_LENGTH:
            return text
        mark = hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:8]
        return f"{text[:_IDENTITY_LENGTH]}… {mark}"


def _band(number: float, bands: dict[str, float]) -> str:
    return next((name for name, bound in bands.items() if number < bound), "")
