"""The tables of a workbook. Sheets with the same header count as one table."""

import re
from collections.abc import Iterator, Sequence

from delegate52.documents.model import Record, written
from delegate52.domains.xlsx.grid import column_number
from delegate52.domains.xlsx.records import HEADER, ROW, SHEET
from delegate52.tasks.fitting.fields import Field
from delegate52.tasks.fitting.survey import FEWEST_RECORDS, LEAST_FILLED, Collection, weight
from delegate52.tasks.fitting.wording import quoted
from delegate52.tasks.transforms.paths import selector

_PREFIX_LENGTHS = (0, 1, 2, 4, 40)
_MOST_CHOICES = 300


class Table(Collection, frozen=True, kw_only=True):
    others: Sequence[Record]
    """The workbook's other rows: notes, and those of other sheets."""

    def selector(self, changing: str = "") -> str:
        """A row does not know its sheet, so it is told by the plainest tests on its cells."""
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


def tables(file: str, records: Sequence[Record]) -> list[Collection]:
    """The weightiest first."""
    sheets = [record for record in records if record.kind == SHEET]
    rows = [row for sheet in sheets for row in sheet.children if row.kind == ROW]
    alike: dict[tuple[tuple[str, str], ...], list[Record]] = {}
    for sheet in sheets:
        header = next((row.fields for row in sheet.children if row.kind == HEADER), {})
        titles = tuple((name, title) for name, title in header.items() if column_number(name))
        alike.setdefault(titles, []).append(sheet)
    found = (_table(file, dict(titles), peers, rows) for titles, peers in alike.items() if titles)
    return sorted(filter(None, found), key=weight, reverse=True)


def _table(
    file: str, titles: dict[str, str], sheets: list[Record], every_row: list[Record]
) -> Table | None:
    rows = [row for sheet in sheets for row in _data_rows(sheet, titles)]
    if len(rows) < FEWEST_RECORDS:
        return None
    fields = []
    for column, title in titles.items():
        values = [written(row.fields[column]) for row in rows if column in row.fields]
        share = len(values) / len(rows)
        if share >= LEAST_FILLED and not any(value.startswith("=") for value in values):
            unique = list(titles.values()).count(title) == 1 and "`" not in title
            name = " ".join(title.lstrip("'").split()) if unique else f"column {column}"
            fields.append(Field(column, name, values, share, titled=unique))
    names = [sheet.fields["name"] for sheet in sheets]
    own = set(rows)
    return Table(
        file=file,
        kind=ROW,
        noun="data row",
        where=f" on the sheet{'s' * (len(names) > 1)} {quoted(names)}",
        records=rows,
        fields=fields,
        runs=len(sheets),
        others=[row for row in every_row if row not in own],
    )


def _data_rows(sheet: Record, titles: dict[str, str]) -> list[Record]:
    """Without the notes beneath them, which fill few of the columns."""
    rows = [row for row in sheet.children if row.kind == ROW]
    widths = [len(titles.keys() & row.fields.keys()) for row in rows]
    usual = sorted(widths)[len(widths) // 2] if widths else 0
    while widths and widths[-1] <= usual / 2:
        widths.pop()
    return rows[: len(widths)]


def _columns(rows: Sequence[Record]) -> list[str]:
    return list(filter(column_number, dict.fromkeys(name for row in rows for name in row.fields)))


def _start(value: str, length: int) -> str:
    """A pattern for the values that begin as this one does."""
    return value and (re.sub(r"[^\w -]", "?", value[:length]) or "?") + "*"
