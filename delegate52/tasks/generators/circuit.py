"""A SPICE library of subcircuits, whose parts are numbered by sheet."""

import re
from collections import Counter

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.remarked_units import Unit, answers, draw_units, joined


def generate(brief: Brief) -> Draft:
    units = draw_units(brief)
    blocks = [_subcircuit(brief, unit) for unit in units]
    used = set(re.findall(r"\w+", " ".join(blocks)))
    models = [brief.fill(card) for card in brief["models"] if card.split()[1] in used]
    text = joined(brief, ["\n".join(models), *blocks])
    if brief.get("capitals"):
        text = re.sub(r"(?m)^[^*\n].*", lambda line: line[0].upper(), text)
    return Draft({brief["file"]: text}, answers(units, "by-function", "evidence"))


def _subcircuit(brief: Brief, unit: Unit) -> str:
    name = brief["naming"].format(name=unit.name, number=unit.number)
    ports, *parts = unit.text.splitlines()
    lines = [f".subckt {name} {ports}", f"* {unit.remark}"]
    placed: Counter[str] = Counter()
    for part in parts:
        letter, _, wiring = part.partition(" ")
        placed[letter] += 1
        lines.append(f"{letter}{unit.number}{placed[letter]:02} {wiring}")
    return "\n".join([*lines, f".ends {name}"])
