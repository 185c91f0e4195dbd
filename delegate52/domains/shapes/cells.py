"""The lines of a delimited file as rows of cells (RFC 4180), whatever its separator."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeAlias

Row: TypeAlias = tuple[int, list[str]]
"""The line where it starts, and its cells."""

_SEPARATORS = "\t;,|"  # a tie goes to the first
_SAMPLE_LINES = 80
_SAMPLE_CHARACTERS = 100_000
_DECLARED = re.compile(r'"?sep=([^\w\s"]|\t)"?[,;\t ]*', re.IGNORECASE)
_DECIMAL_COMMA = re.compile(r"(?<=[;\t])-?[0-9.]+,[0-9]+(?=[;\t\n])")
_MAX_CELL_LINES = 2_000
_MAX_LONG_SEARCHES = 50
_SHORT_SEARCH_LINES = 12


def read_cells(text: str, usual: str) -> tuple[str, list[Row]]:
    """The separator, and the rows that hold anything, without the spaces around their cells."""
    lines = text.split("\n")
    if declared := _DECLARED.fullmatch(lines[0]):
        separator, lines[0] = declared[1], ""
    else:
        separator = _sniff(text, usual)
    return separator, list(_rows(lines, separator))


def write_cells(cells: Sequence[str], separator: str) -> str:
    return separator.join(_quote(cell, separator) for cell in cells)


def _quote(cell: str, separator: str) -> str:
    if separator in cell or '"' in cell or "\n" in cell:
        return '"' + cell.replace('"', '""') + '"'
    return cell


def _sniff(text: str, usual: str) -> str:
    """The separator that splits most rows, and most evenly."""
    sample = _DECIMAL_COMMA.sub("0", text[:_SAMPLE_CHARACTERS])
    lines = [line for line in sample.split("\n") if line.strip()][:_SAMPLE_LINES]

    def evidence(separator: str) -> float:
        if separator not in sample:
            return 0
        widths = [len(cells) for _, cells in _rows(lines, separator) if cells[0][:2] != "# "]
        split = Counter(width for width in widths if width > 1)
        return (split.total() + max(split.values())) / len(widths) if split else 0

    found = {separator: evidence(separator) for separator in _SEPARATORS}
    best = max(found, key=found.__getitem__)
    only_a_header = len(lines) <= 6 and found[best] > found[usual] and lines[-1].count(best) > 1
    return best if found[best] > 1 or only_a_header else usual


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    at = width = broken = 0
    while at < len(lines):
        span = 1
        if '"' not in lines[at]:
            cells = lines[at].split(separator)
        else:
            # Looking far for every closing quote of a ruined file would take quadratic time.
            reach = _MAX_CELL_LINES if broken < _MAX_LONG_SEARCHES else _SHORT_SEARCH_LINES
            cells, span = _quoted_row(lines, at, reach, separator)
            if span != 1:
                alone = _split_leniently(lines[at], separator)
                if not span or (len(alone) >= width > 1 and len(cells) != width):
                    cells, span, broken = alone, 1, broken + 1
        cells = list(map(str.strip, cells))
        if any(cells):
            width = len(cells)
            yield at + 1, cells
        at += span


def _quoted_row(lines: list[str], at: int, reach: int, separator: str) -> tuple[list[str], int]:
    """A row's cells and the number of its lines, which is 0 if its quotes are broken."""
    ahead = (lines[index] + "\n" for index in range(at, min(at + reach, len(lines))))
    reader = csv.reader(ahead, delimiter=separator, strict=True, skipinitialspace=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return [], 0


def _split_leniently(line: str, separator: str) -> list[str]:
    """A quote that does not enclose a whole cell stays in it, as a character."""
    mark = re.escape(separator)
    cells = re.findall(f' *+"((?:[^"]|"")*+)" *+{mark}|([^{mark}]*+){mark}', line + separator)
    return [plain or quoted.replace('""', '"') for quoted, plain in cells]
