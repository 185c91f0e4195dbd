"""A menu on which each of a kitchen's preparations is offered with a choice of mains."""

from collections.abc import Sequence
from itertools import product

from delegate52.tasks.generation.brief import Brief, Draft

_FEWEST_DISHES = 6


def generate(brief: Brief) -> Draft:
    layout, sections = brief["layout"], brief["sections"]
    offered = [
        (section, *pair)
        for section, preparations in sections.items()
        for pair in product(preparations, brief["mains"])
    ]
    chosen = brief.rng.sample(offered, min(max(brief.count, _FEWEST_DISHES), len(offered)))
    lines = [brief.fill(line) for line in brief["heading"]]
    proteins, stations = [], []
    for section in sections:
        dishes = [(preparation, main) for name, preparation, main in chosen if name == section]
        lines += ["", layout["section"].format(section), ""] if dishes else []
        for preparation, main in dishes:
            lines += _dish(brief, preparation, main)
            proteins.append(main[0])
            stations.append(preparation[0])
    answers = {"by-protein": proteins, "stations": stations}
    return Draft({brief["file"]: "\n".join(lines) + "\n"}, answers)


def _dish(brief: Brief, preparation: Sequence[str], main: Sequence[str]) -> list[str]:
    _, pattern, method, base, allergens = preparation
    _, ingredient, supplement, own_allergens = main
    layout = brief["layout"]
    cents = 100 * (int(base) + int(supplement)) + brief.rng.choice(layout["endings"])
    price = layout["price"].format(*divmod(cents, 100))
    name = f"{pattern.format(ingredient)} ".ljust(layout["width"], layout.get("leader", " "))
    marks = ", ".join(sorted({*allergens, *own_allergens}))
    line = f"{layout['indent']}{name} {price}" + (f"  [{marks}]" if marks else "")
    side = f"; {brief.fill(brief.pick('sides'))}" if brief.chance(0.7) else ""
    return [line, f"      {brief.fill(method)}{side}"]
