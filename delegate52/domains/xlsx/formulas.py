"""Formulas in a form that moves with their row: `=C7*D6` in row 7 is `=C{0}*D{-1}`.

References that stay put when the row moves keep their number: those with `$`, those to another
sheet, and those to the header or above it. A total that adds up its own column from the first
row of data starts at `{first}`, and so stays right for any number of rows.
"""

import re
from collections.abc import Callable

from delegate52.domains.xlsx.grid import MAX_COLUMNS, MAX_ROWS, column_letters, column_number

FIRST = "{first}"
_VERBATIM = r"""(?:"[^"]*+"|'[^']*+'|\[(?:[^\[\]]|\[[^\[\]]*+\])*+\])"""
_CELL = r"(\$?[A-Za-z]{1,3})(\$?[1-9][0-9]{0,6})"
_REFERENCE = re.compile(rf"{_VERBATIM}|(!?)(?<![\w.$]){_CELL}(?::{_CELL})?(?![\w(.!\[])")
_WHOLE_LINES = re.compile(
    rf"{_VERBATIM}|(?<![\w.$])(\$?[A-Z]{{1,3}}:\$?[A-Z]{{1,3}}|\$?[0-9]{{1,7}}:\$?[0-9]{{1,7}})\b"
)
_OFFSET = re.compile(rf"{_VERBATIM}|(?<=[A-Z])\{{(-?[0-9]{{1,7}}|first)\}}")
_SPELLING = re.compile(
    rf"'(?P<sheet>(?![A-Za-z]{{1,3}}[0-9]+')[^\W\d]\w*+)'(?=!)|(?:{_VERBATIM})++"
    r"|(?<![\w.])(?P<prefix>(?:_xl\w++\.)*+)"
    r"(?:(?P<truth>(?i:true|false))(?:\(\)|(?![\w.(!]))|(?P<function>[A-Za-z][\w.]*+\())"
    r"|(?<![\w.])(?P<decimal>[0-9]++\.[0-9]*0)(?![\w.])"
    r"|(?P<intersection>(?<=[\w)\]])\s++(?=[\w$(']))|(?P<space>\s++)"
)


def tidy(formula: str) -> str:
    """Without idle spaces, quotes and zeros, and with functions in capitals."""
    return _SPELLING.sub(_respell, formula)


def _respell(found: re.Match[str]) -> str:
    if word := found["function"] or found["truth"]:
        return found["prefix"] + word.upper()
    if found["decimal"]:
        return found["decimal"].rstrip("0").removesuffix(".")
    return found["sheet"] or (" " if found["intersection"] else "" if found["space"] else found[0])


def relative(formula: str, column: str, row: int, first_row: int) -> str:
    def offset(target: str) -> str:
        if target[0] == "$" or int(target) < first_row <= row:
            return target
        # As in Excel, an offset that passes the top of the sheet comes in at the bottom.
        return f"{{{(int(target) - row + MAX_ROWS // 2) % MAX_ROWS - MAX_ROWS // 2}}}"

    def convert(found: re.Match[str]) -> str:
        elsewhere, left, top, right, bottom = found.groups()
        if left is None or elsewhere:
            return found[0].upper() if elsewhere else found[0]
        start = left.upper()
        if right is None:
            return start + offset(top)
        own_column = start == right.upper() == column
        is_total = own_column and top == str(first_row) and first_row < row
        return f"{start}{FIRST if is_total else offset(top)}:{right.upper()}{offset(bottom)}"

    return _REFERENCE.sub(convert, tidy(formula))


def placed(formula: str, row: int, first_row: int) -> str:
    """The inverse of `relative`."""

    def convert(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        return str(first_row if found[1] == "first" else _wrapped(row + int(found[1]), MAX_ROWS))

    return _OFFSET.sub(convert, formula)


def copied(formula: str, down: int, across: int) -> str:
    """As filling it into another cell leaves it."""

    def move(part: str) -> str:
        if part.isdigit():
            return str(_wrapped(int(part) + down, MAX_ROWS))
        if across and column_number(part.upper()):
            return column_letters(_wrapped(column_number(part.upper()) + across, MAX_COLUMNS))
        return part

    def move_lines(found: re.Match[str]) -> str:
        return ":".join(map(move, found[1].split(":"))) if found[1] else found[0]

    return _WHOLE_LINES.sub(move_lines, _with_parts(formula, move, other_sheets=True))


def renumbered(formula: str, old: int, new: int) -> str:
    """With its references to its own row following that row."""
    return _with_parts(formula, lambda p: str(new) if p == str(old) else p, other_sheets=False)


def _with_parts(formula: str, change: Callable[[str], str], *, other_sheets: bool) -> str:
    def convert(found: re.Match[str]) -> str:
        elsewhere, left, top, right, bottom = found.groups()
        if left is None or (elsewhere and not other_sheets):
            return found[0]
        end = f":{change(right)}{change(bottom)}" if right else ""
        return f"{elsewhere}{change(left)}{change(top)}{end}"

    return _REFERENCE.sub(convert, formula)


def _wrapped(position: int, limit: int) -> int:
    return (position - 1) % limit + 1
