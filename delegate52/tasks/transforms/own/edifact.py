"""Line items that change places in a message are numbered afresh, as receivers demand."""

from itertools import count
from typing import Any

from delegate52.documents.files import Files
from delegate52.documents.model import Document, Record
from delegate52.documents.surgery import rewrite
from delegate52.tasks.transforms.base import Transform
from delegate52.tasks.transforms.sort import Group, Sort
from delegate52.tasks.transforms.split import Split


class _Renumbering(Transform[Any]):
    def forward(self, files: Files) -> Files:
        return self._renumbered(super().forward(files))

    def backward(self, files: Files) -> Files:
        return self._renumbered(super().backward(files))

    def _renumbered(self, files: Files) -> Files:
        return {name: self._renumber(content) for name, content in files.items()}

    def _renumber(self, content: bytes) -> bytes:
        numbers = count(1)

        def change(record: Record) -> list[Record]:
            is_line = record.kind == "line item"
            return [record.with_fields({"number": str(next(numbers))}) if is_line else record]

        return self.render(rewrite(Document({"": self.parse(content)}), change).files[""])


class GroupLines(_Renumbering, Group):
    pass


class SortLines(_Renumbering, Sort):
    pass


class SplitLines(_Renumbering, Split):
    pass


TRANSFORMS = {"group-lines": GroupLines, "sort-lines": SortLines, "split-lines": SplitLines}
