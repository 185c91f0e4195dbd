"""Whether an output's text is that of the input or of the reference, where a parser cannot say.

One lost line can hide many records from a parser, and with them the work that was done on them.
"""

import re
from collections.abc import Hashable, Sequence

from rapidfuzz.distance import Indel

from delegate52.documents.files import Files
from delegate52.tasks.contents import passages, texts
from delegate52.tasks.transforms.evidence import ENOUGH
from delegate52.tasks.transforms.spelling import plain_name

_TOKEN = re.compile(r"\w+|\S")


def is_copy(before: Files, after: Files) -> bool:
    """Whether the text is the same, whatever the files' names and white space."""
    ours, theirs = (sorted("".join(text.split()) for text in texts(f)) for f in (before, after))
    return any(ours) and ours == theirs


def is_unchanged(before: Files, after: Files, reference: Files) -> bool:
    """For files that no parser reads: whether the passages that the edit changes still stand."""
    old, right, found = (passages(files, _TOKEN) for files in (before, reference, after))
    gone, new = old - right, right - old
    return len(gone & found) > ENOUGH * len(gone) and len(new & found) <= len(new) / 2


def is_remnant(before: Files, after: Files, reference: Files) -> bool:
    """Whether the output is the reference less some lines, with nothing left in the old form."""
    _, foreign = _kept_lines(reference, after)
    if foreign > 1 + (1 - ENOUGH) * len(_written_lines(reference, before)):
        return False
    gone = passages(before, _TOKEN) - passages(reference, _TOKEN)
    return len(gone - passages(after, _TOKEN)) >= ENOUGH * len(gone)


def is_damaged_work(before: Files, after: Files, reference: Files) -> bool:
    """Whether it is a remnant in which the lines that the edit writes fared as well as the rest."""
    if not is_remnant(before, after, reference):
        return False
    kept, written = _kept_lines(reference, after)[0], _written_lines(reference, before)
    untouched = len(_lines(reference)) - len(written)
    usual_share = len(kept - written) / untouched if untouched else 1
    return len(kept & written) >= ENOUGH * usual_share * len(written)


def _written_lines(reference: Files, before: Files) -> set[int]:
    """The places of the reference's lines that the edit adds, changes or moves."""
    right, old = ([line for _, line in _lines(files)] for files in (reference, before))
    return set(range(len(right))) - _shared(right, old)


def _kept_lines(reference: Files, after: Files) -> tuple[set[int], int]:
    """The places of the reference's lines that the output has, and how many others it has."""
    right, found = _lines(reference), _lines(after)
    # Aligning takes memory for each pair of lines, and an output can be of any length.
    kept = _shared(right, found[: 2 * len(right)])
    return kept, len(found) - len(kept)


def _lines(files: Files) -> list[tuple[str, str]]:
    """Each with its file's name, and without white space."""
    named = sorted(zip(map(plain_name, files), texts(files), strict=True))
    lines = ((name, "".join(line.split())) for name, text in named for line in text.split("\n"))
    return [(name, line) for name, line in lines if line]


def _shared(lines: Sequence[Hashable], others: Sequence[Hashable]) -> set[int]:
    """The places of the lines that the others have too, in the same order."""
    blocks = Indel.opcodes(lines, others).as_matching_blocks()
    return {at for block in blocks for at in range(block.a, block.a + block.size)}
