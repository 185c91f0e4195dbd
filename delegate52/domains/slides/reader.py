"""A deck's front matter and slides. Slides are parted by `---` lines, or else by their titles."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from delegate52.documents.model import COMMENT, Record, Spelled
from delegate52.domains.shapes.prose import Line
from delegate52.domains.slides.elements import DIRECTIVE, HEADING, SEPARATOR, read_elements

SLIDE, SETTING = "slide", "setting"
SEPARATED = {"parted by": "separators"}
_SETTING = re.compile(r"([\w-]+):(?:\s+(.*))?")


def read_deck(text: str) -> list[Record]:
    lines = list(enumerate(text.split("\n"), 1))
    records, start = _front_matter(lines)
    elements = read_elements(lines[start:])
    separated = _is_separated(elements)
    parts = list(_parts(elements, separated))
    for at, part in enumerate(parts):
        opening = next((n for n, e in enumerate(part) if e.kind != COMMENT), len(part))
        records += part[:opening]
        if part[opening:] or 0 < at < len(parts) - 1:
            records.append(_slide(part[opening:], separated))
    return records


def could_be_title(element: Record) -> bool:
    return element.kind == HEADING and element.fields.get("level") in ("1", "2")


def _front_matter(lines: Sequence[Line]) -> tuple[list[Record], int]:
    start = next((at for at, (_, text) in enumerate(lines) if text.strip()), 0)
    if lines[start][1].strip() != "---":
        return [], 0
    entries: list[tuple[int, str, list[str]]] = []
    for number, line in lines[start + 1 :]:
        if line.rstrip() in ("---", "...") and entries:
            return [_setting(*entry) for entry in entries], number
        if found := _SETTING.fullmatch(line.rstrip()):
            entries.append((number, found[1], [found[2] or ""]))
        elif line.strip():
            if not entries or line[0] not in " \t-#":
                break
            entries[-1][2].append(line.rstrip())
    return [], 0


def _setting(line: int, name: str, lines: Sequence[str]) -> Record:
    value = "\n".join(lines)
    quoted = len(value) > 1 and value[0] == value[-1] and value[0] in "'\""
    fields = {"name": name, "value": Spelled(value[1:-1], value) if quoted else value}
    return Record(SETTING, fields, line=line)


def _is_separated(elements: Sequence[Record]) -> bool:
    """Whether separators do the parting, so that a second heading stays on its slide."""
    shown = [element for element in elements if element.kind not in (COMMENT, DIRECTIVE)]
    separators = sum(element.kind == SEPARATOR for element in shown)
    unseparated = sum(
        could_be_title(below) and above.kind not in (SEPARATOR, HEADING)
        for above, below in pairwise(shown)
    )
    return separators >= max(1, unseparated)


def _parts(elements: Sequence[Record], separated: bool) -> Iterator[list[Record]]:
    part: list[Record] = []
    begun = False
    for element in elements:
        if element.kind == SEPARATOR:
            yield part
            part, begun = [], False
            continue
        if begun and not separated and could_be_title(element):
            # Comments directly above a title are about the slide that it opens.
            following = [element]
            while (part[-1].style or {}).get("next line") == str(following[-1].line):
                following.append(part.pop())
            yield part
            part = following[:0:-1]
        part.append(element)
        begun = begun or element.kind not in (COMMENT, DIRECTIVE)
    yield part


def _slide(elements: list[Record], separated: bool) -> Record:
    line = elements[0].line if elements else 0
    first = next((e for e in elements if e.kind not in (COMMENT, DIRECTIVE)), None)
    fields: dict[str, str] = {}
    if first and first.kind == HEADING:
        fields = {"title" if name == "text" else name: v for name, v in first.fields.items()}
        elements = [element for element in elements if element is not first]
    return Record(SLIDE, fields, elements, line, style=SEPARATED if separated else None)
