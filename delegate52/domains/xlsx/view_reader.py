"""The text view back to a grid, as liberally as it can be read. No line is refused or lost."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from delegate52.domains.xlsx import formulas, grid, values
from delegate52.domains.xlsx.grid import Sheet, Workbook, column_letters

_SHEET = re.compile(r"(?:#++ *+|@)sheet(?: *+:| ) *+(.*)|##++ ++(?=[^|]*$)(.*)", re.IGNORECASE)
_STATES = {" [hidden]": "hidden", " [veryHidden]": "veryHidden"}
_FORMAT = re.compile(r"@format ++([A-Z]{1,3})(?: *+[:=]| ) *+(.*)", re.IGNORECASE)
_NAME = re.compile(r"@name ++([^\s=:]++) *+[=:] *+=?(.*)", re.IGNORECASE)
_HIDE = re.compile(r"@hide((?:[ ,]++[A-Z]{1,3}+)++)")
_VALIDATION = re.compile(r"@validation ++(.*)", re.IGNORECASE)
_LABEL = re.compile(r"([1-9][0-9]{0,5}|10[0-4][0-9]{4})( *+[(\[]?hidden[)\]]?)?", re.IGNORECASE)
_DETAIL = re.compile(r"\{ ?(\w++):([^{}]*+)\}")
_SHORT_ESCAPE = re.compile(r"\\([\\|{}nts])")
_CODE = re.compile(r"\\u([0-9a-f]{4})")
_MEANINGS = {"n": "\n", "t": "\t", "s": " "}
_SETTINGS = (*grid.VALIDATION_CHOICES, *grid.VALIDATION_FORMULAS, *grid.VALIDATION_TEXTS)


class _Line(NamedTuple):
    number: int
    """As written; 0 if it has none."""
    cells: dict[str, str]


class _Draft(NamedTuple):
    sheet: Sheet
    lines: list[_Line]
    formats: dict[str, str]


def read_view(text: str) -> Workbook:
    # With every escape in its long form, any bar or brace that is left is syntax.
    text = _SHORT_ESCAPE.sub(lambda m: f"\\u{ord(_MEANINGS.get(m[1], m[1])):04x}", text)
    book = Workbook()
    drafts = [_Draft(Sheet("Sheet1", names=book.names), [], {})]
    for line in filter(None, map(str.strip, text.split("\n"))):
        if found := _SHEET.fullmatch(line):
            drafts.append(_Draft(_named_sheet(found[1] or found[2] or ""), [], {}))
        elif not (line[0] == "@" and _read_setting(line, drafts[-1])):
            _read_row(line, drafts[-1].lines)
    drafts[0].sheet.names = {}
    book.sheets = [_finish(draft) for draft in drafts[0 if drafts[0].lines else 1 :]]
    return book


def _named_sheet(title: str) -> Sheet:
    mark = next((mark for mark in _STATES if title.endswith(mark)), "")
    return Sheet(_unescape(title.removesuffix(mark)), _STATES.get(mark, ""))


def _read_setting(line: str, draft: _Draft) -> bool:
    if found := _FORMAT.fullmatch(line):
        draft.formats[found[1].upper()] = values.canonical_format(_unescape(found[2]))
    elif found := _NAME.fullmatch(line):
        draft.sheet.names[_unescape(found[1])] = _unescape(found[2])
    elif found := _HIDE.fullmatch(line):
        draft.sheet.hidden_columns += found[1].replace(",", " ").split()
    elif found := _VALIDATION.fullmatch(line):
        rule = grid.validation(*_split_details(found[1], _SETTINGS))
        draft.sheet.validations += [rule] if rule else []
        return rule is not None
    return found is not None


def _read_row(line: str, lines: list[_Line]) -> None:
    line = line.removeprefix("|").lstrip()
    if not line.strip("| ") or (not lines and "|" in line and _is_ruler(line)):
        return
    parts = [part.strip() for part in line.split("|")]
    label = _LABEL.fullmatch(parts[0]) if len(parts) > 1 else None
    cells = {grid.HIDDEN: "yes"} if label and label[2] else {}
    for at, part in enumerate(parts[1 if label else 0 :][: grid.MAX_COLUMNS], 1):
        if part:
            column = column_letters(at)
            value, details = _split_details(part, grid.DETAILS)
            cells[column] = value
            for word, detail in details.items():
                cells[grid.DETAILS[word] + column] = detail
    lines.append(_Line(int(label[1]) if label else 0, cells))


def _is_ruler(line: str) -> bool:
    """The line of column letters, or the rule that a Markdown table has under it."""
    first, *letters = (part.strip() for part in line.rstrip("| ").split("|"))
    in_order = letters == [column_letters(at + 1) for at in range(len(letters))]
    return not line.strip("-:| ") or (first.lower() in ("row", "#", "") and in_order)


def _split_details(text: str, words: Collection[str]) -> tuple[str, dict[str, str]]:
    if "{" not in text:
        return _unescape(text), {}
    details = {}

    def take(found: re.Match[str]) -> str:
        if found[1] not in words:
            return found[0]
        details[found[1]] = _unescape(found[2].strip())
        return ""

    return _unescape(_DETAIL.sub(take, text).strip()), details


def _unescape(text: str) -> str:
    return _CODE.sub(lambda found: chr(int(found[1], 16)), text) if "\\" in text else text


def _finish(draft: _Draft) -> Sheet:
    for (written, cells), number in zip(draft.lines, _places(draft.lines), strict=True):
        draft.sheet.rows[number] = cells
        _apply_formats(cells, draft.formats)
        if written not in (0, number):
            for name, value in cells.items():
                if value.startswith("=") and grid.column_number(name):
                    cells[name] = formulas.renumbered(value, written, number)
    return draft.sheet


def _places(lines: Sequence[_Line]) -> list[int]:
    """Rows stand in the order of their lines. Numbers that no line has are empty rows."""
    numbers = sorted({0, *(line.number for line in lines)})
    empty_above = {high: high - low - 1 for low, high in pairwise(numbers)}
    places, place, unnumbered = [], 0, 0
    for line in lines:
        place += 1 + max(0, empty_above.pop(line.number, 0) - unnumbered)
        unnumbered = 0 if line.number else unnumbered + 1
        places.append(place)
    return places


def _apply_formats(cells: dict[str, str], formats: Mapping[str, str]) -> None:
    for column in list(filter(grid.column_number, cells)):
        if code := cells.get(grid.FORMAT + column):
            cells[grid.FORMAT + column] = values.canonical_format(code)
        elif column in formats:
            cells[grid.FORMAT + column] = formats[column]
