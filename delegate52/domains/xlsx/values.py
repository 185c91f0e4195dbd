"""Typed values as text, written as one would type them into a cell.

`12.5` is a number, `2024-03-02` a date, `TRUE` a boolean, `#N/A` an error and `=A1` a formula.
All else is text, and an apostrophe in front keeps text from being taken for one of those.
"""

import math
import re
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Literal

Type = Literal["number", "date", "boolean", "error", "formula", "text"]

_TIME = r"(?:[01][0-9]|2[0-3]):[0-5][0-9](?::[0-5][0-9](?:\.[0-9]{1,6})?)?"
_TYPED = re.compile(
    r"(?P<number>-?(?:(?:0|[1-9][0-9]{0,299})(?:\.[0-9]*)?|\.[0-9]+)"
    r"(?:[eE](?:-[0-9]{1,3}|\+?(?:[0-9]{1,2}|[12][0-9]{2}|30[0-7])))?)"
    rf"|(?P<date>[0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}(?:[ T]{_TIME})?|{_TIME})"
    r"|(?P<error>#(?:N/A|NULL!|DIV/0!|VALUE!|REF!|NAME\?|NUM!|SPILL!|CALC!|GETTING_DATA))"
    r"|(?P<formula>=.+)",
    re.DOTALL,
)
_EPOCH = datetime(1899, 12, 30)
_FIRST_TRUE_DAY = 61  # Excel counts a 29 February 1900
_LAST_DAY = 2_958_465
_MILLISECONDS = 86_400_000
DAYS_TO_1904 = 1462

_LITERAL = re.compile(r'"[^"]*+"|\\.|[_*].|\[[^\[\]]*+\]')
_NEEDLESS_ESCAPE = re.compile(r'\\([-$€£ ():+])|"([-$€£ ():+]+)"|("[^"]*+"|\\.|[_*].)')
_FORMAT_PART = re.compile(
    r'(?P<words>(?:"[^"]*+"|\\.|[-$€£ ():+])++)|(?P<colour>\[[A-Za-z]{3,7}\])|[_*].|\[[^\[\]]*+\]'
)
_DATE_SIGN = re.compile(r"\\([.,/])")
# The standard's names for the short date are not what Excel shows, nor what LibreOffice saves.
_AS_SHOWN = {"mm-dd-yy": "m/d/yyyy", "m/d/yy h:mm": "m/d/yyyy h:mm"}
_ELAPSED = re.compile(r"\[(?:h+|m+|s+)\]", re.IGNORECASE)

_NUMBERS = ("0", "0.00", "#,##0", "#,##0.00")
_DATES = ("mm-dd-yy", "d-mmm-yy", "d-mmm", "mmm-yy", "h:mm AM/PM", "h:mm:ss AM/PM")
_BRACKETED = [f"{n}_);{red}({n})" for n in _NUMBERS[2:] for red in ("", "[Red]")]
BUILT_IN_FORMATS = {
    **dict(enumerate(_NUMBERS, 1)),
    **dict(enumerate((code.replace("#,", "$#,") for code in _BRACKETED), 5)),
    **dict(enumerate(("0%", "0.00%", "0.00E+00", "# ?/?", "# ??/??"), 9)),
    **dict(enumerate((*_DATES, "h:mm", "h:mm:ss", "m/d/yy h:mm"), 14)),
    **dict(enumerate(_BRACKETED, 37)),
    41: '_(* #,##0_);_(* (#,##0);_(* "-"_);_(@_)',
    42: '_($* #,##0_);_($* (#,##0);_($* "-"_);_(@_)',
    43: '_(* #,##0.00_);_(* (#,##0.00);_(* "-"??_);_(@_)',
    44: '_($* #,##0.00_);_($* (#,##0.00);_($* "-"??_);_(@_)',
    **dict(enumerate(("mm:ss", "[h]:mm:ss", "mmss.0", "##0.0E+0", "@"), 45)),
}
"""ECMA-376 part 1, 18.8.30: the formats that a file names by number alone."""
REGIONAL_FORMATS = {
    **dict.fromkeys([*range(27, 32), 36, *range(50, 59)], BUILT_IN_FORMATS[14]),
    **dict.fromkeys(range(32, 36), BUILT_IN_FORMATS[21]),
}
"""The dates and times of Chinese, Japanese and Korean Excel, as the other editions show them."""


def type_of(value: str) -> Type:
    if value[:1].isalpha():  # most text, at a fraction of the cost
        return "boolean" if value in ("TRUE", "FALSE") else "text"
    found = _TYPED.fullmatch(value)
    if found is None or (found.lastgroup == "date" and serial_of(value) is None):
        return "text"
    return found.lastgroup  # type: ignore[return-value]


def text_value(text: str) -> str:
    return f"'{text}" if text.startswith("'") or type_of(text) != "text" else text


def number_value(stored: str, code: str, days_ahead: int = 0) -> str:
    """A stored number, to the 15 digits that Excel keeps, or the date that its format makes it."""
    try:
        number = float(stored)
    except ValueError:
        return text_value(stored)
    if not math.isfinite(number):
        return "#NUM!"
    if code and is_date_format(code):
        serial = number + days_ahead if number >= 1 else number
        if 0 <= serial < 1 or _FIRST_TRUE_DAY <= serial < _LAST_DAY + 0.9999:
            return _date_value(serial)
    if stored.isascii() and stored.isdigit():
        return stored.lstrip("0") or "0"
    return f"{number:.15g}" if number else "0"


def _date_value(serial: float) -> str:
    moment = _EPOCH + timedelta(milliseconds=round(serial * _MILLISECONDS))
    text = moment.isoformat(" ", "milliseconds").removesuffix(".000")
    return text[11:] if serial < 1 else text.removesuffix(" 00:00:00")


def serial_of(date: str) -> float | None:
    """Days since Excel's epoch; None for a day that it cannot hold."""
    is_time = date[2] == ":"
    try:
        moment = datetime.fromisoformat(f"{_EPOCH.date()} {date}" if is_time else date)
    except ValueError:
        return None
    serial = (moment - _EPOCH) / timedelta(days=1)
    return serial if is_time or serial >= _FIRST_TRUE_DAY else None


def plain_date_format(date: str) -> str:
    """The format of a date that names none."""
    return "hh:mm:ss" if date[2] == ":" else "yyyy-mm-dd hh:mm:ss" if ":" in date else "yyyy-mm-dd"


@lru_cache(maxsize=1024)
def is_date_format(code: str) -> bool:
    symbols = _LITERAL.sub("", code).partition(";")[0].lower()
    return not _ELAPSED.search(code) and any(letter in symbols for letter in "dmyhs")


def canonical_format(code: str) -> str:
    """Empty for General. Signs that Excel shows with or without an escape lose theirs."""
    if code.lower() == "general":
        return ""
    code = _NEEDLESS_ESCAPE.sub(lambda found: found[1] or found[2] or found[3], code)
    return code.lower() if re.fullmatch(r"[-YMDHSymdhs/:., ]+", code) else code


@lru_cache(maxsize=1024)
def format_meaning(code: str) -> str:
    """One spelling for all the codes that show the same: `0 "kg"`, `0" kg"` and `0\\ \\k\\g`."""
    if is_date_format(code):
        code = canonical_format(_DATE_SIGN.sub(r"\1", code.removesuffix(";@")))
    return _FORMAT_PART.sub(_respell_part, _AS_SHOWN.get(code, code))


def _respell_part(found: re.Match[str]) -> str:
    if found["words"] and ('"' in found[0] or "\\" in found[0]):
        text = re.sub(r'"([^"]*)"|\\(.)', r"\1\2", found[0])
        return found[0] if '"' in text else f'"{text}"'
    return found[0].title() if found["colour"] else found[0]


def takes_format(value: str) -> bool:
    return type_of(value) in ("number", "date", "formula")
