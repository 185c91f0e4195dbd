"""Rows of a register, each made from a case and a remark whose labels a reader can tell.

A subject's `cases` and `remarks` are a label followed by parts. Its `columns` give each title a
template over `{case[N]}`, `{remark[N]}`, `{serial}`, `{day}` and `{row}`, the row's number.
"""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from delegate52.tasks.generation.brief import Brief

_FEWEST_ROWS = 6
"""With fewer, guessed labels cannot be told from judged ones."""


class LabelledRow(NamedTuple):
    cells: dict[str, str]
    case: str
    remark: str


def labelled_rows(brief: Brief, first_row: int = 1) -> Iterator[LabelledRow]:
    day = date(brief.rng.randint(2019, 2025), brief.rng.randint(1, 12), 1)
    serial = brief.rng.randint(100, 900)
    cases, remarks = brief.deal(brief["cases"]), brief.deal(brief["remarks"])
    for row in range(first_row, first_row + max(brief.count, _FEWEST_ROWS)):
        day += timedelta(days=brief.rng.choice([0, 0, 0, 1, 1, 2, 4]))
        serial += brief.rng.choice([1, 1, 1, 2, 3, 7])
        case, remark = ([brief.fill(part) for part in next(deck)] for deck in (cases, remarks))
        values = {"case": case, "remark": remark, "serial": serial, "day": day, "row": row}
        cells = {
            title: brief.fill(template).format_map(values)
            for title, template in brief["columns"].items()
        }
        yield LabelledRow(cells, case[0], remark[0])
