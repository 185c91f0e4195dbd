"""Path data in one spelling: absolute coordinates and a letter before every segment."""

import re
from decimal import Decimal, localcontext

from delegate52.documents.numbers import canonical_number

NUMBER = r"[-+]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]{1,2}+)?+"
_ARGUMENT = re.compile(rf"[\s,]*+({NUMBER})")
_FLAG = re.compile(r"[\s,]*+([01])")
_COMMAND = re.compile(r"[\s,]*+([MLHVCSQTAZmlhvcsqtaz])")
# What each argument is: a coordinate, another number, or a flag, which needs no separator.
_ARGUMENTS = {
    **dict.fromkeys("MLT", "xy"),
    **dict.fromkeys("SQ", "xyxy"),
    "C": "xyxyxy",
    "H": "x",
    "V": "y",
    "A": "nnnffxy",
    "Z": "",
}
_MAX_EXACT_DIGITS = 400


def canonical_path(data: str) -> str:
    """From its first error on, the data stays as it is written."""
    with localcontext(prec=_MAX_EXACT_DIGITS):
        segments, end = _segments(data)
    return " ".join([*segments, *data[end:].split()])


def _segments(data: str) -> tuple[list[str], int]:
    segments: list[str] = []
    pen = start = {"x": Decimal(0), "y": Decimal(0)}
    letter, at = "", 0
    while True:
        if explicit := _COMMAND.match(data, at):
            letter = explicit[1]
        elif letter in "Zz":
            return segments, at
        command = letter.upper()
        parsed = _arguments(data, explicit.end() if explicit else at, _ARGUMENTS[command])
        if parsed is None:
            return segments, at
        values, at = parsed
        origin, pen = pen, dict(start if command == "Z" else pen)
        for index, axis in enumerate(_ARGUMENTS[command]):
            if axis in pen:
                values[index] += origin[axis] if letter != command else 0
                pen[axis] = values[index]
        if command in "HV":
            command, values = "L", [pen["x"], pen["y"]]
        elif command == "M":
            start, letter = pen, "L" if letter == "M" else "l"
        segments.append(" ".join([command, *map(_plain, values)]))


def _arguments(data: str, at: int, sorts: str) -> tuple[list[Decimal], int] | None:
    values = []
    for sort in sorts:
        found = (_FLAG if sort == "f" else _ARGUMENT).match(data, at)
        if not found or len(found[1]) > _MAX_EXACT_DIGITS:
            return None
        values.append(Decimal(found[1]))
        at = found.end()
    return values, at


def _plain(value: Decimal) -> str:
    return canonical_number(str(value))
