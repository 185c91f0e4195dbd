"""A CIF of an invented hydrated salt, whose bond lengths and formula follow from its sites."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, product

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.chemistry import (
    Point,
    cos_sin,
    formula,
    grow,
    mass,
    start_at,
)

_ROOM = 4.6
"""The edge, in ångströms, of the cube that each ion or molecule has to itself."""
_GRAMS_PER_DALTON = 1.66054
_SITE_TAGS = ("label", "type_symbol", "fract_x", "fract_y", "fract_z", "U_iso_or_equiv")
_BOND_TAGS = ("atom_site_label_1", "atom_site_label_2", "distance")


class _Structure:
    def __init__(self, brief: Brief, columns: int, rows: int) -> None:
        self.brief = brief
        spans = (columns, len(brief["operators"]), rows)
        self.edges = [round(_ROOM * span + brief.rng.random(), 3) for span in spans]
        self.elements: Counter[str] = Counter()
        self.sites: list[tuple[str, str]] = []
        self.bonds: list[tuple[str, str]] = []

    def add(self, name: str, column: int, row: int) -> None:
        rng, fragment = self.brief.rng, self.brief["fragments"][name]
        origin = tuple(_ROOM * place + 1.5 + rng.random() / 2 for place in (column, 0, row))
        frames = [start_at(origin, (1, rng.random(), rng.random()))]
        labels = [self._site(fragment["first"], origin, fragment["role"])]
        twist = rng.randrange(360)
        for element, parent, ideal, angle, torsion, order in map(str.split, fragment["atoms"]):
            at, length = int(parent) - 1, float(ideal) + rng.randint(-12, 12) / 1000
            turn = float(torsion) + (twist if at == 1 else 0)
            frames.append(grow(frames[at], length, float(angle), turn))
            labels.append(self._site(element, frames[-1][2], fragment["role"]))
            bond = f"{labels[at]} {labels[-1]} {length:.3f}({rng.randint(2, 6)})"
            self.bonds.append((bond, order))
        self.elements["H"] += fragment["hydrogens"]

    def _site(self, element: str, point: Point, role: str) -> str:
        rng, (a, b, c) = self.brief.rng, self.edges
        cosine, sine = cos_sin(self.brief["beta"])
        x, y, z = point
        place = ((x - z * cosine / sine) / a, y / b, z / sine / c)
        self.elements[element] += 1
        label = f"{element}{self.elements[element]}"
        values = (*place, rng.randint(140, 520) / 10_000)
        measured = " ".join(f"{value:.4f}({rng.randint(2, 6)})" for value in values)
        self.sites.append((f"{label} {element} {measured}", role))
        return label


def generate(brief: Brief) -> Draft:
    names = _contents(brief)
    columns = next(n for n in range(1, len(names) + 1) if n * n >= len(names))
    rows = -(-len(names) // columns)
    structure = _Structure(brief, columns, rows)
    for name, place in zip(names, product(range(columns), range(rows)), strict=False):
        structure.add(name, *place)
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
    sets = islice(brief.deal(brief["sets"]), brief.count)
    names = [name for neutral in sets for name in neutral.split()]
    return brief.rng.sample(names, len(names))


def _items(brief: Brief, structure: _Structure) -> Iterator[tuple[str, object]]:
    (a, b, c), units = structure.edges, len(brief["operators"])
    volume = a * b * c * cos_sin(brief["beta"])[1]
    weight = mass(structure.elements, brief["masses"])
    yield "_chemical_formula_sum", f"'{formula(structure.elements, ' ')}'"
    yield "_chemical_formula_weight", f"{weight:.2f}"
    yield "_space_group_name_H-M_alt", f"'{brief['group']}'"
    for axis, edge in zip("abc", structure.edges, strict=True):
        yield f"_cell_length_{axis}", f"{edge:.3f}({brief.rng.randint(2, 5)})"
    for name, angle in (("alpha", 90), ("beta", brief["beta"]), ("gamma", 90)):
        yield f"_cell_angle_{name}", angle
    yield "_cell_volume", f"{volume:.1f}({brief.rng.randint(4, 9)})"
    yield "_cell_formula_units_Z", units
    yield "_exptl_crystal_density_diffrn", f"{_GRAMS_PER_DALTON * units * weight / volume:.3f}"
    yield from ((tag, brief.fill(value)) for tag, value in brief["details"].items())


def _loop(category: str, tags: tuple[str, ...], rows: list[str]) -> list[str]:
    return ["", "loop_", *(f"{category}_{tag}" for tag in tags), *rows]
