"""Draws a working source file from a pool of written units, such as functions or rules.

A pool is a file's head, followed by units that each open with a line `%% LABEL LABEL`. Under
`%% -` stands one that only supports others, and under `%% end` the file's last lines. A line
`%? CALL => RESULT` is an example for its unit. The material's patterns `defines` and `declares`
find the names that a unit and a line of the head give. Whoever uses such a name depends on it.
"""

import re
from collections.abc import Sequence

from msgspec import Struct

from delegate52.tasks.generation.brief import Brief

_SUPPORT, _END = ("-",), ("end",)
_FEWEST_UNITS = 8
"""With fewer, a judgment cannot be told from a guess."""
_SMALL_FILE = 12


class Unit(Struct, frozen=True):
    name: str
    labels: tuple[str, ...]
    text: str
    examples: tuple[tuple[str, str], ...]


class Selection(Struct, frozen=True):
    head: str
    supports: list[Unit]
    units: list[Unit]
    end: list[str]

    def labels(self, index: int) -> list[str]:
        return [unit.labels[index] for unit in self.units]

    def parts(self) -> list[str]:
        return [self.head, *(unit.text for unit in (*self.supports, *self.units)), *self.end]


def select(brief: Brief) -> Selection:
    head, *chunks = re.split(r"(?m)^%% ", brief.fill(brief.text(brief["pool"])))
    pool = [_unit(chunk, brief["defines"]) for chunk in chunks]
    chosen = _choose(brief, pool)
    units = [unit for unit in chosen if _is_labelled(unit)]
    brief.rng.shuffle(units)
    if len(units) < _SMALL_FILE:
        units = _interleaved(units)
    supports = [unit for unit in pool if unit in chosen and unit.labels == _SUPPORT]
    end = [unit.text for unit in pool if unit.labels == _END]
    body = "\n".join([*(unit.text for unit in chosen), *end])
    return Selection(_pruned(head, body, brief["declares"]), supports, units, end)


def _interleaved(units: list[Unit]) -> list[Unit]:
    """By their last label, since so few could stand grouped by chance."""
    places = {}
    for unit in units:
        alike = [other for other in units if other.labels[-1] == unit.labels[-1]]
        places[unit] = (alike.index(unit) + 0.5) / len(alike)
    return sorted(units, key=places.__getitem__)


def _is_labelled(unit: Unit) -> bool:
    return unit.labels not in (_SUPPORT, _END)


def _unit(chunk: str, defines: str) -> Unit:
    labels, _, text = chunk.partition("\n")
    examples = tuple(re.findall(r"(?m)^%\? (.+) => (.+)$", text))
    text = re.sub(r"(?m)^%\? .*\n?", "", text).strip("\n")
    name = re.search(defines, text, re.MULTILINE)
    return Unit(name[1] if name else "", tuple(labels.split()), text, examples)


def _choose(brief: Brief, pool: Sequence[Unit]) -> list[Unit]:
    needs = {u: [other for other in pool if _uses(u.text, other.name)] for u in pool}
    bundles = [_with_needs(unit, needs) for unit in pool if _is_labelled(unit)]
    brief.rng.shuffle(bundles)
    wanted = max(brief.count, brief.get("fewest_units", _FEWEST_UNITS))
    if wanted < _SMALL_FILE:
        bundles.sort(key=lambda units: sum(len(u.text) for u in units) * (3 + brief.rng.random()))
    chosen: dict[Unit, None] = {}
    for bundle in bundles:
        if sum(map(_is_labelled, chosen)) < wanted:
            chosen |= dict.fromkeys(bundle)
    return list(chosen)


def _with_needs(unit: Unit, needs: dict[Unit, list[Unit]]) -> list[Unit]:
    bundle = [unit]
    for member in bundle:
        bundle += [other for other in needs[member] if other not in bundle]
    return bundle


def _uses(text: str, name: str) -> bool:
    return bool(name and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text))


def _pruned(head: str, body: str, declares: str) -> str:
    """From the last line up, so that what a kept line uses is kept too."""
    kept: list[str] = []
    for line in reversed(head.split("\n")):
        declared = re.match(declares, line)
        names = re.findall(r"\w+", declared[1]) if declared else []
        if not names or any(_uses(body, name) for name in names):
            kept.append(line)
            body += f"\n{line}" if names else ""
    return re.sub(r"\n{3,}", "\n\n", "\n".join(reversed(kept))).strip("\n")
