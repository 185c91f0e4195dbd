"""Two-line element sets, with or without a name line, in NORAD's fixed columns."""

import re
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from delegate52.documents.model import COMMENT, OPAQUE, Record, Spelled, comment, opaque, written
from delegate52.documents.numbers import NUMBER, canonical_number
from delegate52.domains.base import TextDomain

_WIDTH = 68
_VALID = "valid"
_CATALOGUE = "catalogue number"
_SECOND_CATALOGUE = "catalogue number on line 2"
_ELEMENT_LINE = re.compile(r"[12] [ \w]{4}\d.{30}")
_EXPONENTIAL = re.compile(r"([-+]?)([0-9]{5})([-+ ][0-9])")


def _read_exponential(text: str) -> str:
    """`-11606-4` is -0.11606e-4."""
    found = _EXPONENTIAL.fullmatch(text)
    return f"{found[1]}0.{found[2]}e{found[3].strip()}" if found else f"({text})"


def _write_exponential(value: Decimal) -> str:
    if not value:
        return "00000+0"
    digits, _, exponent = f"{value:.4e}".replace(".", "").partition("e")
    return f"{digits}{int(exponent) + 1:+d}"


class _Column(NamedTuple):
    name: str
    first: int
    last: int
    write: Callable[[Decimal], str] | None = None
    """None for a column of text."""
    read: Callable[[str], str] = str


_ANGLE, _COUNT = "{:.4f}".format, "{:.0f}".format
_LINES = {
    "1": (
        _Column(_CATALOGUE, 3, 7, "{:05.0f}".format),
        _Column("classification", 8, 8),
        _Column("designator", 10, 17),
        _Column("epoch", 19, 32, "{:014.8f}".format),
        _Column("first derivative", 34, 43, lambda value: f"{value:.8f}".replace("0.", ".", 1)),
        _Column("second derivative", 45, 52, _write_exponential, _read_exponential),
        _Column("drag", 54, 61, _write_exponential, _read_exponential),
        _Column("ephemeris type", 63, 63),
        _Column("element set number", 65, 68, _COUNT),
    ),
    "2": (
        _Column(_SECOND_CATALOGUE, 3, 7, "{:05.0f}".format),
        _Column("inclination", 9, 16, _ANGLE),
        _Column("ascending node", 18, 25, _ANGLE),
        _Column("eccentricity", 27, 33, lambda value: f"{value:.7f}"[2:], lambda t: f"0.{t:0>7}"),
        _Column("argument of perigee", 35, 42, _ANGLE),
        _Column("mean anomaly", 44, 51, _ANGLE),
        _Column("mean motion", 53, 63, "{:.8f}".format),
        _Column("revolution number", 64, 68, _COUNT),
    ),
}
_GAPS = {"1": (9, 18, 33, 44, 53, 62, 64), "2": (8, 17, 26, 34, 43, 52)}


def _checksum(line: str) -> str:
    return str(sum(int(mark) if "0" <= mark <= "9" else mark == "-" for mark in line) % 10)


def _fits(line: str, number: str) -> bool:
    if len(line) < _WIDTH or not line.startswith(f"{number} "):
        return False
    return all(line[column - 1] == " " for column in _GAPS[number])


def _read_line(line: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    for column in _LINES[line[0]]:
        if text := line[column.first - 1 : column.last].strip():
            fields[column.name] = _read_value(text, column)
    stated = line[_WIDTH:].strip()
    is_valid = stated == _checksum(line[:_WIDTH])
    fields[f"checksum {line[0]}"] = _VALID if is_valid else f"wrong ({stated})"
    return fields


def _read_value(text: str, column: _Column) -> str:
    number = column.read(text)
    if column.write and NUMBER.fullmatch(number):
        return Spelled(canonical_number(number), number)
    return Spelled(f"'{text}'", text) if column.read is not str else text


def _write_line(number: str, fields: Mapping[str, str]) -> str:
    line = number
    for column in _LINES[number]:
        value, width = fields.get(column.name, ""), column.last - column.first + 1
        if column.write and NUMBER.fullmatch(value):
            text = column.write(Decimal(value)).rjust(width)
        else:
            text = written(value).ljust(width)
        line = line.ljust(column.first - 1) + text[:width]
    wrong = re.fullmatch(r"wrong \((.*)\)", fields.get(f"checksum {number}", ""))
    return line + (wrong[1] if wrong else _checksum(line))


def _element_set(name: str, first: str, second: str, line: int) -> Record:
    if not (_fits(first, "1") and _fits(second, "2")):
        return opaque("\n".join(filter(None, [name, first, second])), line)
    fields = {"name": name.removeprefix("0 ")} if name else {}
    fields |= _read_line(first) | _read_line(second)
    if fields.setdefault(_SECOND_CATALOGUE, "") == fields.get(_CATALOGUE, ""):
        del fields[_SECOND_CATALOGUE]
    style = {"name mark": "0 "} if name.startswith("0 ") else None
    return Record("satellite", fields, line=line, style=style)


class Satellite(TextDomain):
    name = "satellite"

    def read(self, text: str, name: str) -> Sequence[Record]:
        records: list[Record] = []
        pending: dict[int, str] = {}  # the name, line 1 and line 2, by that number
        start = 0

        def finish() -> None:
            if pending:
                title, first, second = (pending.pop(place, "") for place in range(3))
                records.append(_element_set(title, first, second, start))

        for number, line in enumerate(map(str.strip, text.split("\n")), 1):
            if line.startswith("#"):
                finish()
                records.append(comment(line[1:].strip(), number))
            elif line:
                place = int(line[0]) if _ELEMENT_LINE.match(line) else 0
                if pending and place <= max(pending):
                    finish()
                start = start if pending else number
                pending[place] = line
        finish()
        return records

    def write(self, records: Sequence[Record], name: str) -> str:
        lines: list[str] = []
        for record in records:
            if record.kind == COMMENT:
                lines += [f"# {line}" for line in record.fields["text"].split("\n")]
            elif record.kind == OPAQUE:
                lines.append(record.fields["text"])
            else:
                fields = {_SECOND_CATALOGUE: record.fields.get(_CATALOGUE, ""), **record.fields}
                if "name" in fields:
                    lines.append((record.style or {}).get("name mark", "") + fields["name"])
                lines += [_write_line(number, fields) for number in _LINES]
        return "".join(f"{line}\n" for line in lines)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "no padding after names": re.sub(r"(?m)(?<! ) +$", "", text),
            "a zero before names": re.sub(r"(?m)^(?=[A-Z].*\n1 )", "0 ", text),
            "blank lines between sets": re.sub(r"(?m)^(2 .{67})$", "\\1\n", text),
            "plus signs": re.sub(r"(?m)^(1 .{31}) \.", r"\1+.", text),
        }


DOMAIN = Satellite()
