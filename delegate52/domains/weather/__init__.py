"""Bulletins of METAR, SPECI and TAF reports: WMO codes FM 15, 16 and 51, with US practice."""

import re
from collections.abc import Iterator, Mapping, Sequence

from delegate52.documents.model import Record, opaque
from delegate52.domains.base import TextDomain
from delegate52.domains.shapes.bulletin import RULE, read_free_line, write_bulletin
from delegate52.domains.weather.reports import is_coded, read_report, write_report

_TYPE = r"(METAR|SPECI|TAF)(?: (?:AMD|COR|RTD))*+"
_TYPE_LINE = re.compile(_TYPE)
_STATION = r"[A-Z][A-Z0-9]{3}"
_START = re.compile(
    rf"(?:{_TYPE} )?(?:(?:AMD|COR) )?{_STATION} (?:\d{{6}}Z|\d{{4}}/\d{{4}}|NIL)(?![^ =])"
    rf"|{_TYPE} {_STATION} \S*\d"
)
_ARCHIVE_STAMP = re.compile(
    rf"(\d{{12}}|\d{{4}}[-/]\d\d[-/]\d\d[ T]\d\d:\d\d(?::\d\d)?Z?) (?={_START.pattern})"
)
_CODED_LINE = re.compile(r"[A-Z]\d\d|\bRMK\b|[^=]=$")
_TRANSMISSION_MARKS = str.maketrans("", "", "\x01\x03\x1e")


class Weather(TextDomain):
    name = "weather"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return list(_records(_lines(text)))

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_bulletin(records, write_report)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "remarks on their own line": re.sub(r"(?<=\S) RMK ", "\n     RMK ", text),
            "forecasts on one line": re.sub(r"\n +(?=FM\d|TEMPO|BECMG|PROB)", " ", text),
            "no end marks": re.sub(r"(?m)^((?:METAR|SPECI) .*\w)=$", r"\1", text),
        }


def _lines(text: str) -> list[tuple[int, int, str]]:
    """Number, indentation and text. Reports that share a line are taken apart."""
    lines: list[tuple[int, int, str]] = []
    for number, raw in enumerate(text.translate(_TRANSMISSION_MARKS).split("\n"), 1):
        line, indent = " ".join(raw.split()), len(raw) - len(raw.lstrip())
        if stamp := _ARCHIVE_STAMP.match(line):
            lines += [(number, 0, ""), (number, 0, stamp[1])]
            line = line[stamp.end() :]
        if line.startswith("TAF TAF "):  # a feed's own label, then the report's
            line = line.removeprefix("TAF ")
        pieces = re.split(r"(?<==) ?(?=[A-Z])", line) if _START.match(line) else [line]
        # Circuits end a line with CR CR LF, which reads as a blank line inside a report.
        if indent and lines and not lines[-1][2] and _CODED_LINE.search(line):
            lines.pop()
        lines += [(number, indent, piece) for piece in pieces]
    return lines


def _records(lines: list[tuple[int, int, str]]) -> Iterator[Record]:
    at, collective = 0, ""
    while at < len(lines):
        number, indent, line = lines[at]
        at += 1
        # In a collective, the type stands once on a line above all its reports.
        if _TYPE_LINE.fullmatch(line) and at < len(lines) and _lacks_type(lines[at][2]):
            collective, line = line.split()[0], f"{line} {lines[at][2]}"
            at += 1
        if _START.match(line):
            parts = [line]
            while at < len(lines) and _continues(parts[-1], lines[at][2], lines[at][1] > indent):
                parts.append(lines[at][2])
                at += 1
            yield read_report(" ".join(parts).removesuffix("=").split(), collective, number)
        elif sum(map(is_coded, line.split())) > 2 and not line.startswith("#"):
            yield opaque(line, number)
        elif line:
            yield read_free_line(line, number)


def _lacks_type(line: str) -> bool:
    return bool(_START.match(line)) and not _TYPE_LINE.fullmatch(line.split()[0])


def _continues(above: str, line: str, indented: bool) -> bool:
    if not line or above.endswith("=") or line.startswith("#"):
        return False
    if _START.match(line) or RULE.fullmatch(line) or _TYPE_LINE.fullmatch(line):
        return False
    return indented or line.endswith("=") or is_coded(line.split()[0])


DOMAIN = Weather()
