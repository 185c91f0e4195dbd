"""A CIF of an invented hydrated salt, whose bond lengths and formula follow from its sites."""

from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.chemistry import Point, formula, grow, mass, start_at
from delegate52.tasks.generators.crystal_cell import Cell

_VOLUME_PER_ATOM = 22
_FEWEST_SETS = 3
"""With fewer, there are too few bonds to tell judgment from guessing."""
_GRAMS_PER_DALTON = 1.66054
_SITE_TAGS = ("label", "type_symbol", "fract_x", "fract_y", "fract_z", "U_iso_or_equiv")
_BOND_TAGS = ("atom_site_label_1", "atom_site_label_2", "distance")


class _Structure:
    def __init__(self, brief: Brief, atoms: int) -> None:
        self.brief = brief
        volume = _VOLUME_PER_ATOM * atoms * len(brief["operators"])
        side = next(n for n in count(1) if n**3 >= volume)
        a, b = (round(side * (0.8 + 0.35 * brief.rng.random()), 3) for _ in "ab")
        self.cell = Cell([a, b, round(volume / a / b, 3)], brief["beta"], brief["operators"])
        self.elements: Counter[str] = Counter()
        self.sites: list[tuple[str, str]] = []
        self.bonds: list[tuple[str, str]] = []

    def add(self, name: str) -> None:
        rng, fragment = self.brief.rng, self.brief["fragments"][name]
        atoms = [text.split() for text in fragment["atoms"]]
        lengths = [float(atom[2]) + rng.randint(-12, 12) / 1000 for atom in atoms]
        strictness = 1.0
        while not self.cell.place(sites := self._pose(atoms, lengths), strictness):
            strictness *= 0.9998
        labels = [self._site(fragment["first"], sites[0], fragment["role"])]
        for (element, parent, *_, order), length in zip(atoms, lengths, strict=True):
            labels.append(self._site(element, sites[len(labels)], fragment["role"]))
            bond = f"{labels[int(parent) - 1]} {labels[-1]} {length:.3f}({rng.randint(2, 6)})"
            self.bonds.append((bond, order))
        self.elements["H"] += fragment["hydrogens"]

    def _pose(self, atoms: list[list[str]], lengths: list[float]) -> list[Point]:
        rng = self.brief.rng
        origin = tuple(edge * rng.random() for edge in self.cell.edges)
        frames = [start_at(origin, (rng.choice([-1, 1]), 4 * rng.random() - 2, rng.random()))]
        twist = rng.randrange(360)
        for (_, parent, _, angle, torsion, _), length in zip(atoms, lengths, strict=True):
            turn = float(torsion) + twist
            frames.append(grow(frames[int(parent) - 1], length, float(angle), turn))
        return [self.cell.fractional(frame[2]) for frame in frames]

    def _site(self, element: str, place: Point, role: str) -> str:
        rng = self.brief.rng
        self.elements[element] += 1
        label = f"{element}{self.elements[element]}"
        values = (*place, rng.randint(140, 520) / 10_000)
        measured = " ".join(f"{value:z.4f}({rng.randint(2, 6)})" for value in values)
        self.sites.append((f"{label} {element} {measured}", role))
        return label


def generate(brief: Brief) -> Draft:
    names = _contents(brief)
    structure = _Structure(brief, sum(1 + len(brief["fragments"][n]["atoms"]) for n in names))
    for name in names:
        structure.add(name)
    lines = [f"# {brief['heading']}", f"data_{brief['block']}"]
    lines += [f"{tag} {value}" for tag, value in _items(brief, structure)]
    lines += _loop("_space_group_symop", ("operation_xyz",), brief["operators"])
    lines += _loop("_atom_site", _SITE_TAGS, [row for row, _ in structure.sites])
    lines += _loop("_geom_bond", _BOND_TAGS, [row for row, _ in structure.bonds])
    answers = {
        "site-roles": [role for _, role in structure.sites],
        "bond-orders": [order for _, order in structure.bonds],
    }
    return Draft({brief["file"]: "\n".join(lines) + "\n"}, answers)


def _contents(brief: Brief) -> list[str]:
    """In neutral sets, so that the charges balance."""
    sets = islice(brief.deal(brief["sets"]), max(brief.count, _FEWEST_SETS))
    names = [name for neutral in sets for name in neutral.split()]
    return brief.rng.sample(names, len(names))


def _items(brief: Brief, structure: _Structure) -> Iterator[tuple[str, object]]:
    volume, units = structure.cell.volume(), len(brief["operators"])
    weight = mass(structure.elements, brief["masses"])
    yield "_chemical_formula_sum", f"'{formula(structure.elements, ' ')}'"
    yield "_chemical_formula_weight", f"{weight:.2f}"
    yield "_space_group_name_H-M_alt", f"'{brief['group']}'"
    for axis, edge in zip("abc", structure.cell.edges, strict=True):
        yield f"_cell_length_{axis}", f"{edge:.3f}({brief.rng.randint(2, 5)})"
    for name, angle in (("alpha", 90), ("beta", brief["beta"]), ("gamma", 90)):
        yield f"_cell_angle_{name}", angle
    yield "_cell_volume", f"{volume:.1f}({brief.rng.randint(4, 9)})"
    yield "_cell_formula_units_Z", units
    yield "_exptl_crystal_density_diffrn", f"{_GRAMS_PER_DALTON * units * weight / volume:.3f}"
    yield from ((tag, brief.fill(value)) for tag, value in brief["details"].items())


def _loop(category: str, tags: tuple[str, ...], rows: list[str]) -> list[str]:
    return ["", "loop_", *(f"{category}_{tag}" for tag in tags), *rows]
