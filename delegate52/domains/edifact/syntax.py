"""EDIFACT's separators and release character: text to segments of elements, and back."""

import re
from collections.abc import Iterator
from typing import NamedTuple

REPEAT = "␞"
"""Stands in a value for the repetition separator, whichever character the file chose."""

_ADVICE = re.compile(r"UNA([^\w\s])([^\w\s])[.,]([^\w\n])([^\w\n])(\W)")
_SYNTAX_4 = re.compile(r"UNB\+[A-Z]{4}:4")
_TAG = re.compile(r"[A-Z][A-Z0-9]{2}")
_SPACE = re.compile(r"\s*")
_SAMPLE = 20_000


class Segment(NamedTuple):
    elements: list[list[str]]
    """The components of each element, from the tag on. Empty if the text is no segment."""
    text: str
    line: int


class _Syntax:
    def __init__(self, marks: str, text: str) -> None:
        self.component, self.element, release, repeat, self.end = tuple(marks)
        self.release, self.repeat = release.strip(), repeat.strip()
        end, released = re.escape(self.end), f"{re.escape(release)}\n?.|" if self.release else ""
        # Where segments have a line each, a lost terminator need not cost the next one too.
        by_line = text.count(self.end + "\n") * 2 >= text.strip().count("\n")
        next_tag = rf"(?!\n[ \t]*+(?:[A-Z]{{3}}{re.escape(self.element)}|UNA))" if by_line else ""
        self.segment = re.compile(rf"((?:{released}{next_tag}[^{end}])*+)({end}?)")
        self._token = re.compile(f"{released}.")

    def split(self, text: str) -> list[list[str]]:
        if not self.release or self.release not in text:
            text = text.replace(self.repeat, REPEAT) if self.repeat else text
            return [element.split(self.component) for element in text.split(self.element)]
        elements: list[list[list[str]]] = [[[]]]
        for token in self._token.findall(text):
            if token == self.element:
                elements.append([[]])
            elif token == self.component:
                elements[-1].append([])
            else:
                elements[-1][-1].append(REPEAT if token == self.repeat else token[-1])
        return [["".join(component) for component in element] for element in elements]


def read_segments(text: str) -> Iterator[Segment]:
    default = ":+?*'" if _SYNTAX_4.search(text) else ":+? '"
    first = _ADVICE.search(text)
    sample = text[: first.start() + _SAMPLE] if first else text
    syntaxes = {default: _Syntax(default, sample)}
    syntax, position, counted, line = syntaxes[default], 0, 0, 1
    while (position := _after_space(text, position)) < len(text):
        line += text.count("\n", counted, position)
        counted = position
        if advice := _ADVICE.match(text, position):
            marks = "".join(advice.groups())
            if marks not in syntaxes:
                syntaxes[marks] = _Syntax(marks, text[position : position + _SAMPLE])
            syntax, position = syntaxes[marks], advice.end()
            continue
        found = syntax.segment.match(text, position)
        assert found is not None
        position = found.end()
        elements = syntax.split(found[1].replace("\n", ""))
        sound = found[2] and _TAG.fullmatch(elements[0][0])
        yield Segment(elements if sound else [], found[0].strip(), line)


def _after_space(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position


def write_advice(repeats: bool) -> str:
    return "UNA:+.?*'" if repeats else "UNA:+.? '"


def write_segment(elements: list[list[str]], repeats: bool) -> str:
    special = re.compile(r"[:+?'*]" if repeats else r"[:+?']")
    joined = (":".join(special.sub(r"?\g<0>", part) for part in element) for element in elements)
    return "+".join(joined).replace(REPEAT, "*") + "'"
