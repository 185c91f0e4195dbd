"""Draws self-contained units of code from templates, each with a remark by its author.

The templates stand in `material/shared.txt` and in the subject's file `units`, each under a line
with its label and name. The `remarks` are listed by a second label. A template may use the small
numbers `$a` < `$b` and `$c`, with `$sum` and `$product` of the first two.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, zip_longest
from string import Template
from typing import NamedTuple

from delegate52.tasks.generation.brief import Brief

FEWEST_UNITS = 8
"""With fewer, a judgment cannot be told from a guess."""


class Unit(NamedTuple):
    number: int
    name: str
    """The template's, which comes again once all have been drawn."""
    label: str
    remark_label: str
    remark: str
    text: str


def labelled(brief: Brief, choices: Mapping[str, Sequence[str]]) -> Iterator[tuple[str, str]]:
    """Without end: the labels in shuffled rounds, each with the next of its own choices."""
    decks = {label: brief.deal(texts) for label, texts in choices.items()}
    return ((label, next(decks[label])) for label in brief.deal(list(choices)))


def draw_units(brief: Brief) -> list[Unit]:
    count = max(brief.count, FEWEST_UNITS)
    templates = brief.rng.sample(list(islice(_templates(brief), count)), count)
    remarks = labelled(brief, brief["remarks"])
    units, number = [], 0
    for label, name, template in templates:
        remark_label, remark = next(remarks)
        number += brief.rng.choice([1, 1, 1, 2, 3])
        a, c = brief.rng.randint(2, 9), brief.rng.randint(2, 12)
        b = a + brief.rng.randint(1, 9)
        values = {"a": a, "b": b, "c": c, "sum": a + b, "product": a * b}
        text = brief.fill(Template(template).substitute(values))
        units.append(Unit(number, name, label, remark_label, brief.fill(remark), text))
    return units


def _templates(brief: Brief) -> Iterator[tuple[str, str, str]]:
    """Without end, the subject's own first; none comes again before all have come."""
    while True:
        for file in (brief["units"], "shared.txt"):
            by_label: dict[str, list[tuple[str, str, str]]] = {}
            pieces = brief.text(file).strip().split("\n\n")
            for piece in brief.rng.sample(pieces, len(pieces)):
                heading, _, template = piece.partition("\n")
                label, name = heading.split()
                by_label.setdefault(label, []).append((label, name, template))
            for turn in zip_longest(*by_label.values()):
                yield from filter(None, turn)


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
