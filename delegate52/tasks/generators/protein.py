"""A PDB model of invented peptides, built from ideal geometry, with some waters."""

import math
from collections.abc import Iterator
from string import ascii_uppercase

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.chemistry import Frame, Point, grow, start_at

_LONGEST_CHAIN, _CHAIN_SPACING = 26, 30.0
_SEQRES_WIDTH = 13
_CLOSEST_WATER = 2.6


def generate(brief: Brief) -> Draft:
    count = max(brief["chains"] if brief.count > 5 else 1, -(-brief.count // _LONGEST_CHAIN))
    kinds = {kind: brief.deal(names) for kind, names in brief["classes"].items()}
    order = brief.deal(list(kinds))
    sequences: list[str] = []
    body: list[str] = []
    taken: list[Point] = []
    waters: list[tuple[str, Point]] = []
    for at, chain in enumerate(ascii_uppercase[:count]):
        names = [next(kinds[next(order)]) for _ in range(at, brief.count, count)]
        for line, start in enumerate(range(0, len(names), _SEQRES_WIDTH), 1):
            part = names[start : start + _SEQRES_WIDTH]
            sequences.append(f"SEQRES {line:3} {chain} {len(names):4}  {' '.join(part)}")
        for number, (name, atoms) in enumerate(_fold(brief, names, at), brief["first"]):
            residue = f"{name} {chain}{number:4}"
            for atom, frame in atoms.items():
                taken.append(frame[2])
                body.append(_atom(brief, f"ATOM  {len(body) + 1:5}", atom, residue, frame[2]))
            if len(atoms) > 5 and (tip := next(reversed(atoms)))[0] in "NO":
                waters.append((chain, grow(atoms[tip], 2.8, 120, 180)[2]))
        body.append(f"TER   {len(body) + 1:5}      {residue}")
    for number, (chain, point) in enumerate(_with_room(waters, taken), 501):
        body.append(_atom(brief, f"HETATM{len(body) + 1:5}", "O", f"HOH {chain}{number:4}", point))
    head = [f"HEADER    {brief['class']:<40}{brief.fill(brief['deposited'])}"]
    head += [f"TITLE     {brief['name']}", "EXPDTA    THEORETICAL MODEL"]
    head += map(brief.fill, brief["records"])
    text = "\n".join([*head, *sequences, *body, "END"]) + "\n"
    return Draft({brief["file"]: text}, _answers(brief, body))


def _with_room(waters: list[tuple[str, Point]], taken: list[Point]) -> Iterator[tuple[str, Point]]:
    for chain, point in waters:
        if all(round(math.dist(point, other), 3) > _CLOSEST_WATER for other in taken):
            taken.append(point)
            yield chain, point


def _fold(brief: Brief, names: list[str], chain: int) -> Iterator[tuple[str, dict[str, Frame]]]:
    rng = brief.rng
    origin = (5 + 9 * rng.random(), 5 + 9 * rng.random(), _CHAIN_SPACING * chain + 9 * rng.random())
    nitrogen = start_at(origin, (1, rng.random(), 0))
    for name in names:
        phi, psi = (angle + rng.randint(-5, 5) for angle in brief["torsions"])
        alpha = grow(nitrogen, 1.458, 121.7, 180)
        carbon = grow(alpha, 1.525, 111.2, phi)
        atoms = {"N": nitrogen, "CA": alpha, "C": carbon}
        atoms["O"] = grow(carbon, 1.231, 120.5, psi + 180)
        atoms["CB"] = grow(alpha, 1.53, 110.5, phi - 122)
        for atom, parent, *geometry in map(str.split, brief["side_chains"][name]):
            atoms[atom] = grow(atoms[parent], *map(float, geometry))
        yield name, atoms
        nitrogen = grow(carbon, 1.329, 116.2, psi)


def _atom(brief: Brief, start: str, name: str, residue: str, point: Point) -> str:
    mobility = 0 if name in ("N", "CA", "C", "O") and "HOH" not in residue else 7
    b_factor = brief["b_factor"] + mobility + 6 * brief.rng.random()
    place = "".join(f"{part:8.3f}" for part in point)
    return f"{start}  {name:<3} {residue}    {place}  1.00{b_factor:6.2f}{name[0]:>12}"


def _answers(brief: Brief, body: list[str]) -> dict[str, list[str]]:
    kinds = {name: kind for kind, names in brief["classes"].items() for name in names}
    roles = {name: role for role, names in brief["roles"].items() for name in names}
    atoms = [(line[17:20], line[12:16].strip()) for line in body if not line.startswith("TER")]
    return {
        "by-residue-class": [kinds.get(residue, "solvent") for residue, _ in atoms],
        "pharmacophore": [roles.get(f"{r} {atom}", roles.get(atom, "ALI")) for r, atom in atoms],
    }
