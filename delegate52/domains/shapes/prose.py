"""Running text as passages, however its lines were wrapped."""

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import TypeAlias

from delegate52.documents.model import Spelled

Line: TypeAlias = tuple[int, str]
"""Its number, from 1, and its text."""

_TYPOGRAPHY = {"‘": "'", "’": "'", "“": '"', "”": '"', "…": "...", "—": "--"}
_UNSPACED = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
_UNSPACED_BREAK = re.compile(f"(?<=[{_UNSPACED}]) (?=[{_UNSPACED}])")
_HYPHEN_BREAK = re.compile(r"- (?<=\w- )")
_SENTENCE_ENDS = tuple(".?!…\"”’')]—。！？」*_")
_DENSE_LINES = 8
"""With more lines than this between blank ones, paragraphs may be marked some other way."""


def passage(text: str) -> str:
    """Text to be compared without its typography, or the spaces that wrapping leaves behind."""
    plain = " ".join(text.split())
    if not plain.isascii():
        for mark, typed in _TYPOGRAPHY.items():
            plain = plain.replace(mark, typed)
        plain = _UNSPACED_BREAK.sub("", plain)
    if "-" in plain:
        plain = _HYPHEN_BREAK.sub("-", plain.replace(" --", "--").replace("-- ", "--"))
    return text if plain == text else Spelled(plain, text)


def unwrap(lines: Iterable[str]) -> str:
    return " ".join(" ".join(lines).split())


def ends_sentence(line: str) -> bool:
    return line.rstrip().endswith(_SENTENCE_ENDS)


def indent_of(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip())].expandtabs(4))


def numbered(text: str) -> list[Line]:
    """Word processors leave no-break spaces in names and dates; they are read as spaces."""
    return list(enumerate(text.replace("\xa0", " ").split("\n"), 1))


def blocks(lines: Iterable[Line]) -> list[list[Line]]:
    """The runs of lines between blank ones."""
    runs = groupby(lines, key=lambda line: bool(line[1].strip()))
    return [list(run) for filled, run in runs if filled]


def paragraphs(lines: Iterable[Line], alone: Callable[[str], object]) -> Iterator[Line]:
    """Unwrapped. They are parted by blank lines, by first-line indents, or stand one to a line.

    A line that `alone` accepts, such as a heading, is never joined to its neighbours.
    """
    found = blocks(lines)
    closes = _closing_rule(found)
    for block in found:
        margin = min(indent_of(text) for _, text in block)
        start = 0
        hanging = indent_of(block[0][1]) == margin and all(indent_of(t) for _, t in block[1:])
        for at, ((_, above), (_, below)) in enumerate(pairwise(block), 1):
            indented = not hanging and indent_of(below) > margin and ends_sentence(above)
            if indented or closes(above) or alone(above) or alone(below):
                yield block[start][0], unwrap(text for _, text in block[start:at])
                start = at
        yield block[start][0], unwrap(text for _, text in block[start:])


def _closing_rule(found: Sequence[Sequence[Line]]) -> Callable[[str], bool]:
    """Whether a line ends its paragraph though no blank line follows."""
    inner = [text for block in found for _, text in block[:-1]]
    if len(inner) <= _DENSE_LINES * len(found):
        return lambda line: False
    if sum(map(ends_sentence, inner)) > 0.7 * len(inner):
        return lambda line: True
    width = sorted(map(len, inner))[len(inner) // 2]
    return lambda line: len(line) < 0.7 * width and ends_sentence(line)


def prose_rewrites(text: str, wraps: Callable[[str], object]) -> dict[str, str]:
    """Respellings common to prose. `wraps` tells the lines that hold running text."""

    def wrapped(width: int) -> str:
        return "\n".join(
            textwrap.fill(line, width, break_long_words=False) if wraps(line) else line
            for line in text.split("\n")
        )

    return {
        "wrapped at 60 columns": wrapped(60),
        "wrapped at 79 columns": wrapped(79),
        "typographic apostrophes": re.sub(r"(?<=[a-z])'(?=[a-z])", "’", text),
        "two spaces after a sentence": re.sub(r"(?<=[a-z][.?!]) (?=[A-Z][a-z])", "  ", text),
        "doubled blank lines": text.replace("\n\n", "\n\n\n"),
    }
