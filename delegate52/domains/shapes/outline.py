"""The furniture of documents typed by hand: a title, headings, rules and `Label: value` lines."""

import re
from collections.abc import Iterable, Iterator, Sequence

from delegate52.documents.model import Record, written
from delegate52.domains.shapes.prose import passage

TITLE, SECTION, DETAIL, PARAGRAPH = "title", "section", "detail", "paragraph"
BULLET = re.compile(r"[-*+•–·▢☐□▪◦●][ \t]+")
_HASHES = re.compile(r"(#{1,6})[ \t]+(\S.*)")
_FRAMED = re.compile(r"([-=~*])\1++ *+([^-=~*\s].{0,120}?) *\1{2,}")
_LABELLED = re.compile(
    r"(?:\*\*)?([^\W\d_][\w/&'’.-]{0,24}(?: [\w/&'’().-]{1,24}){0,2})(?::\*\*|\*\*:|:)(?:\s+(.*)|$)"
)


def is_rule(line: str) -> bool:
    return len(line.strip()) >= 3 and not line.strip("-=_*~─═ \t")


def marked_heading(line: str) -> tuple[int, str] | None:
    """The level and words of `## Soups`, `--- Soups ---` or `**Soups**`."""
    line = line.strip()
    if found := _HASHES.fullmatch(line):
        return len(found[1]), found[2]
    found = _FRAMED.fullmatch(line)
    return (2, found[2]) if found else None


def labelled(line: str) -> tuple[str, str] | None:
    """The two halves of `Serves: 4`."""
    found = _LABELLED.fullmatch(line.strip())
    return (found[1], found[2] or "") if found else None


def detail(label: str, value: str, line: int) -> Record:
    return Record(DETAIL, {"label": label, "value": passage(value)}, line=line)


def text_record(kind: str, text: str, line: int) -> Record:
    return Record(kind, {"text": passage(text)}, line=line)


def section(name: str, line: int, level: int = 2) -> Record:
    fields = {"name": passage(name.rstrip(": ") or name)}
    return Record(SECTION, fields, line=line, style={"marks": "#" * max(level, 2)})


def under_sections(records: Iterable[Record]) -> list[Record]:
    """Each section takes the records that follow it, up to the next."""
    top: list[Record] = []
    members = top
    for record in records:
        if record.kind == SECTION:
            members = []
            top.append(record.with_children(members))
        else:
            members.append(record)
    return top


def in_reading_order(records: Sequence[Record]) -> Iterator[Record]:
    for record in records:
        yield from record.walk()


def shown(record: Record, *names: str) -> str:
    """The fields that it has of these, as written, with spaces between."""
    return " ".join(written(record.fields[name]) for name in names if name in record.fields)


def furniture(record: Record) -> str:
    """The line of a title, section or detail. Anything else is its bare text."""
    if record.kind == TITLE:
        return f"# {shown(record, 'text')}"
    if record.kind == SECTION:
        return f"{(record.style or {}).get('marks', '##')} {shown(record, 'name')}"
    if record.kind == DETAIL:
        return f"{shown(record, 'label')}: {shown(record, 'value')}".rstrip()
    return shown(record, "text")


def spaced(pieces: Iterable[tuple[str, str]]) -> str:
    """Texts with blank lines between, except within a run that shares a non-empty tag."""
    lines: list[str] = []
    last = ""
    for tag, text in pieces:
        if lines and not (tag and tag == last):
            lines.append("")
        lines.append(text)
        last = tag
    return "".join(line + "\n" for line in lines)
