"""A short story, or its opening. In a piece, a paragraph's tag names who speaks in it."""

import re
import textwrap

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.written_pieces import Cast, opening, piece_lines, tagged

_FEWEST_LINES = 12
_APART = "#"
"""Opens a heading or a scene break."""


def generate(brief: Brief) -> Draft:
    cast, lines = Cast(brief), opening(piece_lines(brief), max(brief.count, _FEWEST_LINES))
    while lines[-1].startswith(_APART):
        lines.pop()
    blocks, voices = [], []
    for line in lines:
        speaker, text = tagged(cast.fill(line))
        if text.startswith(_APART):
            blocks.append(text[1:])
        else:
            blocks.append(_typeset(brief, text))
            voices.append(cast[speaker].lower() if speaker else "narrator")
    prose = cast.fill(" ".join(lines))
    # Where the story has the long form too, contracting it again could not be exact.
    contractions = {
        short: full
        for short, full in brief["contractions"].items()
        if re.search(rf"\b{short}\b", prose) and not re.search(rf"\b{full}\b", prose)
    }
    words = {
        "voices": sorted(set(voices)),
        "long_forms": contractions,
        "pairs": ", ".join(f"`{short}` and `{full}`" for short, full in contractions.items()),
        "short_pattern": rf"\b(?:{'|'.join(contractions)})\b",
        "long_pattern": rf"\b(?:{'|'.join(contractions.values())})\b",
    }
    answers = {"audiobook-parts": voices, "mask-names": cast.proper_names()}
    return Draft({brief["file"]: "\n\n".join(blocks) + "\n"}, answers, words)


def _typeset(brief: Brief, text: str) -> str:
    if brief.get("curly_quotes"):
        text = re.sub(r'"([^"]*)"', r"“\1”", text).replace("'", "’")
    width = brief.get("width")
    return textwrap.fill(text, width, break_on_hyphens=False) if width else text
