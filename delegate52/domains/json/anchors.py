"""The name of a YAML anchor means nothing, and programs choose their own as they save."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from delegate52.documents.model import COMMENT, Record

_Path: TypeAlias = tuple[str | int, ...]


def with_original_anchors(
    original: Sequence[Record], candidate: Sequence[Record]
) -> Sequence[Record]:
    """The candidate, with each anchor and its aliases named as the original names that value."""
    ours = dict(_anchors(original, ()))
    if not ours:
        return candidate
    theirs = dict(_anchors(candidate, ()))
    uses = Counter([*ours.values(), *theirs.values()])
    parts = (part.fields for record in candidate for part in record.walk())
    # An alias that still has the old name refers to nothing now, and must not pass for whole.
    cited = {fields["value"] for fields in parts if fields.get("type") == "alias"}
    renames = {
        name: ours[path]
        for path, name in theirs.items()
        if path in ours and uses[name] == uses[ours[path]] == 1 and ours[path] not in cited
    }
    return [_renamed(record, renames) for record in candidate] if renames else candidate


def _anchors(records: Sequence[Record], above: _Path) -> Iterator[tuple[_Path, str]]:
    for at, record in enumerate(record for record in records if record.kind != COMMENT):
        if "anchor" in record.fields or record.children:
            path = (*above, record.fields.get("key", at))
            if "anchor" in record.fields:
                yield path, record.fields["anchor"]
            yield from _anchors(record.children, path)


def _renamed(record: Record, renames: dict[str, str]) -> Record:
    field = "value" if record.fields.get("type") == "alias" else "anchor"
    if (name := record.fields.get(field, "")) in renames:
        record = record.with_fields({field: renames[name]})
    return record.with_children([_renamed(child, renames) for child in record.children])
