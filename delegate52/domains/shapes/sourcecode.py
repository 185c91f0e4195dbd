"""What the readers and writers of code and configuration share."""

import re
from bisect import bisect_left
from collections.abc import Iterable

from delegate52.documents.model import COMMENT, MAX_DEPTH, Record, Spelled, written
from delegate52.errors import UnreadableError

FAULT = "fault"
"""Punctuation that is missing or left over, where the records around it could still be read."""

_QUOTED_OR_SPACE = re.compile(r"""(\\.|"(?:[^"\\]++|\\.?)*+"?|'[^']*+'?)|\s+""", re.DOTALL)


class LineNumbers:
    def __init__(self, text: str) -> None:
        self._ends = [found.start() for found in re.finditer("\n", text)]

    def at(self, offset: int) -> int:
        return bisect_left(self._ends, offset) + 1


def fault(what: str, line: int = 0) -> Record:
    return Record(FAULT, {"problem": what}, line=line, label="syntax")


def check_depth(depth: int) -> None:
    if depth >= MAX_DEPTH:
        raise UnreadableError(f"nested deeper than the limit of {MAX_DEPTH} levels")


def shell_words(text: str) -> Spelled:
    """Equal whatever the white space outside quotes."""
    return Spelled(_QUOTED_OR_SPACE.sub(lambda found: found[1] or " ", text).strip(), text.strip())


def written_fields(record: Record) -> dict[str, str]:
    return {name: written(value) for name, value in record.fields.items()}


def style_of(record: Record, name: str, default: str = "") -> str:
    return (record.style or {}).get(name, default)


def comment_lines(note: Record, mark: str) -> list[str]:
    return [f"{mark} {line}".rstrip() for line in written(note.fields["text"]).split("\n")]


def comment_behind(record: Record, mark: str) -> str:
    """For the end of a line: the comments that are a record's own children."""
    texts = (note.fields["text"].split() for note in record.children if note.kind == COMMENT)
    return "".join(f"  {mark} {' '.join(words)}".rstrip() for words in texts)


def as_text(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def joined(*words: str | None) -> str:
    return " ".join(filter(None, words))
