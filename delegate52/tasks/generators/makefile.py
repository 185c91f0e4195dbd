"""A project's Makefile, from written rules and the variables that they use."""

import re
import textwrap

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.source_pool import select


def generate(brief: Brief) -> Draft:
    selection = select(brief)
    rules = [unit.text for unit in selection.units]
    # A comment above the first rule would pass for the end of the file's heading.
    rules[0] = re.sub(r"\A(?:#.*\n)+", "", rules[0])
    phony = [unit for unit in selection.units if re.fullmatch(r"[\w-]+", unit.name)]
    # Named, so that the rules may stand in any order. It should be harmless to run by accident.
    goal = min(phony or selection.units, key=lambda unit: unit.labels[1] != "check").name
    names = textwrap.wrap(" ".join(unit.name for unit in phony), 80, break_on_hyphens=False)
    special = f".DEFAULT_GOAL := {goal}\n.PHONY: " + " \\\n        ".join(names)
    text = "\n\n".join([selection.head, special, *rules]) + "\n"
    answers = {"by-topic": selection.labels(0), "by-phase": selection.labels(1)}
    return Draft({brief["file"]: text}, answers)
