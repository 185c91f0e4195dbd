"""Tables as plain data, and their written forms. Text stays text in each of them."""

import csv
import io
import math
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from delegate52.analysis import wording
from delegate52.analysis.statistics import Estimate

Cell: TypeAlias = str | float | Estimate | None
Value: TypeAlias = str | float | None
Unit: TypeAlias = Literal[
    "text", "count", "amount", "number", "share", "fine share", "points", "dollars"
]

_FORMATS: dict[Unit, Callable[[float], str]] = {
    "text": str,
    "count": wording.count,
    "amount": wording.count,
    "number": "{:.4g}".format,
    "share": wording.percent,
    "fine share": lambda share: wording.percent(share, 2),
    "points": wording.points,
    "dollars": wording.dollars,
}
_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|&~$]")
_LATEX = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "…": r"\ldots{}"}
    # At the start of a row, these would be read as part of the line break before it.
    | {"[": "{[}", "]": "{]}", "*": "{*}", "–": "--"}
)


class Column(Struct, frozen=True):
    title: str
    unit: Unit = "text"
    """A share is stored from 0 to 1, and points as a difference of shares. An amount is a
    count that, like dollars, is unknown where it is None."""


class Table(Struct, frozen=True, kw_only=True):
    name: str
    """Fit for a file name."""
    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    note: str = ""

    def shown(self) -> list[list[str]]:
        """Every cell as people read it."""
        return [list(map(show, row, self.columns)) for row in self.rows]

    def flat(self) -> tuple[list[str], list[list[Value]]]:
        """Header and rows for programs: an estimate takes three columns."""
        wide = [
            any(isinstance(row[index], Estimate) for row in self.rows)
            for index in range(len(self.columns))
        ]
        header = [
            column.title + suffix
            for column, is_wide in zip(self.columns, wide, strict=True)
            for suffix in (("", " low", " high") if is_wide else ("",))
        ]
        return header, [[v for part in map(_values, row, wide) for v in part] for row in self.rows]


def _values(cell: Cell, wide: bool) -> list[Value]:
    if isinstance(cell, Estimate):
        return [cell.value, cell.low, cell.high]
    return [cell, None, None] if wide else [cell]


def show(cell: Cell, column: Column) -> str:
    return " ".join(filter(None, figure_and_interval(cell, column)))


def figure_and_interval(cell: Cell, column: Column) -> tuple[str, str]:
    if cell is None:
        return wording.UNKNOWN if column.unit in ("amount", "dollars") else "–", ""
    if isinstance(cell, str):
        return cell, ""
    written = _FORMATS[column.unit]
    if not isinstance(cell, Estimate):
        return written(cell), ""
    if all(math.isclose(end, cell.value, abs_tol=1e-12) for end in cell.ends):
        return written(cell.value), ""
    low, high = (written(end).removesuffix("%") for end in cell.ends)
    return written(cell.value), f"[{low}, {high}]"


def csv_text(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it."""
    stream = io.StringIO()
    writer = csv.writer(stream, quoting=csv.QUOTE_NONNUMERIC)
    for row in (header, *rows):
        writer.writerow(f"'{c}" if isinstance(c, str) and _FORMULA.match(c) else c for c in row)
    return stream.getvalue()


def escape_markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", wording.one_line(text))


def to_markdown(table: Table) -> str:
    header = [escape_markdown(column.title) for column in table.columns]
    rule = [":--" if column.unit == "text" else "--:" for column in table.columns]
    rows = [list(map(escape_markdown, row)) for row in table.shown()]
    grid = "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))
    parts = f"### {escape_markdown(table.title)}", grid, escape_markdown(table.note)
    return "\n\n".join(filter(None, parts)) + "\n"


def escape_latex(text: str) -> str:
    return wording.one_line(text).translate(_LATEX)


def to_latex(table: Table) -> str:
    """Needs the booktabs package."""

    def line(cells: Iterable[str]) -> str:
        return " & ".join(map(escape_latex, cells)) + r" \\"

    alignment = "".join("l" if column.unit == "text" else "r" for column in table.columns)
    lines = [
        r"\begin{table}",
        r"\centering",
        rf"\caption{{{escape_latex(f'{table.title}. {table.note}')}}}",
        rf"\begin{{tabular}}{{{alignment}}}",
        r"\toprule",
        line(column.title for column in table.columns),
        r"\midrule",
        *map(line, table.shown()),
        r"\bottomrule",
        r"\end{tabular}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"
