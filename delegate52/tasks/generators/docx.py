"""A Word document of written sections, with a register and a list of actions annexed."""

from delegate52.domains.views import from_view
from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.register import joined, write_parts


def generate(brief: Brief) -> Draft:
    parts = write_parts(brief)
    actions = "\n".join(f"{brief['marker']} {action}" for action in parts.actions)
    annexes = [f"# {brief['register']}", parts.register, "# Actions", actions]
    view = joined([parts.opening, *parts.sections, *annexes, *parts.closing])
    return Draft({brief["file"]: from_view(brief["file"], view)}, parts.answers, parts.words)
