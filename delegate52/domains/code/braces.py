"""One lost or doubled brace would put all the code below it in the wrong place.

The indentation says where it was, and the grammar confirms the guess.
"""

from collections.abc import Iterator
from itertools import islice

from tree_sitter import Node

from delegate52.documents.model import Record
from delegate52.documents.text import encode
from delegate52.domains.shapes.sourcecode import fault
from delegate52.domains.shapes.syntax import parse

_MAX_GUESSES = 4


def parse_mended(text: str, grammar: str) -> tuple[bytes, Node, list[Record]]:
    """The source as it was parsed, its tree, and the fault that was mended, if any."""
    source = encode(text)
    root = parse(grammar, source)
    if root.has_error and text.count("{") != text.count("}"):
        lines = text.split("\n")
        for at, line, problem in islice(_guesses(lines), _MAX_GUESSES):
            mended = encode("\n".join([*lines[:at], line, *lines[at + 1 :]]))
            if not (tree := parse(grammar, mended)).has_error:
                return mended, tree, [fault(problem, at + 1)]
    return source, root, []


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
