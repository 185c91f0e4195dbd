"""Amateur radio logs in ADIF's ADI form. A contact's fields bear ADIF's names in lower case."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from delegate52.documents.model import Record, Spelled, comment, opaque, written
from delegate52.documents.text import encode
from delegate52.domains.base import TextDomain

_TAG = re.compile(
    r"<(?:(?P<end>eo[hr])|(?P<name>\w[^<>:,{}\n]{0,80}):(?P<length>[0-9]{1,7})(?::(?P<type>\w))?)>",
    re.IGNORECASE,
)
_FIELD_END = re.compile(rf"\s{{0,80}}(?:{_TAG.pattern}|\Z)", re.IGNORECASE)
_UNCLOSED = "<EOR>"
_TIMES = ("time_on", "time_off")


class _Item(NamedTuple):
    """A field; the mark `<eoh>` or `<eor>`; or, without a name, text between fields."""

    name: str
    value: str
    line: int
    extras: Mapping[str, str] = {}


class HamRadio(TextDomain):
    name = "hamradio"

    def read(self, text: str, name: str) -> Sequence[Record]:
        records: list[Record] = []
        fields: dict[str, str] = {}
        remarks: list[Record] = []
        start = 0
        for item in _items(text):
            if item.name in fields:
                records.append(Record("contact", fields | {_UNCLOSED: "missing"}, remarks, start))
                fields, remarks = {}, []
            if not item.name:
                (remarks if fields else records).append(comment(item.value, item.line))
            elif item.name == "<eor>" and not fields:
                records.append(opaque(item.value, item.line))
            elif item.name in ("<eoh>", "<eor>"):
                kind = "header" if item.name == "<eoh>" else "contact"
                records.append(Record(kind, fields, remarks, start if fields else item.line))
                fields, remarks = {}, []
            else:
                start = start if fields else item.line
                fields[item.name] = item.value
                fields.update(item.extras)
        if fields:
            records.append(Record("contact", fields | {_UNCLOSED: "missing"}, remarks, start))
        return records

    def write(self, records: Sequence[Record], name: str) -> str:
        text = "".join(_write_record(record) + "\n" for record in records)
        # A file that begins with `<` is taken to have no header.
        return "\n" + text if records and records[0].kind == "header" else text

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "tags in lower case": _TAG.sub(lambda tag: tag[0].lower(), text),
            "a field on each line": re.sub(r" (?=<\w+:\d+>)", "\n", text),
            "times with seconds": re.sub(r"(?i)<time_on:4>(\d{4})", r"<TIME_ON:6>\g<1>00", text),
            "dates with their type": re.sub(r"(?i)<qso_date:8>", "<QSO_DATE:8:D>", text),
        }


def _items(text: str) -> Iterator[_Item]:
    position, line = 0, 1
    tag = _TAG.search(text)
    while True:
        between = text[position : tag.start() if tag else None]
        if between.strip():
            lines = enumerate(between.split("\n"), line)
            yield from (_Item("", part.strip(), at) for at, part in lines if part.strip())
        if not tag:
            return
        line += between.count("\n")
        following = _TAG.search(text, tag.end())
        if tag["end"]:
            yield _Item(tag[0].lower(), tag[0], line)
            position = tag.end()
        else:
            item = _read_field(text, tag, following.start() if following else len(text), line)
            yield item
            position = tag.end() + len(written(item.value))
            line += item.value.count("\n")
        overrun = following and following.start() < position
        tag = _TAG.search(text, position) if overrun else following


def _read_field(text: str, tag: re.Match[str], limit: int, line: int) -> _Item:
    """A length that runs into the next field is recorded as wrong, and spares that field."""
    name, length, start = tag["name"].lower(), int(tag["length"]), tag.end()
    value = text[start:limit].rstrip()
    extras = {}
    if length != len(value) and length not in _other_lengths(value):
        end = start + length
        if end <= limit or (_FIELD_END.match(text, end) and _within_record(text, start, end)):
            value = text[start:end]
        else:
            extras[f"{name}:length"] = str(length)
    if tag["type"] and name.startswith(("app_", "userdef")):
        extras[f"{name}:type"] = tag["type"].upper()
    if name in _TIMES and len(value) == 4:
        value = Spelled(value + "00", value)
    return _Item(name, value, line, extras)


def _within_record(text: str, start: int, end: int) -> bool:
    return end <= len(text) and not any(tag["end"] for tag in _TAG.finditer(text, start, end))


def _other_lengths(value: str) -> tuple[int, ...]:
    """Loggers count characters or bytes, and a line break as one or as two."""
    size, breaks = len(encode(value)), value.count("\n")
    return size, size + breaks, len(value) + breaks


def _write_record(record: Record) -> str:
    fields = record.fields
    if record.kind not in ("header", "contact"):
        return fields["text"]
    parts = []
    for name, value in fields.items():
        if ":" not in name and name != _UNCLOSED:
            length = fields.get(f"{name}:length", str(len(written(value))))
            tag = ":".join(filter(None, (name.upper(), length, fields.get(f"{name}:type"))))
            parts.append(f"<{tag}>{written(value)}")
    parts += [child.fields["text"] + "\n" for child in record.children]
    if record.kind == "header":
        return "\n".join([*parts, "<EOH>\n"])
    return " ".join(parts if _UNCLOSED in fields else [*parts, "<EOR>"])


DOMAIN = HamRadio()
