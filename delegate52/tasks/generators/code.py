"""A source file of written functions, in the subject's language."""

import re

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.source_pool import select

_LEADING_COMMENT = re.compile(r"\A(?:[ \t]*//.*\n)+")


def generate(brief: Brief) -> Draft:
    selection = select(brief)
    functions = [unit.text for unit in selection.units]
    # A comment above the first function would pass for the end of the file's heading.
    functions[0] = _LEADING_COMMENT.sub("", functions[0])
    parts = [selection.head, *(unit.text for unit in selection.supports)]
    if brief.get("prototypes"):
        parts.append("\n".join(map(_prototype, functions)))
    text = "\n\n".join([*parts, *functions, *selection.end]) + "\n"
    answers = {"by-topic": selection.labels(0), "by-layer": selection.labels(1)}
    return Draft({brief["file"]: text}, answers)


def _prototype(function: str) -> str:
    return _LEADING_COMMENT.sub("", function).partition("\n{")[0] + ";"
