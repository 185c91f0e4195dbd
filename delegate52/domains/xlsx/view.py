"""A workbook as text: a line for each row, with all that belongs to a cell beside its value."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

from delegate52.domains.xlsx import grid, values
from delegate52.domains.xlsx.grid import Sheet, column_letters, column_number
from delegate52.domains.xlsx.reader import read_workbook
from delegate52.domains.xlsx.view_reader import read_view
from delegate52.domains.xlsx.writer import write_workbook
from delegate52.errors import UnreadableError

GUIDE = r"""A workbook (.xlsx) is shown as text. Write it the same way, under its .xlsx name.
- `## sheet: Name` starts a sheet. Each row is a line: its number, then the cells of columns A, B,
  C... with `|` between. Empty rows are left out. `7 hidden | ...` is a hidden row. Number the
  rows as they stand in your result, and keep formulas and ranges in step with them.
- Cells are as typed in Excel: 1250.5, 0.2 (never 20% or 1,250), 2024-03-02, TRUE, =B2*C2, text.
  An apostrophe keeps something as text: '42. Write \| for a bar, \n for a line break, \\ for a
  backslash and \s for a space at either end.
- After a value may stand {format: 0.0%}, {comment: ...}, {link: ...}, or {merge: 1x3} and
  {array: 1x3} (rows x columns, from this cell).
- `@format C: 0.00` is the number format of a column's numbers, dates and formulas. `@name`,
  `@validation` and `@hide` lines are named ranges, input rules and hidden columns."""

_MAX_CELLS = 20_000_000
_SPECIAL = re.compile(r"[\\|\x00-\x1f\ud800-\udfff]|\{(?= ?\w+:)|\A\s|\s\Z")
_ESCAPES = {"\\": "\\\\", "|": "\\|", "{": "\\{", "\n": "\\n", "\t": "\\t", " ": "\\s"}


def to_view(content: bytes) -> str:
    book = read_workbook(content)
    blocks = [_name_lines(book.names), *(_sheet_lines(sheet) for sheet in book.sheets)]
    return "\n\n".join(filter(None, ("\n".join(lines) for lines in blocks))) + "\n"


def from_view(text: str) -> bytes:
    return write_workbook(read_view(text))


def _name_lines(names: Mapping[str, str]) -> Iterator[str]:
    return (f"@name {_escape(name)} = {_escape(target)}" for name, target in names.items())


def _sheet_lines(sheet: Sheet) -> Iterator[str]:
    yield f"## sheet: {_escape(sheet.name)}" + (f" [{sheet.state}]" if sheet.state else "")
    formats = _column_formats(sheet)
    yield from (f"@format {column}: {_escape(code)}" for column, code in formats.items())
    yield from _name_lines(sheet.names)
    if sheet.hidden_columns:
        yield "@hide " + " ".join(sheet.hidden_columns)
    for rule in sheet.validations:
        settings = (_detail(name, value) for name, value in rule.items() if name != "range")
        yield " ".join(("@validation", rule["range"], *settings))
    widths = [max(map(_column_of, row)) for row in sheet.rows.values()]
    if sum(widths) > _MAX_CELLS:
        raise UnreadableError(f"past the text view's limit of {_MAX_CELLS:,} cells in a sheet")
    columns = [column_letters(at + 1) for at in range(max(widths, default=0))]
    if columns:
        yield " | ".join(("row", *columns))
    for (number, cells), width in zip(sheet.rows.items(), widths, strict=True):
        label = f"{number} hidden" if grid.HIDDEN in cells else str(number)
        detailed = {name.rpartition(" ")[2] for name in cells if " " in name}
        shown = [
            _cell(column, cells, formats.get(column, ""))
            if column in detailed or column in formats
            else _escape(cells.get(column, ""))
            for column in columns[:width]
        ]
        yield " | ".join((label, *(shown or [""])))


@lru_cache(maxsize=1024)
def _column_of(field: str) -> int:
    return column_number(field.rpartition(" ")[2])


def _column_formats(sheet: Sheet) -> dict[str, str]:
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for cells in sheet.rows.values():
        for name, value in cells.items():
            if column_number(name) and values.takes_format(value):
                counts[name][cells.get(grid.FORMAT + name, "")] += 1
    usual = {name: counts[name].most_common(1)[0] for name in grid.in_column_order(counts)}
    return {column: code for column, (code, count) in usual.items() if code and count > 1}


def _cell(column: str, cells: Mapping[str, str], usual_format: str) -> str:
    value = cells.get(column, "")
    extras = {word: cells.get(prefix + column, "") for word, prefix in grid.DETAILS.items()}
    if extras["format"] == usual_format:
        extras["format"] = ""
    elif values.takes_format(value):
        extras["format"] = extras["format"] or "General"
    shown = [_detail(word, detail) for word, detail in extras.items() if detail]
    return " ".join((_escape(value), *shown)).lstrip()


def _detail(word: str, value: str) -> str:
    inner = re.sub(r"(?<!\\)((?:\\\\)*+)([{}])", r"\1\\\2", _escape(value))
    return f"{{{word}: {inner}}}"


def _escape(text: str) -> str:
    if not text or text.isalnum():
        return text
    return _SPECIAL.sub(lambda found: _ESCAPES.get(found[0]) or f"\\u{ord(found[0]):04x}", text)
