"""A SPICE library of subcircuits, whose parts are numbered by sheet."""

import re

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.remarked_units import answers, draw_units, joined


def generate(brief: Brief) -> Draft:
    units = draw_units(brief)
    blocks = [
        f".subckt {brief['prefix']}{unit.number} {unit.text}\n.ends {brief['prefix']}{unit.number}"
        for unit in units
    ]
    used = set(re.findall(r"\w+", " ".join(blocks)))
    models = [brief.fill(card) for card in brief["models"] if card.split()[1] in used]
    text = joined(brief, ["\n".join(models), *blocks])
    if brief.get("capitals"):
        text = re.sub(r"(?m)^[^*\n].*", lambda line: line[0].upper(), text)
    return Draft({brief["file"]: text}, answers(units, "by-function", "evidence"))
