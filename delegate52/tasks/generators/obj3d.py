"""A low-poly scene in OBJ, a solid for each prop, with its library of materials."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import Any

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.chemistry import Point, cos_sin

_PROPS_IN_A_ROW, _SPACING = 4, 3.0
_FEWEST_PROPS = 6
"""With fewer, judgment cannot be told from guessing."""


def generate(brief: Brief) -> Draft:
    layout = brief["layout"]
    library = PurePosixPath(brief["file"]).with_suffix(".mtl").name
    mesh = [f"# {brief['heading']}", "# Units: metres, Y up", f"mtllib {library}"]
    materials = [f"# Materials for {brief['file']}"]
    answers: dict[str, list[str]] = {"by-substance": [], "by-use": []}
    used: Counter[str] = Counter()
    props, written = brief.deal(brief["props"]), 0
    for at in range(max(brief.count, _FEWEST_PROPS)):
        prop, use, substance, shape, size = next(props).split()
        about = brief["substances"][substance]
        name, material = (_unique(n, used) for n in (prop, brief.fill(about["name"])))
        solid = brief["solids"][shape if brief.count >= _FEWEST_PROPS else "stand_in"]
        rings = _rings(solid)
        vertices = _vertices(brief, [corner for ring in rings for corner in ring], size, at)
        mesh += ["", f"{layout['keyword']} {name}", *vertices, f"usemtl {material}"]
        mesh += ["s 1" if "sides" in solid else "s off"] if layout.get("smoothing") else []
        first = -len(vertices) if layout.get("relative") else written + 1
        for face in _faces(len(rings), len(rings[0]), layout.get("triangles", False)):
            mesh.append("f " + " ".join(str(first + corner) for corner in face))
        written += len(vertices)
        materials += ["", f"newmtl {material}", *map(brief.fill, about["lines"] + layout["extra"])]
        answers["by-substance"].append(substance)
        answers["by-use"].append(use)
    files = {brief["file"]: "\n".join(mesh) + "\n", library: "\n".join(materials) + "\n"}
    return Draft(files, answers, {"library": library})


def _unique(name: str, used: Counter[str]) -> str:
    used[name] += 1
    return name if used[name] == 1 else f"{name}.{used[name] - 1:03}"


def _rings(solid: dict[str, Any]) -> list[list[Point]]:
    """Cross-sections in a unit cube that stands on the origin, each anticlockwise from the next."""
    if "outline" in solid:
        return [[(x - 0.5, y, z) for x, y in solid["outline"]] for z in (-0.5, 0.5)]
    turns = [cos_sin((side + 0.5) * 360 / solid["sides"]) for side in range(solid["sides"])]
    return [[(w / 2 * cos, y, -w / 2 * sin) for cos, sin in turns] for w, y in solid["widths"]]


def _vertices(brief: Brief, corners: Sequence[Point], size: str, at: int) -> list[str]:
    rng = brief.rng
    width, height, depth = (float(side) * rng.randint(90, 110) / 100 for side in size.split("x"))
    left, front = (_SPACING * place + rng.random() for place in divmod(at, _PROPS_IN_A_ROW))
    cos, sin = cos_sin(rng.choice([0, 90, rng.randrange(360), rng.randrange(360)]))
    sized = ((x * width, y * height, z * depth) for x, y, z in corners)
    points = ((left + x * cos + z * sin, y, front + z * cos - x * sin) for x, y, z in sized)
    places = brief["layout"]["places"]
    return ["v " + " ".join(f"{value:z.{places}f}" for value in point) for point in points]


def _faces(rings: int, sides: int, as_triangles: bool) -> list[list[int]]:
    """Anticlockwise from outside."""
    last = (rings - 1) * sides
    faces = [[0, *range(sides - 1, 0, -1)], list(range(last, last + sides))]
    for corner in range(last):
        beside = corner - corner % sides + (corner + 1) % sides
        faces.append([corner, beside, beside + sides, corner + sides])
    return [triangle for face in faces for triangle in _fan(face)] if as_triangles else faces


def _fan(face: list[int]) -> Iterator[list[int]]:
    return ([face[0], *face[at : at + 2]] for at in range(1, len(face) - 1))
