"""Where an edit writes an item's position or label, and how the inverse finds it again."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import Literal

from msgspec.structs import replace

from delegate52.documents.files import Files
from delegate52.documents.model import COMMENT, Record, Spelled, comment, written
from delegate52.documents.text import decode, encode
from delegate52.tasks.transforms.base import Table
from delegate52.tasks.transforms.outline import Item
from delegate52.tasks.transforms.paths import path
from delegate52.tasks.transforms.spelling import slug

_GAP = r"[^\w\n]{0,40}?"
_LABEL = r"-?\w[^\n]{0,80}?"
_POSITION = r"[0-9]{1,9}(?:\.0+)?"  # a data frame writes 7 as 7.0
_NOTE_KINDS = (COMMENT, "note")

_Taken = tuple[Record | None, str | None]
"""What is left of a record, unless it was there only to hold the mark, and the mark's value."""


class Mark(Table, frozen=True, kw_only=True):
    place: Literal["comment", "heading", "field", "prefix", "suffix", "list"]
    """A comment above each item, or above each group; a new field or child; the start or end of
    a field that is there; or a file with a line `FILE: 3, 7, 9` of positions for each file."""
    text: str = "{}"
    """What is written, with `{}` for the value."""
    at: str = ""
    """The path of the field, or the name of the list."""
    first: bool = False
    """A new child stands before the others."""

    def files(self) -> tuple[str, ...]:
        return (self.at,) if self.place == "list" else ()

    def put(self, item: Item, value: str) -> None:
        text = self.text.replace("{}", value)
        if self.place == "comment":
            item.notes.append(comment(text))
        elif self.place == "heading":
            item.notes.insert(0, comment(text))
        elif self.place != "list":
            item.record = self._put_in(item.record, text, 0)

    def take(self, item: Item, value_pattern: str) -> str | None:
        """Remove the mark from the item, and give its value."""
        if self.place == "list":
            return None
        pattern = _pattern(self.text, self.place, value_pattern)
        if self.place not in ("comment", "heading"):
            record, value = self._take_from(item.record, pattern, 0)
            item.record = record or item.record
            return value
        item.notes, value = _take_note(item.notes, pattern)
        if value is None:  # some parsers hand a comment to the record that it stands by
            children, value = _take_note(item.record.children, pattern)
            item.record = item.record if value is None else item.record.with_children(children)
        return value

    def _put_in(self, record: Record, text: str, depth: int) -> Record:
        steps, field = path(self.at).steps, path(self.at).field
        if depth == len(steps):
            old = written(record.fields.get(field, ""))
            new = {"field": text, "prefix": text + old, "suffix": old + text}[self.place]
            return record.with_fields({field: new})
        children = list(record.children)
        at = next((at for at, child in enumerate(children) if steps[depth](child)), None)
        if at is None or (self.place == "field" and depth == len(steps) - 1):
            at = 0 if self.first else len(children)
            children.insert(at, steps[depth].new({}))
        children[at] = self._put_in(children[at], text, depth + 1)
        return record.with_children(children)

    def _take_from(self, record: Record, pattern: re.Pattern[str], depth: int) -> _Taken:
        steps = path(self.at).steps
        if depth == len(steps):
            return self._take_from_field(record, pattern)
        children = list(record.children)
        for at, child in enumerate(children):
            if not steps[depth](child):
                continue
            rest, value = self._take_from(child, pattern, depth + 1)
            if value is None:
                continue
            children[at : at + 1] = [rest] if rest else []
            if depth and not children and record.fields == steps[depth - 1].new({}).fields:
                return None, value
            return record.with_children(children), value
        return record, None

    def _take_from_field(self, record: Record, pattern: re.Pattern[str]) -> _Taken:
        place = path(self.at)
        name = next((n for n in record.fields if n.lower() == place.field.lower()), place.field)
        text = written(record.fields.get(name, ""))
        found = pattern.search(text)
        if not found:
            is_blank_mark = self.place == "field" and not text
            return (_without(record, name) if is_blank_mark else record), None
        if self.place != "field":
            return record.with_fields({name: _unmarked(record.fields[name], pattern)}), found[1]
        return (None if place.steps else _without(record, name)), found[1]


def put_positions(mark: Mark | None, parts: Mapping[str, Sequence[Item]]) -> dict[str, bytes]:
    """Mark the items of each file, and give the list of positions if there is to be one."""
    if mark is None:
        return {}
    for items in parts.values():
        for item in items:
            mark.put(item, str(item.position))
    lines = (
        f"{name}: {', '.join(str(i.position) for i in items)}\n" for name, items in parts.items()
    )
    return dict.fromkeys(mark.files(), encode("".join(lines)))


def take_positions(mark: Mark | None, parts: Mapping[str, Sequence[Item]], files: Files) -> None:
    if mark is None:
        return
    listed = _read_list(decode(files.get(mark.at, b""))) if mark.place == "list" else {}
    for name, items in parts.items():
        own = listed.get(slug(name), []) if len(parts) > 1 else [*chain(*listed.values())]
        for at, item in enumerate(items):
            found = own[at] if at < len(own) else mark.take(item, _POSITION)
            item.position = int(float(found)) if found else None


def put_labels(mark: Mark, runs: Sequence[Sequence[Item]]) -> None:
    for run in runs:
        previous = None
        for item in run:
            is_under_its_heading = mark.place == "heading" and item.label == previous
            if item.label and not is_under_its_heading:
                mark.put(item, item.label)
            previous = item.label


def take_labels(mark: Mark, items: Sequence[Item]) -> None:
    current = None
    for item in items:
        item.label = mark.take(item, _LABEL)
        if mark.place == "heading":
            # An empty group leaves its heading above the next one.
            while item.label and (later := mark.take(item, _LABEL)):
                item.label = later
            current = item.label = item.label or current


def _unmarked(value: str, pattern: re.Pattern[str]) -> str:
    """Keeps the canonical form too, by which the answer key knows an item."""
    canonical, found = pattern.subn("", value, count=1)
    text = pattern.sub("", written(value), count=1)
    return Spelled(canonical, text) if found and canonical != text else text


def _without(record: Record, field: str) -> Record:
    return replace(record, fields={n: v for n, v in record.fields.items() if n != field})


def _take_note(
    notes: Sequence[Record], pattern: re.Pattern[str]
) -> tuple[list[Record], str | None]:
    for at, note in enumerate(notes):
        text = written(note.fields.get("text", "")) if note.kind in _NOTE_KINDS else ""
        if found := pattern.search(text):
            rest = pattern.sub("", text, count=1).strip("\n")
            kept = [note.with_fields({"text": rest})] if rest.strip() else []
            return [*notes[:at], *kept, *notes[at + 1 :]], found[1]
    return list(notes), None


@lru_cache(maxsize=256)
def _pattern(text: str, place: str, value: str) -> re.Pattern[str]:
    """Any letter case and spacing; in a note of its own, any punctuation around its words."""
    head, _, tail = text.partition("{}")
    words = re.findall(r"\w+", head + " " + tail)
    if place in ("prefix", "suffix") or (place != "field" and not words):
        head, tail = (r"\s*".join(map(re.escape, "".join(part.split()))) for part in (head, tail))
        start = r"\s*" if place == "suffix" else r"\A\s*"
        end = r"\s*" if place == "prefix" else r"\s*\Z"
        return re.compile(rf"{start}{head}\s*({value})\s*{tail}{end}", re.IGNORECASE)
    head, tail = (
        "".join(word + _GAP for word in re.findall(r"\w+", part)) for part in (head, tail)
    )
    return re.compile(rf"^{_GAP}{head}({value}){_GAP}{tail}$\n?", re.IGNORECASE | re.MULTILINE)


def _read_list(text: str) -> dict[str, list[str]]:
    """A line without a name goes on with the file named last."""
    listed: dict[str, list[str]] = {}
    name = ""
    for line in text.split("\n"):
        label, colon, numbers = line.rpartition(":")
        name = slug(label) if colon else name
        if not re.search(r"[^\W\d]", numbers):
            listed.setdefault(name, []).extend(re.findall(_POSITION, numbers))
    return listed
