"""A document as a tree of typed records: the one shape that every domain is read into."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

FILE = "file"
COMMENT = "comment"
OPAQUE = "opaque"
"""Syntax that a parser does not know, or a broken record. Renderers write it back verbatim."""

MAX_DEPTH = 120


class Spelled(str):
    """A value in its canonical form that remembers how the source wrote it.

    The canonical form is compared. The written form is shown to people and rendered.
    """

    __slots__ = ("written",)
    written: str

    def __new__(cls, canonical: str, written: str) -> "Spelled":
        value = str.__new__(cls, canonical)
        value.written = written
        return value

    def __reduce__(self) -> tuple[type["Spelled"], tuple[str, str]]:
        return Spelled, (str(self), self.written)


def written(value: str) -> str:
    return value.written if isinstance(value, Spelled) else value


class Record(Struct, eq=False):
    """One thing in a document. The domain's spec says, by kind, how it is matched and weighed."""

    kind: str
    fields: dict[str, str]
    """All of its own meaning. Leave out what is absent or at the format's default."""
    children: Sequence["Record"] = ()
    line: int = 0
    """Where it starts in the source, from 1; 0 when it has no line."""
    label: str = ""
    """Its name in a report of damage, where the spec's template cannot make one."""
    links: Mapping[str, "Record"] | None = None
    """References that are compared by their target: a face's vertex, not its index."""
    style: Mapping[str, str] | None = None
    """Presentation that the renderer wants back. Never compared."""

    def with_fields(self, changes: Mapping[str, str]) -> "Record":
        return replace(self, fields={**self.fields, **changes})

    def with_children(self, children: Sequence["Record"]) -> "Record":
        return replace(self, children=children)

    def walk(self) -> Iterator["Record"]:
        """This record and all below it, in source order."""
        return _walk([self])


class Document(Struct, frozen=True):
    """The top-level records of each file, by file name."""

    files: Mapping[str, Sequence[Record]]

    def walk(self) -> Iterator[Record]:
        return _walk([record for records in self.files.values() for record in records][::-1])


def _walk(pending: list[Record]) -> Iterator[Record]:
    """From the end of `pending`."""
    while pending:
        record = pending.pop()
        yield record
        if record.children:
            pending += reversed(record.children)


def comment(text: str, line: int = 0) -> Record:
    """A comment, without its delimiters."""
    return Record(COMMENT, {"text": text}, line=line)


def opaque(text: str, line: int = 0) -> Record:
    return Record(OPAQUE, {"text": text}, line=line)
