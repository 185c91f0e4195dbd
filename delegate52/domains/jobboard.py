"""A board of job postings in plain text: each a headline, then `Label: value` lines."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from decimal import Decimal

from delegate52.documents.model import Record, Spelled, written
from delegate52.domains.base import TextDomain
from delegate52.domains.shapes import outline
from delegate52.domains.shapes.columns import field_names
from delegate52.domains.shapes.outline import BULLET, PARAGRAPH, TITLE, shown
from delegate52.domains.shapes.prose import Line, blocks, indent_of, numbered, passage, unwrap

POSTING = "posting"
_HEADLINE = re.compile(r"(?:#{1,6} )?\[([^\[\]\s]{1,40})\](?:\s+(.*))?")
_SIGNS_OF_A_POSTING = {"title", "job title", "company", "employer", "salary"}
_PAY = re.compile(r"(?<![\d.,])(\d{1,3}(?:,\d{3}){1,4}|\d{1,12})(\.\d{1,4})?([kK]\b)?(?![\d,.])")
_PERIOD = re.compile(r" ?(?:/ ?|\bper |\ban? )(year|yr|annum|hour|hr|month|mo|week|wk|day)\b")
_PERIODS = {"yr": "year", "annum": "year", "hr": "hour", "mo": "month", "wk": "week"}
_DATE_FORMATS = ("%Y/%m/%d", "%B %d, %Y", "%b %d, %Y", "%d %B %Y", "%d %b %Y")

_Entry = tuple[int, str, str]
"""A line number, a label (empty for free text) and a value."""


class JobBoard(TextDomain):
    name = "jobboard"

    def read(self, text: str, name: str) -> Sequence[Record]:
        records: list[Record] = []
        for entries in _stretches(text):
            records += _records(entries, first=not records)
        return outline.under_sections(records)

    def write(self, records: Sequence[Record], name: str) -> str:
        return outline.spaced(map(_piece, outline.in_reading_order(records)))

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "no thousands separator": re.sub(r"(?m)^(Salary: \D\d+),(\d{3})", r"\1\2", text),
            "pay per year": re.sub(r"(?m)^(Salary: .*)/year$", r"\1 per year", text),
            "labels in capitals": re.sub(r"(?m)^Company:", "COMPANY:", text),
            "other rules": re.sub(r"(?m)^---$", "=" * 30, text),
            "skills in another order": re.sub(r"(?m)^(Skills: )(\w+), (\w+),", r"\1\3, \2,", text),
        }


def _stretches(text: str) -> Iterator[list[_Entry]]:
    """A posting runs on over blank lines, up to a rule, a heading or the next posting."""
    lines = numbered(text)
    ruled = {at + 1 for at, line in lines if outline.is_rule(line)}
    for at, line in lines:
        if at in ruled and not line.strip():
            ruled.add(at + 1)
    current: list[_Entry] = []
    for block in blocks((at, "" if outline.is_rule(line) else line) for at, line in lines):
        for entries in _entries(block):
            at, label, value = entries[0]
            fenced = at in ruled or (not label and outline.marked_heading(value))
            if current and (fenced or not _is_posting(current[:12]) or _opens(entries, current)):
                yield current
                current = []
            current += entries
    if current:
        yield current


def _entries(block: Sequence[Line]) -> Iterator[list[_Entry]]:
    """Wrapped lines are joined, and a headline starts a new list."""
    found: list[tuple[int, str, list[str]]] = []
    margin, closed = 0, True
    for at, raw in block:
        line = raw.strip()
        headline = _HEADLINE.fullmatch(line) or outline.marked_heading(line)
        if headline and found:
            yield [(at, label, unwrap(words)) for at, label, words in found]
            found = []
        bullet = BULLET.match(line)
        pair = None if headline else outline.labelled(line[bullet.end() :] if bullet else line)
        hanging = not closed and found[-1][1] and indent_of(raw) > margin if found else False
        if pair and not hanging and not (pair[0].islower() and " " in pair[0]):
            found.append((at, pair[0], [pair[1]]))
        elif closed or headline:
            found.append((at, "", [line]))
        else:
            found[-1][2].append(line)
            continue
        margin, closed = indent_of(raw), bool(headline)
    yield [(at, label, unwrap(words)) for at, label, words in found]


def _is_posting(entries: Sequence[_Entry]) -> bool:
    _, label, value = entries[0]
    headline = not label and _HEADLINE.fullmatch(value)
    return bool(headline) or any(label.lower() in _SIGNS_OF_A_POSTING for _, label, _ in entries)


def _opens(entries: Sequence[_Entry], current: Sequence[_Entry]) -> bool:
    """Labels after a blank line belong to the posting above, unless it has them already."""
    if not _is_posting(entries):
        return False
    labels = {label.lower() for _, label, _ in entries} & _SIGNS_OF_A_POSTING
    repeated = any(label.lower() in labels for _, label, _ in current[:40])
    return repeated or not entries[0][1] or "title" in labels


def _records(entries: Sequence[_Entry], first: bool) -> Iterator[Record]:
    if _is_posting(entries):
        yield _posting(entries)
        return
    for at, label, value in entries:
        heading = outline.marked_heading(value)
        if label:
            yield outline.detail(label, value, at)
        elif first and (not heading or heading[0] == 1):
            yield outline.text_record(TITLE, heading[1] if heading else value, at)
        elif heading:
            yield outline.section(heading[1], at, heading[0])
        else:
            yield outline.text_record(PARAGRAPH, value, at)
        first = False


def _posting(entries: Sequence[_Entry]) -> Record:
    at, label, headline = entries[0]
    pairs: list[tuple[str, str]] = []
    if not label:
        heading = outline.marked_heading(headline)
        found = _HEADLINE.fullmatch(heading[1] if heading else headline)
        named = found.groups("") if found else ("", heading[1] if heading else headline)
        pairs = [(name, value) for name, value in zip(("id", "title"), named, strict=True) if value]
    pairs += [(label or "Description", value) for _, label, value in entries[not label :]]
    names = field_names(label.lower() for label, _ in pairs)
    fields = {name: _value(name, value) for name, (_, value) in zip(names, pairs, strict=True)}
    labels = {name: label for name, (label, _) in zip(names, pairs, strict=True)}
    return Record(POSTING, fields, line=at, style=labels)


def _value(name: str, text: str) -> str:
    if name in ("salary", "pay"):
        pay = _PERIOD.sub(lambda found: "/" + _PERIODS.get(found[1], found[1]), text)
        return Spelled(re.sub(" ?[-–] ?| to ", "-", _PAY.sub(_plain_figure, pay)), text)
    if name in ("skills", "tags"):
        return Spelled(", ".join(sorted(map(str.strip, re.split("[,;]", text)))), text)
    if name in ("posted", "closes", "deadline", "date") and text[4:5] != "-":
        for layout in _DATE_FORMATS:
            try:
                return Spelled(datetime.strptime(text, layout).date().isoformat(), text)
            except ValueError:
                continue
    return passage(text)


def _plain_figure(found: re.Match[str]) -> str:
    amount = Decimal(found[1].replace(",", "") + (found[2] or "")) * (1000 if found[3] else 1)
    return f"{amount.normalize():f}"


def _piece(record: Record) -> tuple[str, str]:
    if record.kind != POSTING:
        return "details" if record.kind == outline.DETAIL else "", outline.furniture(record)
    rest, labels = dict(record.fields), record.style or {}
    lines = []
    if _HEADLINE.fullmatch(headline := f"[{shown(record, 'id')}] {shown(record, 'title')}"):
        lines = [headline]
        rest = {name: value for name, value in rest.items() if name not in ("id", "title")}
    for name in sorted(rest, key=lambda name: name != "title"):
        label = labels.get(name, name)
        lines.append(f"{label[0].upper()}{label[1:]}: {written(rest[name])}")
    return "", "\n".join([*map(str.rstrip, lines), "", "---"])


DOMAIN = JobBoard()
