"""The tables of a workbook, a CSV file or a text. Those with the same header count as one."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import median_high

from msgspec import Struct

from delegate52.documents.model import Record, written
from delegate52.domains.xlsx.grid import DETAILS, HIDDEN, column_number
from delegate52.domains.xlsx.records import HEADER, ROW, SHEET
from delegate52.domains.xlsx.values import type_of
from delegate52.tasks.fitting.fields import Field
from delegate52.tasks.fitting.survey import FEWEST_RECORDS, LEAST_FILLED, PLAIN_NAME, Collection
from delegate52.tasks.fitting.wording import quoted
from delegate52.tasks.transforms.outline import Outline
from delegate52.tasks.transforms.paths import selector

_PREFIX_LENGTHS = (0, 1, 2, 4, 40)
_MOST_CHOICES = 300
_NAMING_TITLES = 3
_DETAILS = (HIDDEN, *DETAILS.values())
_TOTAL = re.compile(r"(?i)^\W*(?:sub-?)?totals?\b|\btotals?\W*$|^\W*(?:sum|summe|gesamt|合计)\W*$")
_OTHER_ROW = re.compile(r"\{(?!0\})-?\d+\}")
"""A formula's reference, as the parser has it, that counts from the formula's own row."""


class Table(Collection, frozen=True, kw_only=True):
    others: Sequence[Record]
    """The file's other rows: totals, notes, and those of other tables."""

    def selector(self, changing: str = "") -> str:
        """A row does not know its table, so it is told by the plainest tests on its cells."""
        chosen, left = ROW, list(self.others)
        for test in self._tests(changing):
            if not left:
                break
            passing = list(filter(selector(ROW + test), left))
            if len(passing) < len(left):
                chosen, left = chosen + test, passing
        return "" if left else chosen

    def _tests(self, changing: str) -> Iterator[str]:
        """Those that all the table's rows pass."""
        own = [name for name in _columns(self.records) if name != changing]
        for length in _PREFIX_LENGTHS:
            for column in own:
                starts = {_start(row.fields.get(column, ""), length) for row in self.records}
                if len(starts) <= _MOST_CHOICES:
                    yield f"[{column}={'|'.join(sorted(starts))}]"
            if not length:
                yield from (f"[{c}=]" for c in _columns(self.others) if c not in (*own, changing))


class _Block(Struct, frozen=True):
    """A header, and the rows down to the next one."""

    holder: Record
    header: Record
    rows: list[Record]


def tables(domain: str, file: str, records: Sequence[Record]) -> Iterator[Table]:
    holders = [Record("", {}, records)] if domain == "spreadsheet" else records
    blocks = [block for holder in holders for block in _blocks(holder)]
    rows = [row for holder in holders for row in holder.children if row.kind == ROW]
    alike: dict[tuple[tuple[str, str], ...], list[_Block]] = {}
    for block in blocks:
        alike.setdefault(tuple(_titles(domain, block).items()), []).append(block)
    for titles, peers in alike.items():
        data = [row for block in peers for row in _data_rows(block.rows, dict(titles))]
        if len(data) < FEWEST_RECORDS:
            continue
        own, homes = set(data), list(dict.fromkeys(block.holder for block in peers))
        alone = sum(block.holder in homes for block in blocks) == len(peers)
        around = [row for holder in homes for row in holder.children if row not in own]
        movable = not _has_gap(dict(titles)) and not any(map(_counts_rows, data))
        has_other_rows = any(row.kind in (ROW, "total") for row in around)
        is_whole = alone and domain in ("spreadsheet", "xlsx")
        # In a CSV file, a further column would reach the other rows too.
        takes_column = is_whole and (domain == "xlsx" or not has_other_rows)
        yield Table(
            file=file,
            kind=ROW,
            noun="data row",
            where=_where(homes, [] if is_whole else [title for _, title in titles], len(peers)),
            records=data,
            fields=list(_fields(data, dict(titles))),
            runs=len(Outline(records, partial(_is_among, own)).runs()),
            movable=movable,
            separable=movable and not any(map(_counts_rows, around)),
            places=("column", "list") if takes_column else ("prefix", "list"),
            has_other_rows=has_other_rows,
            others=[row for row in rows if row not in own],
        )


def _blocks(holder: Record) -> list[_Block]:
    blocks: list[_Block] = []
    children = holder.children
    for at, row in enumerate(children):
        if row.kind == HEADER or (holder.kind == SHEET and _heads_a_table(children, at)):
            blocks.append(_Block(holder, row, []))
        elif row.kind == ROW and blocks:
            blocks[-1].rows.append(row)
    return blocks


def _heads_a_table(rows: Sequence[Record], at: int) -> bool:
    """A row of labels below a break, above one with figures."""
    if rows[at].kind not in (ROW, "title") or not 0 < at < len(rows) - 1:
        return False
    above, labels, below = (_cells(row) for row in rows[at - 1 : at + 2])
    under = [below[column] for column in labels if column in below]
    return (
        len(above) < 2 <= len(under)
        and all(map(_is_label, labels.values()))
        and not all(map(_is_label, under))
    )


def _titles(domain: str, block: _Block) -> dict[str, str]:
    """By the name that the rows have for each column."""
    if domain == "spreadsheet":
        titles = {title: written(title) for title in block.header.fields.values()}
        return {column: titles.get(column, "") for column in _columns(block.rows)}
    return {column: written(title) for column, title in _cells(block.header).items()}


def _is_among(rows: set[Record], record: Record, holders: Sequence[Record]) -> bool:
    return record in rows


def _data_rows(rows: Sequence[Record], titles: dict[str, str]) -> list[Record]:
    """Without totals, group titles and the notes beneath."""
    cells = [{c: v for c, v in row.fields.items() if c in titles and v.strip()} for row in rows]
    usual = median_high(map(len, cells)) if cells else 0
    while cells and len(cells[-1]) <= usual / 2:
        cells.pop()
    formulas = [column for row in cells for column, value in row.items() if value[0] == "="]
    typed = [column for column in titles if formulas.count(column) <= len(cells) / 2]

    def is_data(row: dict[str, str]) -> bool:
        sums_up = any(row.get(column, "")[:1] == "=" and "{-" in row[column] for column in typed)
        stands_out = len(row) < usual or row is cells[-1]
        named_total = stands_out and any(map(_TOTAL.search, list(row.values())[:1]))
        return (len(row) > 1 or usual < 3) and not sums_up and not named_total

    return [row for row, filled in zip(rows, cells, strict=False) if is_data(filled)]


def _fields(rows: Sequence[Record], titles: dict[str, str]) -> Iterator[Field]:
    for column, title in titles.items():
        values = [written(row.fields[column]) for row in rows if row.fields.get(column, "").strip()]
        share = len(values) / len(rows)
        if share >= LEAST_FILLED and not any(value.startswith("=") for value in values):
            name = " ".join(title.lstrip("'").split()).strip("*")
            titled = bool(name) and list(titles.values()).count(title) == 1 and "`" not in title
            untitled = column if column.startswith("column ") else f"column {column}"
            yield Field(column, name if titled else untitled, values, share, titled=titled)


def _has_gap(titles: dict[str, str]) -> bool:
    """Then a sheet's rows probably hold two tables side by side."""
    numbers = [number for number in map(column_number, titles) if number]
    is_lettered = all(column != title for column, title in titles.items())
    return is_lettered and bool(numbers) and max(numbers) - min(numbers) >= len(numbers)


def _counts_rows(row: Record) -> bool:
    """As a running balance or a subtotal does, unlike a total of the whole column."""
    formulas = (value for value in row.fields.values() if value[:1] == "=")
    return any(_OTHER_ROW.search(re.sub(r"\{first\}:[A-Z]+\{-1\}", "", f)) for f in formulas)


def _where(holders: Sequence[Record], titles: Sequence[str], count: int) -> str:
    names = [holder.fields["name"] for holder in holders if holder.kind == SHEET]
    header = quoted([" ".join(title.split()) for title in titles if title][:_NAMING_TITLES])
    table = f" of the table{'s' * (count > 1)} headed {header}" if header else ""
    return table + (f" on the sheet{'s' * (len(names) > 1)} {quoted(names)}" if names else "")


def _is_label(value: str) -> bool:
    return type_of(value) == "text"


def _cells(row: Record) -> dict[str, str]:
    """Of a sheet's row, without formats and comments."""
    is_cell = (name for name in row.fields if column_number(name) or name.startswith("column "))
    return {name: row.fields[name] for name in is_cell}


def _columns(rows: Sequence[Record]) -> list[str]:
    names = dict.fromkeys(name for row in rows for name in row.fields)
    return [name for name in names if PLAIN_NAME.fullmatch(name) and not name.startswith(_DETAILS)]


def _start(value: str, length: int) -> str:
    """A pattern for the values that begin as this one does."""
    return value and (re.sub(r"[^\w -]", "?", value[:length]) or "?") + "*"
