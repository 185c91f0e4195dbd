"""A workbook as cells at their addresses: what files, views and records are all made from."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from msgspec import Struct, field

MAX_ROWS, MAX_COLUMNS = 1_048_576, 16_384

FORMAT, COMMENT, LINK, MERGE, ARRAY = "format of ", "comment on ", "link in ", "merge ", "array "
DETAILS = {"format": FORMAT, "comment": COMMENT, "link": LINK, "merge": MERGE, "array": ARRAY}
"""What a cell has besides its value: its word in the view, and the start of its field's name."""
HIDDEN = "hidden"

VALIDATION_CHOICES = {
    "type": ("none", "whole", "decimal", "list", "date", "time", "textLength", "custom"),
    "operator": (
        *("between", "notBetween", "equal", "notEqual"),
        *("lessThan", "lessThanOrEqual", "greaterThan", "greaterThanOrEqual"),
    ),
    "errorStyle": ("stop", "warning", "information"),
    **dict.fromkeys(("allowBlank", "showDropDown", "showErrorMessage"), ("false", "true")),
}
"""The first choice of each is the default."""
VALIDATION_FORMULAS = ("formula1", "formula2")
VALIDATION_TEXTS = ("promptTitle", "prompt", "errorTitle", "error")

_LETTERS = re.compile(r"[A-Z]{1,3}")
_ADDRESS = re.compile(r"\$?([A-Z]{1,3})\$?([1-9][0-9]{0,6})")
_SIZE = re.compile(r"([1-9][0-9]{0,6}) ?[x×] ?([1-9][0-9]{0,4})")


class Sheet(Struct):
    name: str
    state: str = ""
    rows: dict[int, dict[str, str]] = field(default_factory=dict)
    """By number. A value stands under its column's letters, a detail under `format of C`."""
    hidden_columns: list[str] = field(default_factory=list)
    validations: list[dict[str, str]] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)


class Workbook(Struct):
    sheets: list[Sheet] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)


@lru_cache(maxsize=MAX_COLUMNS)
def column_letters(number: int) -> str:
    before, last = divmod(number - 1, 26)
    return (column_letters(before) if before else "") + chr(ord("A") + last)


@lru_cache(maxsize=MAX_COLUMNS)
def column_number(letters: str) -> int:
    """0 for anything but a column's letters."""
    if not _LETTERS.fullmatch(letters):
        return 0
    number = column_number(letters[:-1]) * 26 + ord(letters[-1]) - ord("A") + 1
    return number if number <= MAX_COLUMNS else 0


def in_column_order(columns: Iterable[str]) -> list[str]:
    return sorted(filter(column_number, set(columns)), key=column_number)


def corners(reference: str) -> tuple[int, int, int, int] | None:
    """The top, left, bottom and right of `B2:D5` or `B2`."""
    start, _, end = reference.upper().partition(":")
    first, last = _ADDRESS.fullmatch(start), _ADDRESS.fullmatch(end or start)
    if not (first and last):
        return None
    top, bottom = sorted((int(first[2]), int(last[2])))
    left, right = sorted((column_number(first[1]), column_number(last[1])))
    return (top, left, bottom, right) if left and bottom <= MAX_ROWS else None


def size_of(reference: str) -> str:
    """`2x3` for two rows by three columns: a range in a form that moves with its row."""
    top, left, bottom, right = corners(reference) or (1, 1, 1, 1)
    return f"{bottom - top + 1}x{right - left + 1}"


def range_from(column: str, row: int, size: str) -> str:
    found = _SIZE.fullmatch(size)
    height, width = (int(found[1]), int(found[2])) if found else (1, 1)
    last = column_letters(min(column_number(column) + width - 1, MAX_COLUMNS))
    return f"{column}{row}:{last}{min(row + height - 1, MAX_ROWS)}"


def details(sheet: Sheet, prefix: str) -> Iterator[tuple[str, int, str]]:
    """The column, row and value of each detail of one sort."""
    for number, cells in sheet.rows.items():
        for name in [name for name in cells if name.startswith(prefix)]:
            if column_number(column := name.removeprefix(prefix)):
                yield column, number, cells[name]


def validation(ranges: str, settings: Mapping[str, str]) -> dict[str, str] | None:
    """A validation's fields, without defaults and what Excel would ignore or refuse."""
    parts = ranges.upper().replace("$", "").replace(",", " ").split()
    cells = sorted({part for part in map(_bounded, parts) if corners(part)})
    fields = {"range": " ".join(cells)}
    for name, choices in VALIDATION_CHOICES.items():
        given = settings.get(name, "").lower()
        given = "true" if given in ("1", "yes") else given
        fields[name] = next((choice for choice in choices[1:] if choice.lower() == given), "")
    fields |= {name: settings.get(name, "").removeprefix("=") for name in VALIDATION_FORMULAS}
    fields |= {name: settings.get(name, "") for name in VALIDATION_TEXTS}
    if fields["type"] in ("", "list", "custom"):
        fields["operator"] = fields["formula2"] = ""
    elif fields["operator"] not in ("", "notBetween"):
        fields["formula2"] = ""
    return {name: value for name, value in fields.items() if value} if cells else None


def _bounded(reference: str) -> str:
    start, _, end = reference.partition(":")
    if start.isalpha() and end.isalpha():
        return f"{start}1:{end}{MAX_ROWS}"
    return start if start == end else reference
