"""Split and merge: each label's items go to a file of their own, inside a copy of the frame."""

import re
from collections.abc import Callable
from contextlib import suppress

from delegate52.documents.files import Files
from delegate52.errors import UnreadableError
from delegate52.tasks.transforms.base import NotInFormError
from delegate52.tasks.transforms.evidence import shortfall
from delegate52.tasks.transforms.labels import LabelOptions, LabelTransform
from delegate52.tasks.transforms.marks import Mark, put_positions, take_positions
from delegate52.tasks.transforms.outline import Item, Outline, restore_order
from delegate52.tasks.transforms.spelling import plain_name, slug


class SplitOptions(LabelOptions, frozen=True, kw_only=True):
    into: str
    """The name of each part, with `{}` for its label."""
    position: Mark | None = None
    """None only where the items' order means nothing."""


class Split(LabelTransform[SplitOptions]):
    family = "split"
    options_type = SplitOptions

    def outputs(self) -> tuple[str, ...]:
        mark = self.options.position
        return (*self.record_files(), *(mark.files() if mark else ()))

    def record_files(self) -> tuple[str, ...]:
        return (self.options.into.replace("{}", "*"),)

    def forward(self, files: Files) -> Files:
        return self._split(files, lambda item, _: self.label(item))

    def token_effort(self, files: Files) -> Files:
        return self._split(files, lambda item, at: "rest" if at else self.label(item))

    def backward(self, files: Files) -> Files:
        # The fullest frame first, so that the others add to it as little as they can.
        parts = sorted(self._parts(files), key=Outline.frame_size, reverse=True)
        for part in parts[1:]:
            parts[0].absorb(part)
        restore_order(parts[0].slots)
        return self.saved(parts[0])

    def check(self, before: Files, after: Files) -> str | None:
        items = [item for part in self._parts(after) for item in part.items()]
        placed = sum(item.position is not None or not self.options.position for item in items)
        return self.check_labels(items) or shortfall(placed, len(items), "have their position")

    def _split(self, files: Files, label: Callable[[Item, int], str]) -> Files:
        items = self.filled_outline(files).items()
        names = [self.options.into.replace("{}", _safe(label(i, at))) for at, i in enumerate(items)]
        parts = {name: self.outline(files[self.file]) for name in sorted(set(names))}
        for name, part in parts.items():
            for position, item in enumerate(part.items(), 1):
                item.position = position
            for run in part.runs():
                run[:] = [item for item in run if names[(item.position or 0) - 1] == name]
        listed = put_positions(self.options.position, {n: p.items() for n, p in parts.items()})
        return {name: self.render(part.records()) for name, part in parts.items()} | listed

    def _parts(self, files: Files) -> list[Outline]:
        parts = {}
        for name in sorted(files.keys() - set(self.outputs()[1:])):
            with suppress(UnreadableError):  # one broken part costs its own records only
                parts[name] = self.outline(files[name])
        items = {name: part.items() for name, part in parts.items()}
        if not any(items.values()):
            raise NotInFormError(f"no file {self.outputs()[0]} holds the records")
        take_positions(self.options.position, items, files)
        for name, held in items.items():
            for item in held:
                item.label = self._label_in(name)
        return list(parts.values())

    def _label_in(self, name: str) -> str:
        """Whatever the folder, the letter case and the sign between words."""
        head, _, tail = plain_name(self.options.into).partition("{}")
        return plain_name(name).removeprefix(head).removesuffix(tail)


def _safe(label: str) -> str:
    return re.sub(r"[^\w.-]+", "-", slug(label))
