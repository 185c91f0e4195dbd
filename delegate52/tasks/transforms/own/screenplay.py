"""Edits that move whole scenes."""

from collections.abc import Sequence

from delegate52.documents.model import Record
from delegate52.domains.screenplay.reader import SCENE, SECTION
from delegate52.tasks.transforms.outline import unnested
from delegate52.tasks.transforms.sort import Sort


class SortScenes(Sort):
    """A scene heading takes along all that follows it, up to the next heading or section."""

    def parse(self, content: bytes, name: str | None = None) -> Sequence[Record]:
        records: list[Record] = []
        for record in super().parse(content, name):
            if records and records[-1].kind == SCENE and record.kind not in (SCENE, SECTION):
                records[-1] = records[-1].with_children([*records[-1].children, record])
            else:
                records.append(record)
        return records

    def render(self, records: Sequence[Record], name: str | None = None) -> bytes:
        return super().render(unnested(records), name)


TRANSFORMS = {"sort-scenes": SortScenes}
