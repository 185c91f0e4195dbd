"""A Lean 4 file of worked exercises, none of which depends on another."""

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.remarked_units import answers, draw_units, joined


def generate(brief: Brief) -> Draft:
    # A template without numbers gives the same theorem each time that it is drawn.
    units = list({unit.text: unit for unit in draw_units(brief)}.values())
    units.sort()
    theorems = []
    for unit in units:
        title = brief["naming"].format(name=unit.name, number=unit.number)
        theorems.append(f"/-- {unit.remark} -/\n{brief['keyword']} {title} {unit.text}")
    return Draft({brief["file"]: joined(brief, theorems)}, answers(units, "by-area", "use"))
