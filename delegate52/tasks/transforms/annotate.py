"""Annotate and strip: each item gets a label where it stands."""

from delegate52.documents.files import Files
from delegate52.tasks.transforms.labels import LabelOptions, LabelTransform
from delegate52.tasks.transforms.marks import Mark, put_labels, take_labels
from delegate52.tasks.transforms.outline import Outline


class AnnotateOptions(LabelOptions, frozen=True, kw_only=True):
    label: Mark


class Annotate(LabelTransform[AnnotateOptions]):
    family = "annotate"
    options_type = AnnotateOptions

    def forward(self, files: Files) -> Files:
        return self._annotate(files, count=None)

    def token_effort(self, files: Files) -> Files:
        return self._annotate(files, count=1)

    def backward(self, files: Files) -> Files:
        return self.saved(self._unmarked(files))

    def check(self, before: Files, after: Files) -> str | None:
        return self.check_labels(self._unmarked(after).items())

    def _annotate(self, files: Files, count: int | None) -> Files:
        outline = self.filled_outline(files)
        for item in outline.items()[:count]:
            item.label = self.label(item)
        put_labels(self.options.label, outline.runs())
        return self.saved(outline)

    def _unmarked(self, files: Files) -> Outline:
        outline = self.filled_outline(files)
        take_labels(self.options.label, outline.items())
        return outline
