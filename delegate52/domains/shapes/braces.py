"""One lost or doubled brace would put all the code below it in the wrong place.

The indentation says where it was. A parser must confirm the guess.
"""

from collections.abc import Iterator
from itertools import islice

from delegate52.documents.model import Record
from delegate52.domains.shapes.sourcecode import fault

_MAX_GUESSES = 4


def mendings(text: str) -> Iterator[tuple[str, Record]]:
    """The text as it may have been meant, each time with the fault that was mended."""
    if text.count("{") != text.count("}"):
        lines = text.split("\n")
        for at, line, problem in islice(_guesses(lines), _MAX_GUESSES):
            yield "\n".join([*lines[:at], line, *lines[at + 1 :]]), fault(problem, at + 1)


def _guesses(lines: list[str]) -> Iterator[tuple[int, str, str]]:
    margins: list[int] = []
    for at, line in enumerate(lines):
        code = line.strip()
        if not code or code.startswith(("#", "*", "/", "case ")) or code.endswith(":"):
            continue
        margin, closes = len(line) - len(line.lstrip()), code[0] == "}"
        while margins and margin + closes <= margins[-1]:
            margins.pop()
            if lines[at - 1].strip():
                yield at, "}\n" + line, "brace never closed"
            else:
                yield at - 1, "}", "brace never closed"
        if closes and margins and margin == margins[-1]:
            margins.pop()
        elif closes:
            yield at, line.replace("}", " ", 1), "brace never opened"
        if code.endswith("{"):
            margins.append(margin)
