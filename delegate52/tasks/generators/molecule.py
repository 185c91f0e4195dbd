"""An SD file of a stock of small everyday compounds, drawn from their SMILES without rings."""

import re
from collections import Counter

from msgspec import Struct

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.chemistry import cos_sin, formula, mass

_FEWEST_MOLECULES = 6
"""With fewer, judgment cannot be told from guessing."""


class _Atom(Struct):
    element: str
    x: float
    y: float
    heading: int
    turn: int
    """How the chain bends here, in degrees; a branch bends the other way."""


_Bond = tuple[int, int, int]


def generate(brief: Brief) -> Draft:
    compounds = {name: brief.deal(brief["compounds"][name]) for name in brief["words"]["classes"]}
    notes = {name: brief.deal(texts) for name, texts in brief["notes"].items()}
    classes, states = brief.deal(list(compounds)), brief.deal(list(notes))
    answers: dict[str, list[str]] = {"by-class": [], "triage": []}
    lines, number = [], brief.rng.randint(100, 900)
    for _ in range(max(brief.count, _FEWEST_MOLECULES)):
        group, state = next(classes), next(states)
        name, smiles = next(compounds[group]).rsplit(" ", 1)
        atoms, bonds = _drawn(brief, smiles)
        elements = _elements(brief, atoms, bonds)
        number += brief.rng.randint(1, 14)
        data = {"ID": f"{brief['prefix']}{number}", "MW": f"{mass(elements, brief['masses']):.2f}"}
        for tag, template in brief["data"].items():
            if brief.chance(0.6):
                data[tag] = brief.fill(template).format(formula=formula(elements), smiles=smiles)
        data["NOTE"] = brief.fill(next(notes[state]))
        lines += [name, brief["program"], "", *_table(atoms, bonds)]
        lines += [f"> <{tag}>\n{value}\n" for tag, value in data.items()]
        lines.append("$$$$")
        answers["by-class"].append(group)
        answers["triage"].append(state)
    return Draft({brief["file"]: "\n".join(lines) + "\n"}, answers, {"states": list(notes)})


def _drawn(brief: Brief, smiles: str) -> tuple[list[_Atom], list[_Bond]]:
    x, y = (brief.rng.randint(-30_000, 30_000) / 10_000 for _ in "xy")
    atoms = [_Atom(smiles[0], x, y, brief.rng.randrange(0, 360, 30), 60)]
    bonds: list[_Bond] = []
    parent = fork = 0
    for branch, double, element, end in re.findall(r"(\(?)(=?)([A-Z])(\)?)", smiles[1:]):
        if branch:
            fork = parent
        origin = atoms[parent]
        turn = -origin.turn if branch else origin.turn
        dx, dy = (brief["bond"] * part for part in cos_sin(origin.heading + turn))
        atoms.append(_Atom(element, origin.x + dx, origin.y + dy, origin.heading + turn, -turn))
        bonds.append((parent + 1, len(atoms), 2 if double else 1))
        parent = fork if end else len(atoms) - 1
    return atoms, bonds


def _elements(brief: Brief, atoms: list[_Atom], bonds: list[_Bond]) -> Counter[str]:
    elements = Counter(atom.element for atom in atoms)
    valences = sum(brief["valences"][atom.element] for atom in atoms)
    elements["H"] = valences - 2 * sum(order for *_, order in bonds)
    return elements


def _table(atoms: list[_Atom], bonds: list[_Bond]) -> list[str]:
    return [
        f"{len(atoms):3}{len(bonds):3}  0  0  0  0            999 V2000",
        *(f"{atom.x:10.4f}{atom.y:10.4f}    0.0000 {atom.element:<3} 0  0" for atom in atoms),
        *(f"{first:3}{second:3}{order:3}  0" for first, second, order in bonds),
        "M  END",
    ]
