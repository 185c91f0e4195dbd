"""An event may give its end or its duration (RFC 5545, 3.6.1). Either stands for the other."""

import re
from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta

from msgspec.structs import replace

from delegate52.documents.model import Document, Record
from delegate52.documents.surgery import rewrite

_LENGTH = re.compile(r"P(\d+)DT(\d+)S")
_ENDING = ("dtend", "duration")
_CLOCKS_CHANGE_BEFORE = 4  # o'clock


def with_original_ends(original: Document, candidate: Document) -> Document:
    """The candidate, with each event that ends when it did saying so as the original does."""
    sources = {_identity(event): event.fields for event in _events(original)}
    restated = {
        event: {name: value for name, value in event.fields.items() if not name.startswith(_ENDING)}
        | {name: value for name, value in source.items() if name.startswith(_ENDING)}
        for event in _events(candidate)
        if (source := sources.get(_identity(event)))
        and ("dtend" in source) != ("dtend" in event.fields)
        and (end := _end(source))
        and end == _end(event.fields)
    }
    if not restated:
        return candidate
    return rewrite(candidate, lambda r: [replace(r, fields=restated[r]) if r in restated else r])


def _events(document: Document) -> Iterator[Record]:
    calendars = (record for records in document.files.values() for record in records)
    return (member for each in calendars for member in each.children if member.kind == "event")


def _identity(event: Record) -> tuple[str | None, ...]:
    return tuple(map(event.fields.get, ("uid", "recurrence-id", "dtstart")))


def _end(fields: Mapping[str, str]) -> tuple[str, dict[str, str]] | None:
    """Its value and parameters. None where a change of the clocks could shift it."""
    if "dtend" in fields:
        return None if "duration" in fields else (fields["dtend"], _parameters(fields, "dtend"))
    length = _LENGTH.fullmatch(fields.get("duration", ""))
    if not length or _parameters(fields, "duration"):
        return None
    given, days, seconds = fields.get("dtstart", ""), int(length[1]), int(length[2])
    form = "%Y%m%d" + "T%H%M%S" * ("T" in given) + "Z" * given.endswith("Z")
    try:
        last_day = datetime.strptime(given, form) + timedelta(days)
        end = last_day + timedelta(seconds=seconds)
    except (ValueError, OverflowError):
        return None
    spans_the_small_hours = last_day.hour < _CLOCKS_CHANGE_BEFORE or end.date() != last_day.date()
    if seconds and ("T" not in given or ("dtstart;tzid" in fields and spans_the_small_hours)):
        return None
    return end.strftime(form), _parameters(fields, "dtstart")


def _parameters(fields: Mapping[str, str], name: str) -> dict[str, str]:
    prefix = f"{name};"
    return {key.removeprefix(prefix): v for key, v in fields.items() if key.startswith(prefix)}
