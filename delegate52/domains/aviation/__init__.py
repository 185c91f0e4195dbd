"""NOTAM bulletins, in the form of ICAO Doc 8126 or the FAA's domestic form."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Record, opaque
from delegate52.domains.aviation.notices import (
    DOMESTIC,
    NUMBER,
    read_notice,
    read_special,
    write_notice,
)
from delegate52.domains.base import TextDomain
from delegate52.domains.shapes.bulletin import RULE, read_free_line, write_bulletin

_START = re.compile(rf"\(?{NUMBER}\s+(?:NOTAM[NRC]\b|[QA]\))|{DOMESTIC}")
_SPECIAL = re.compile(r"\(?(SNOWTAM|ASHTAM) +(\d{4})\b")
_NUMBERED = re.compile(rf"\b{NUMBER}")
_FIRST_ITEM = re.compile(r"Q\)\s*[A-Z]{4}|A\)\s*[A-Z]{4}(?:\s+[A-Z]{4})*\s*(?:B\)|$)")
_ITEM = re.compile(r"[QA-G]\)")


class Aviation(TextDomain):
    name = "aviation"

    def read(self, text: str, name: str) -> Sequence[Record]:
        lines = [line.strip() for line in text.split("\n")]
        records: list[Record] = []
        at = 0
        while at < len(lines):
            line, end = lines[at], at + 1
            if special := _SPECIAL.match(line):
                end = _end_of_special(lines, at)
                records.append(read_special(special, lines[at:end], at + 1))
            elif _opens(lines, at) or _FIRST_ITEM.match(line):
                end = _end_of_notice(lines, at)
                records.append(read_notice("\n".join(filter(None, lines[at:end])), at + 1))
            elif line:
                records.append((opaque if _ITEM.match(line) else read_free_line)(line, at + 1))
            at = end
        return records

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_bulletin(records, write_notice)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "an item on each line": re.sub(r" ([BC]\) ?\d{10})", "\n\\1", text),
            "no space after an item's letter": re.sub(r"(?m)^([QE]\)) ", r"\1", text),
            "text wrapped elsewhere": re.sub(r"(?m)^(E\) \w+) (?=\w+ )", "\\1\n", text),
        }


def _opens(lines: list[str], at: int) -> bool:
    line = lines[at]
    if _START.match(line) or _SPECIAL.match(line):
        return True
    titles = at + 1 < len(lines) and _FIRST_ITEM.match(lines[at + 1]) and _NUMBERED.search(line)
    return bool(titles) and not _ITEM.match(line) and not line.startswith("#")


def _end_of_special(lines: list[str], start: int) -> int:
    for at in range(start + 1, len(lines)):
        above = lines[at - 1]
        if above.endswith(")") and "(" not in above and len(above) > 2:
            return at
        if _opens(lines, at) or not (lines[at] or lines[start].startswith("(")):
            return at
    return len(lines)


def _end_of_notice(lines: list[str], start: int) -> int:
    """A blank line ends a notice, unless its bracket is still open or another item follows."""
    bracketed = lines[start].startswith("(")
    depth, has_text = 0, False
    for at in range(start, len(lines)):
        line = lines[at]
        if at > start and line:
            if _opens(lines, at) or RULE.fullmatch(line) or (has_text and line.startswith("Q)")):
                return at
            if bracketed and depth <= 0 and has_text and not lines[at - 1]:
                return at
            if not bracketed and not lines[at - 1] and not _ITEM.match(line):
                return at
        has_text = has_text or "E)" in line
        depth += line.count("(") - line.count(")") + len(re.findall(r"(?<!\S)[QA-G]\)", line))
    return len(lines)


DOMAIN = Aviation()
