"""A Fountain script, or its opening.

In a piece, `f1: words` is a speech, and an action's tag is the department that it concerns.
"""

import re

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.written_pieces import Cast, opening, piece_lines, tagged

_FEWEST_LINES = 20
_SPEECH = re.compile(r"([fm]\d)( \([^)]+\))?: (.+)")
_PARENTHETICAL = re.compile(r" ?(\([^)]+\)) ?")


def generate(brief: Brief) -> Draft:
    cast, lines = Cast(brief), opening(piece_lines(brief), max(brief.count, _FEWEST_LINES))
    while lines[-1].startswith(("INT.", "EXT.", "#", "=")):
        lines.pop()
    blocks, departments = [cast.fill("\n".join(brief["title_page"]))], []
    for line in lines:
        department, text = tagged(cast.fill(line))
        if speech := _SPEECH.fullmatch(text):
            said = _PARENTHETICAL.sub(r"\n\1\n", speech[3]).strip()
            text = f"{cast[speech[1].upper()]}{speech[2] or ''}\n{said}"
        elif department:
            departments.append(brief["departments"][department])
        blocks.append(text)
    answers = {"breakdown": departments, "clearance": cast.proper_names()}
    return Draft({brief["file"]: "\n\n".join(blocks) + "\n"}, answers)
