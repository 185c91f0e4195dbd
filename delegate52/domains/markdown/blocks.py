"""The records that Markdown and Word documents share.

A document is a flat run of blocks, so a lost heading or list item costs itself and not all that
stood under it. `within` names what a block is nested in, from the outside: `number bullet`.
`text` is inline Markdown in one spelling. Only a `table` has children: a `header`, then `row`s
with the fields `column 1`, `column 2`...
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from delegate52.documents.model import Record, Spelled, written

HEADING, PARAGRAPH, ITEM, FOOTNOTE = "heading", "paragraph", "item", "footnote"
TABLE, HEADER, ROW = "table", "header", "row"
CODE, HTML, RULE, DEFINITION, FRONT_MATTER = "code", "html", "rule", "definition", "front matter"
BULLET, NUMBER, QUOTE, NOTE = "bullet", "number", "quote", "note"
TITLE_STYLES = ("title", "subtitle")

_NOTE_MARK = re.compile(r"(?<!\\)\[\^([^\s\[\]]++)\]")
_LETTERS = re.compile(r"[^\W\d_]{1,12}")
_NAMING_WORDS = 3


def nesting(record: Record) -> list[str]:
    """What it stands in, counting the list item or footnote that it opens."""
    path = record.fields.get("within", "").split()
    if record.kind == ITEM and path[-1:] not in ([BULLET], [NUMBER]):
        return [*path, BULLET]
    return [*path, NOTE] if record.kind == FOOTNOTE else path


def number_field(record: Record, name: str, default: int) -> int:
    value = record.fields.get(name, "")
    return int(value) if value.isdecimal() and len(value) < 10 else default


def table(rows: Sequence[tuple[int, Sequence[str]]], fields: dict[str, str]) -> Record:
    """From each row's line and cells. The header keeps its empty cells, which hold its width."""
    children = [
        Record(
            ROW if index else HEADER,
            {f"column {at}": cell for at, cell in enumerate(cells, 1) if cell or not index},
            line=line,
        )
        for index, (line, cells) in enumerate(rows)
    ]
    return Record(TABLE, fields, children, line=rows[0][0])


def cells_of(record: Record) -> list[list[str]]:
    """A table's rows, header first. A field under another name becomes a further column."""
    rows = [child for child in record.children if child.kind in (HEADER, ROW)]
    rows.sort(key=lambda row: row.kind != HEADER)
    names = dict.fromkeys(name for row in rows for name in row.fields)
    places = {name: int(name[7:]) - 1 for name in names if re.fullmatch(r"column [1-9]\d*", name)}
    titles = [name for name in names if name not in places]
    places |= {name: at for at, name in enumerate(titles, max(places.values(), default=-1) + 1)}
    grid: list[list[str]] = []
    for row in rows:
        fields = row.fields if grid else {title: title for title in titles} | row.fields
        filled = {places[name]: written(value) for name, value in fields.items()}
        grid.append([filled.get(at, "") for at in range(max(filled, default=0) + 1)])
    return grid


def sections(records: Iterable[Record], level: int) -> list[list[Record]]:
    """The blocks, cut before each heading of this level or a higher one. The first may be empty."""
    parts: list[list[Record]] = [[]]
    for record in records:
        if record.kind == HEADING and number_field(record, "level", 1) <= level:
            parts.append([])
        parts[-1].append(record)
    return parts


def name_footnotes(records: Sequence[Record]) -> None:
    """Compare each footnote mark by the first words of its note, since labels are arbitrary."""
    names: dict[str, str] = {}
    uses: Counter[str] = Counter()
    for note in (record for record in records if record.kind == FOOTNOTE):
        opening = _NOTE_MARK.sub("", note.fields["text"][:200])
        name = "_".join(["note", *_LETTERS.findall(opening)[:_NAMING_WORDS]])
        uses[name] += 1
        name += f"_{uses[name]}" if uses[name] > 1 else ""
        names.setdefault(note.fields["label"], name)
        note.fields["label"] = Spelled(name, note.fields["label"])
    if not names:
        return
    for part in (part for block in records if block.kind != CODE for part in block.walk()):
        for field, value in part.fields.items():
            if "[^" in value:
                part.fields[field] = Spelled(relabelled(value, names), value)


def footnote_labels(records: Iterable[Record]) -> dict[str, str]:
    """The labels as written, for marks in a text that an edit has changed."""
    labels = (record.fields.get("label", "") for record in records if record.kind == FOOTNOTE)
    return {label: written(label) for label in labels}


def relabelled(text: str, labels: Mapping[str, str]) -> str:
    if "[^" not in text:
        return text
    return _NOTE_MARK.sub(lambda mark: f"[^{labels.get(mark[1], mark[1])}]", text)
