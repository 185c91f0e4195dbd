"""The base of the families that label items: by a rule, or by judgment against a key."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Any, TypeVar

from rapidfuzz import fuzz, process

from delegate52.documents.model import written
from delegate52.documents.numbers import NUMBER
from delegate52.documents.text import encode
from delegate52.tasks.transforms.evidence import agreement, shortfall
from delegate52.tasks.transforms.items import ItemOptions, ItemTransform, read
from delegate52.tasks.transforms.outline import Item
from delegate52.tasks.transforms.paths import all_values
from delegate52.tasks.transforms.spelling import meant_label, slug

_IDENTITY_LENGTH = 48
_LEAST_LIKENESS = 70
_MOST_LOOKED_UP = 40
_MOST_SEARCHED = 200
_MOST_ALIKE = 7
_COMPARED_LENGTH = 400


class LabelOptions(ItemOptions, frozen=True, kw_only=True):
    by: str = ""
    """What an item's label is read from: see `items.read`. Without it, it is a judgment."""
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


LabelOptionsT = TypeVar("LabelOptionsT", bound=LabelOptions)


class LabelTransform(ItemTransform[LabelOptionsT]):
    def label(self, item: Item) -> str:
        """The right label, of a damaged item too; where the key has none, a fixed guess."""
        if self.options.by:
            return self._computed(item)
        identity = self._identity(item)
        if identity in self.key:
            return self.key[identity]
        if 0 < len(self.key) <= _MOST_SEARCHED and (label := self._label_of_nearest(item)):
            return label
        guesses = self.options.labels or sorted(set(self.key.values())) or ("first", "second")
        return guesses[hashlib.sha256(encode(identity)).digest()[0] % len(guesses)]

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
            answers = _as_meant([(self._computed(item), label) for item, label in labelled])
            right = sum(a == b for a, b in answers)
            return shortfall(right, len(labelled), "have the label that the instruction defines")
        if not self.key:
            alike = len(labelled) > _MOST_ALIKE and len({label for _, label in labelled}) == 1
            return "all records have the same label" if alike else None
        return agreement(_as_meant(self._answers(labelled))) or self._check_choices(labelled)

    def _check_choices(self, labelled: Sequence[tuple[Item, str]]) -> str | None:
        """A label such as `rest`, which the instruction does not offer, is no judgment."""
        if not self.options.labels:
            return None
        choices = {slug(label) for label in {*self.options.labels, *self.key.values()}}
        given = Counter(label for _, label in labelled)
        chosen = sum(given[label] for label in given if meant_label(label, choices) in choices)
        return shortfall(chosen, len(labelled), "have one of the labels asked for")

    def _answers(self, labelled: Sequence[tuple[Item, str]]) -> list[tuple[str, str]]:
        """The key's label beside each given one. Altering the items does not switch the key off."""
        keyed = [(self.key.get(self._identity(item)), item, label) for item, label in labelled]
        answers = [(right, label) for right, _, label in keyed if right]
        unknown = [(item, label) for right, item, label in keyed if not right]
        if len(unknown) <= len(answers):
            return answers
        sample = unknown[:: 1 + len(unknown) // _MOST_LOOKED_UP]
        likely = ((self._label_of_nearest(item), label) for item, label in sample)
        return answers + [(right, label) for right, label in likely if right]

    def _label_of_nearest(self, item: Item) -> str | None:
        texts, rights = self._originals
        like = process.extractOne(
            _wording(item), texts, scorer=fuzz.ratio, score_cutoff=_LEAST_LIKENESS
        )
        return rights[like[2]] if like else None

    @cached_property
    def _originals(self) -> tuple[list[str], list[str | None]]:
        """The text of each of the original's items, and its label in the key."""
        items = self.original_outline().items()
        texts = [_wording(item) for item in items]
        return texts, [self.key.get(self._identity(item)) for item in items]

    def _computed(self, item: Item) -> str:
        options = self.options
        first = next(iter(read(item, options.by)), "")
        value = written(first)
        if options.pattern:
            found = re.search(options.pattern, value)
            value = found[1 if found.re.groups else 0] if found else ""
        if options.bands:
            number = NUMBER.search(value if options.pattern else str(first))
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
        mark = hashlib.sha256(encode(text)).hexdigest()[:8]
        return f"{text[:_IDENTITY_LENGTH]}… {mark}"


def _wording(item: Item) -> str:
    return " ".join(all_values(item.record))[:_COMPARED_LENGTH]


def _as_meant(answers: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    """Pairs of a right label and a given slug, both as the right labels' slugs."""
    known = {right: slug(right) for right, _ in answers}
    meant = {given: meant_label(given, known.values()) for given in {b for _, b in answers}}
    return [(known[right], meant[given]) for right, given in answers]


def _band(number: float, bands: dict[str, float]) -> str:
    return next((name for name, bound in bands.items() if number < bound), "")
