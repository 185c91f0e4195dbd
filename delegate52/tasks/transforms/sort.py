"""Sort and restore; group and flatten. Items change places within their runs."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

from delegate52.documents.files import Files
from delegate52.documents.model import written
from delegate52.documents.numbers import NUMBER
from delegate52.tasks.transforms.evidence import in_order, shortfall
from delegate52.tasks.transforms.items import read
from delegate52.tasks.transforms.labels import LabelOptions, LabelTransform
from delegate52.tasks.transforms.marks import (
    Mark,
    put_labels,
    put_positions,
    take_labels,
    take_positions,
)
from delegate52.tasks.transforms.outline import Item, Outline, restore_run
from delegate52.tasks.transforms.spelling import slug

SortKey = tuple[int, float, str]


class SortOptions(LabelOptions, frozen=True, kw_only=True):
    position: Mark
    descending: bool = False


class GroupOptions(SortOptions, frozen=True, kw_only=True):
    label: Mark


SortOptionsT = TypeVar("SortOptionsT", bound=SortOptions)


class _Reorder(LabelTransform[SortOptionsT]):
    def outputs(self) -> tuple[str, ...]:
        return (self.file, *self.options.position.files())

    def forward(self, files: Files) -> Files:
        return self._reorder(files, moved=None)

    def token_effort(self, files: Files) -> Files:
        return self._reorder(files, moved=2)

    def backward(self, files: Files) -> Files:
        outline = self._unmarked(files)
        for run in outline.runs():
            restore_run(run)
        return self.saved(outline)

    def _reorder(self, files: Files, moved: int | None) -> Files:
        outline = self.filled_outline(files)
        for position, item in enumerate(outline.items(), 1):
            item.position, item.label = position, self.label(item)
        for run in outline.runs():
            run[:moved] = sorted(run[:moved], key=self._key, reverse=self.options.descending)
        self._mark_labels(outline)
        listed = put_positions(self.options.position, {self.file: outline.items()})
        return self.saved(outline) | listed

    def _mark_labels(self, outline: Outline) -> None:
        return None

    def _unmarked(self, files: Files) -> Outline:
        outline = self.filled_outline(files)
        take_positions(self.options.position, {self.file: outline.items()}, files)
        return outline

    def _key(self, item: Item) -> SortKey:
        label = item.label or ""
        order = [slug(name) for name in self.options.labels or self.options.bands]
        if slug(label) in order:
            return 0, order.index(slug(label)), ""
        if NUMBER.fullmatch(label):
            return 1, float(label), ""
        return 2, 0, unicodedata.normalize("NFKD", label).casefold()

    def _check_positions(self, items: Sequence[Item]) -> str | None:
        placed = sum(item.position is not None for item in items)
        return shortfall(placed, len(items), "have their position")


class Sort(_Reorder[SortOptions]):
    family = "sort"
    options_type = SortOptions

    def label(self, item: Item) -> str:
        options = self.options
        if not options.by or options.pattern or options.bands or options.table:
            return super().label(item)
        value = next(iter(read(item, options.by)), "")
        # A number or a date sorts by its meaning, a name as it is written.
        return str(value) if re.match(r"-?\d", value) else written(value)

    def check(self, before: Files, after: Files) -> str | None:
        outline = self._unmarked(after)
        ordered, applicable = self._in_order(outline)
        unsorted = shortfall(ordered, applicable, "stand in the order asked for")
        # Nine in ten may have been in order from the start.
        if not unsorted and (misplaced := applicable - ordered) > 1:
            at_first, of = self._in_order(self.filled_outline(before))
            if misplaced > (of - at_first) / 2:
                unsorted = (
                    f"{misplaced} of {of - at_first} misplaced records are still out of order"
                )
        return unsorted or self._check_positions(outline.items())

    def _in_order(self, outline: Outline) -> tuple[int, int]:
        """How many records stand in order, and of how many."""
        ordered = applicable = 0
        for run in outline.runs():
            for item in run:
                item.label = self.label(item)
            keys = [self._key(item) for item in run if item.label]  # blanks may stand anywhere
            rising = sorted(set(keys), reverse=self.options.descending)
            ranks = {key: rank for rank, key in enumerate(rising)}
            ordered += in_order(ranks[key] for key in keys)
            applicable += len(keys)
        return ordered, applicable


class Group(_Reorder[GroupOptions]):
    family = "group"
    options_type = GroupOptions

    def check(self, before: Files, after: Files) -> str | None:
        outline = self._unmarked(after)
        items = outline.items()
        together = sum(map(_in_largest_groups, outline.runs()))
        return (
            self.check_labels(items)
            or shortfall(together, len(items), "stand with their group")
            or self._check_positions(items)
        )

    def _mark_labels(self, outline: Outline) -> None:
        put_labels(self.options.label, outline.runs())

    def _unmarked(self, files: Files) -> Outline:
        outline = super()._unmarked(files)
        take_labels(self.options.label, outline.items())
        return outline


def _in_largest_groups(run: Sequence[Item]) -> int:
    """Groups may stand in any order, and a stray item does not cut one in two."""
    labels = [slug(item.label or "") for item in run]
    places = sorted((label, at) for at, label in enumerate(labels))
    middles = {}
    for label, group in groupby(places, key=lambda place: place[0]):
        members = list(group)
        middles[label] = members[len(members) // 2][1]
    return in_order(middles[label] for label in labels)
