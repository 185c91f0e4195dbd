"""iCalendar components as records.

A property is a field under its name in lower case, and a parameter one under `name;parameter`.
A property that may occur several times is a child record.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from delegate52.documents.model import COMMENT, OPAQUE, Record, opaque, written
from delegate52.domains.calendar.properties import (
    Property,
    read_property,
    read_value,
    write_property,
)
from delegate52.domains.shapes.sourcecode import check_depth

_KINDS = {
    "VCALENDAR": "calendar",
    "VEVENT": "event",
    "VTODO": "todo",
    "VJOURNAL": "journal",
    "VFREEBUSY": "free time",
    "VTIMEZONE": "time zone",
    "VALARM": "alarm",
    "STANDARD": "standard time",
    "DAYLIGHT": "daylight time",
}
_NAMES = {kind: name for name, kind in _KINDS.items()}
_CALENDAR_MEMBERS = {"VEVENT", "VTODO", "VJOURNAL", "VFREEBUSY", "VTIMEZONE"}
_DATE_LISTS = {"exdate", "rdate", "freebusy"}
_REPEATABLE = {"attach", "attendee", "comment", "contact", "related-to", "categories", *_DATE_LISTS}
_SELDOM_REPEATED = ("x-", "resources", "request-status", "conference", "image")
_UNCLOSED = "END line"
_UNFOLDED_LINE = re.compile(r".*(?:\n[ \t].*)*")
_FOLD = re.compile(r"\n[ \t]")
_LINE_BYTES = 75


def read_components(text: str) -> list[Record]:
    reader = _Reader()
    number, position = 1, 0
    for found in _UNFOLDED_LINE.finditer(text):
        if line := found[0]:
            number += text.count("\n", position, found.start())
            position = found.start()
            reader.feed((_FOLD.sub("", line) if "\n" in line else line).strip(), number)
    reader.abandon(0)
    return reader.children[0]


class _Reader:
    def __init__(self) -> None:
        self.children: list[list[Record]] = [[]]
        """Of the file, then of each open component."""
        self._names: list[str] = []
        self._fields: list[dict[str, str]] = []
        self._categories: list[list[str]] = []
        """One list, on however many lines it is written."""
        self._repeated: list[set[str]] = []

    def feed(self, line: str, number: int) -> None:
        found = read_property(line)
        if found and found.name in ("begin", "end"):
            understood = not found.parameters and self._delimit(found, number)
        else:
            understood = bool(found and self._names)
            if found and understood:
                self._add(found, number)
        if line and not understood:
            self.children[-1].append(opaque(line, number))

    def abandon(self, depth: int) -> None:
        """Close the components below `depth`, whose END never came."""
        while len(self._names) > depth:
            self._close()[_UNCLOSED] = "missing"

    def _close(self) -> dict[str, str]:
        self._names.pop()
        self._repeated.pop()
        self.children.pop()
        fields = self._fields.pop()
        if categories := self._categories.pop():
            fields["categories"] = read_value("categories", ",".join(categories))
        return fields

    def _delimit(self, found: Property, number: int) -> bool:
        name = found.value.upper()
        if found.name == "begin":
            self._open(name, number)
        elif name in self._names:
            self.abandon(self._names.index(name) + 1)
            self._close()
        else:
            return False
        return True

    def _open(self, name: str, number: int) -> None:
        if name in self._names:
            self.abandon(self._names.index(name))
        elif name in _CALENDAR_MEMBERS:
            self.abandon(int(self._names[:1] == ["VCALENDAR"]))
        check_depth(len(self._names))
        fields = {} if name in _KINDS else {"BEGIN": name}
        children: list[Record] = []
        self.children[-1].append(Record(_KINDS.get(name, "component"), fields, children, number))
        self.children.append(children)
        self._names.append(name)
        self._fields.append(fields)
        self._categories.append([])
        self._repeated.append(set())

    def _add(self, found: Property, number: int) -> None:
        name, value, parameters = found
        fields = self._fields[-1]
        if name in fields and name.startswith(_SELDOM_REPEATED):
            self._set_apart(name, number)
        if name == "categories" and not parameters:
            self._categories[-1].append(written(value))
        elif name in fields or name in _REPEATABLE or name in self._repeated[-1]:
            given = {f";{key}": setting for key, setting in parameters.items()}
            self.children[-1] += [
                Record("property", {"name": name, "value": each, **given}, line=number)
                for each in (value.split(",") if name in _DATE_LISTS else [value])
            ]
        else:
            fields[name] = value
            for key, setting in parameters.items():
                fields[f"{name};{key}"] = setting

    def _set_apart(self, name: str, number: int) -> None:
        """A property that comes again joins its namesakes as a child, so their order is free."""
        fields = self._fields[-1]
        keys = [key for key in fields if key.startswith(f"{name};")]
        parameters = {key.removeprefix(f"{name};"): fields.pop(key) for key in keys}
        self._repeated[-1].add(name)
        self._add(Property(name, fields.pop(name), parameters), number)


def write_components(records: Sequence[Record]) -> str:
    return "".join(_fold(line) + "\n" for record in records for line in _lines(record))


def _lines(record: Record) -> Iterator[str]:
    if record.kind in (OPAQUE, COMMENT):
        text = record.fields["text"]
        yield text if record.kind == OPAQUE else write_property("comment", text, {})
        return
    values: dict[str, str] = {}
    parameters: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for field, value in record.fields.items():
        owner, is_parameter, key = field.partition(";")
        (parameters[owner] if is_parameter else values)[key or owner] = value
    if record.kind == "property":
        yield write_property(values["name"], values["value"], parameters[""])
        return
    name = values.pop("BEGIN", _NAMES.get(record.kind, ""))
    unclosed = values.pop(_UNCLOSED, None)
    yield f"BEGIN:{name}"
    yield from (write_property(key, value, parameters[key]) for key, value in values.items())
    for child in sorted(record.children, key=lambda child: child.kind != "property"):
        yield from _lines(child)
    if not unclosed:
        yield f"END:{name}"


def _fold(line: str) -> str:
    if len(line) <= _LINE_BYTES and line.isascii():
        return line
    folded, used = [], 0
    for character in line:
        size = len(character.encode(errors="surrogatepass"))
        if used + size > _LINE_BYTES:
            folded.append("\n ")
            used = 1
        folded.append(character)
        used += size
    return "".join(folded)
