"""Sort and restore; group and flatten. Items change places within their runs."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain, groupby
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
from delegate52.tasks.transforms.spelling import COLLATIONS, slug

SortKey = tuple[int, float, str]
_MOST_EXCUSED = 0.25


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
            run[:moved] = sorted(
                run[:moved],
                key=lambda item: self._key(item.label or ""),
                reverse=self.options.descending,
            )
        self._mark_labels(outline)
        listed = put_positions(self.options.position, {self.file: outline.items()})
        return self.saved(outline) | listed

    def _mark_labels(self, outline: Outline) -> None:
        return None

    def _unmarked(self, files: Files) -> Outline:
        outline = self.filled_outline(files)
        take_positions(self.options.position, {self.file: outline.items()}, files)
        return outline

    def _key(self, label: str) -> SortKey:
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
        return self._check_order(before, outline) or self._check_positions(outline.items())

    def _check_order(self, before: Files, outline: Outline) -> str | None:
        runs = self._values(outline)
        count = sum(map(len, runs))
        if not (misplaced := self._misplaced(runs)):
            return None
        given = self._values(self.filled_outline(before))
        # A record that was repeated, or whose value was corrupted, may seem out of place.
        altered = (Counter(chain(*runs)) - Counter(chain(*given))).total()
        misplaced -= min(misplaced, altered, int(_MOST_EXCUSED * count))
        if reason := shortfall(count - misplaced, count, "stand in the order asked for"):
            return reason
        # Nine in ten may have been in order from the start.
        if misplaced > 1 and misplaced > (at_first := self._misplaced(given)) / 2:
            return f"{misplaced} of {at_first} misplaced records are still out of order"
        return None

    def _values(self, outline: Outline) -> list[list[str]]:
        """Of each run, without blanks, which may stand anywhere."""
        return [list(filter(None, map(self.label, run))) for run in outline.runs()]

    def _misplaced(self, runs: Sequence[Sequence[str]]) -> int:
        """By the way of ordering words that suits them best."""
        misplaced = []
        for collate in COLLATIONS:
            misplaced.append(sum(self._misplaced_in(run, collate) for run in runs))
            if not misplaced[-1]:
                break
        return min(misplaced)

    def _misplaced_in(self, run: Sequence[str], collate: Callable[[str], str]) -> int:
        keys = [(group, number, collate(text)) for group, number, text in map(self._key, run)]
        rising = sorted(set(keys), reverse=self.options.descending)
        ranks = {key: rank for rank, key in enumerate(rising)}
        return len(keys) - in_order(ranks[key] for key in keys)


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
