"""Families that move whole sections, which Markdown and Word hold as a flat run of blocks."""

from collections.abc import Iterator, Sequence

from delegate52.documents.model import COMMENT, Record
from delegate52.domains.markdown import blocks
from delegate52.tasks.transforms.base import OptionsT, Transform
from delegate52.tasks.transforms.sort import Group, GroupOptions
from delegate52.tasks.transforms.split import Split, SplitOptions

SECTION = "section"


class _Sectioned(Transform[OptionsT]):
    """Its items are `section`s: the fields of a heading, and all that stands under it."""

    def parse(self, content: bytes, name: str | None = None) -> Sequence[Record]:
        return _nested(super().parse(content, name))

    def render(self, records: Sequence[Record], name: str | None = None) -> bytes:
        return super().render(list(_flat(records)), name)


class SplitSections(_Sectioned[SplitOptions], Split):
    pass


class GroupSections(_Sectioned[GroupOptions], Group):
    pass


def _nested(records: Sequence[Record]) -> list[Record]:
    """A comment above a heading stands beside its section, and footnotes outside all of them."""
    top: list[Record] = []
    opened = [(0, top)]
    comments: list[Record] = []
    footnotes: list[Record] = []
    for record in records:
        if blocks.NOTE in blocks.nesting(record):
            footnotes.append(record)
        elif record.kind == COMMENT:
            comments.append(record)
        elif record.kind == blocks.HEADING:
            level = blocks.number_field(record, "level", 1)
            opened = [(depth, held) for depth, held in opened if depth < level]
            body: list[Record] = []
            opened[-1][1].extend([*comments, Record(SECTION, record.fields, body, record.line)])
            opened.append((level, body))
            comments = []
        else:
            opened[-1][1].extend([*comments, record])
            comments = []
    opened[-1][1].extend(comments)
    return top + footnotes


def _flat(records: Sequence[Record]) -> Iterator[Record]:
    for record in records:
        if record.kind == SECTION:
            yield Record(blocks.HEADING, record.fields)
            yield from _flat(record.children)
        else:
            yield record


TRANSFORMS = {"split-sections": SplitSections, "group-sections": GroupSections}
