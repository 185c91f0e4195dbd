"""Data blocks to CIF."""

from collections.abc import Iterable, Iterator, Sequence

from delegate52.documents.model import COMMENT, OPAQUE, Record, written
from delegate52.domains.crystal.tokens import spell

_TAG_WIDTH = 32


def write_blocks(records: Sequence[Record]) -> str:
    return "".join(f"{line}\n" for record in records for line in _lines(record))


def _lines(record: Record, tags: Sequence[str] = ()) -> Iterator[str]:
    fields = record.fields
    if record.kind == COMMENT:
        # A version mark such as `#\#CIF_1.1` must follow the hash at once.
        mark = "#" if fields["text"].startswith("\\") else "# "
        yield from (f"{mark}{line}".rstrip() for line in fields["text"].split("\n"))
    elif record.kind == OPAQUE:
        yield fields["text"]
    elif record.kind == "item":
        yield _joined([written(fields["tag"]).ljust(_TAG_WIDTH), spell(fields.get("value", "?"))])
    elif record.kind == "row":
        yield _joined(spell(fields.get(tag.lower(), "?")) for tag in tags)
    elif record.kind == "loop":
        yield from _loop(record)
    else:
        yield ("data_" if record.kind == "block" else "save_") + fields.get("name", "")
        for child in record.children:
            yield from _lines(child)
        if record.kind == "frame" and "end" not in fields:
            yield "save_"


def _loop(loop: Record) -> Iterator[str]:
    """A loop without rows is not CIF, and is left out."""
    spelled = {tag.lower(): tag for tag in (loop.style or {}).get("tags", "").split()}
    names = dict.fromkeys(name for row in loop.children if row.kind == "row" for name in row.fields)
    tags = [spelled.get(name, name) for name in names or spelled]
    if any(child.kind != COMMENT for child in loop.children):
        yield from tags if "keyword" in loop.fields else ["loop_", *tags]
    for child in loop.children:
        yield from _lines(child, tags)


def _joined(words: Iterable[str]) -> str:
    line = ""
    for word in words:
        if word.startswith("\n"):
            line = line.rstrip() + word
        else:
            line += word if not line or line.endswith("\n") else f" {word}"
    return line.strip("\n")
