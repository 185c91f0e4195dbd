"""Draws self-contained units of code from templates, each with its author's remark inside.

The material lists templates by label: `units` for the domain and `own_units` for the subject. Its
`remarks` are listed by a second label. A template may use `$remark`, its running number `$n`, and
the small numbers `$a` < `$b` and `$c`, with `$sum` and `$product` of the first two.
"""

from collections.abc import Iterator, Mapping, Sequence
from string import Template
from typing import NamedTuple

from delegate52.tasks.generation.brief import Brief

FEWEST_UNITS = 8
"""With fewer, a judgment cannot be told from a guess."""


class Unit(NamedTuple):
    number: int
    label: str
    remark_label: str
    text: str


def labelled(brief: Brief, choices: Mapping[str, Sequence[str]]) -> Iterator[tuple[str, str]]:
    """Without end: the labels in shuffled rounds, each with the next of its own choices."""
    decks = {label: brief.deal(texts) for label, texts in choices.items()}
    return ((label, next(decks[label])) for label in brief.deal(list(choices)))


def draw_units(brief: Brief) -> list[Unit]:
    own = brief.get("own_units", {})
    pool = {label: [*texts, *own.get(label, ())] for label, texts in brief["units"].items()}
    templates, remarks = labelled(brief, pool), labelled(brief, brief["remarks"])
    units, number = [], 0
    for _ in range(max(brief.count, FEWEST_UNITS)):
        (label, template), (remark_label, remark) = next(templates), next(remarks)
        number += brief.rng.choice([1, 1, 1, 2, 3])
        a, c = brief.rng.randint(2, 9), brief.rng.randint(2, 12)
        b = a + brief.rng.randint(1, 9)
        values = {"n": number, "a": a, "b": b, "c": c, "sum": a + b, "product": a * b}
        text = brief.fill(Template(template).safe_substitute(values, remark=remark))
        units.append(Unit(number, label, remark_label, text.strip("\n")))
    return units


def answers(units: Sequence[Unit], by_label: str, by_remark: str) -> dict[str, list[str]]:
    """The keys of the two judgment edits that have these names."""
    return {
        by_label: [unit.label for unit in units],
        by_remark: [unit.remark_label for unit in units],
    }


def joined(brief: Brief, parts: Sequence[str]) -> str:
    """Between the subject's `head` and `tail`; two spaces that open a line become its `indent`."""
    whole = [brief.fill(brief["head"]), *parts, brief.fill(brief.get("tail", ""))]
    text = "\n\n".join(part.strip("\n") for part in whole if part) + "\n"
    return text.replace("\n  ", "\n" + str(brief.get("indent", "  ")))
