"""Edits that treat a Dockerfile's stage and its instructions as one item."""

from collections.abc import Sequence

from delegate52.documents.model import COMMENT, Record
from delegate52.tasks.transforms.outline import unnested
from delegate52.tasks.transforms.split import Split


class SplitStages(Split):
    def parse(self, content: bytes, name: str | None = None) -> Sequence[Record]:
        nested: list[Record] = []
        comments: list[Record] = []
        for record in super().parse(content, name):
            if record.kind == COMMENT:
                comments.append(record)
                continue
            if record.kind != "stage" and nested and nested[-1].kind == "stage":
                nested[-1] = nested[-1].with_children([*nested[-1].children, *comments, record])
            else:
                nested += [*comments, record]
            comments = []
        return nested + comments

    def render(self, records: Sequence[Record], name: str | None = None) -> bytes:
        return super().render(unnested(records), name)


TRANSFORMS = {"split-stages": SplitStages}
