"""A blocked-out scene in OBJ, a solid for each prop, with its library of materials."""

from collections import Counter
from pathlib import PurePosixPath

from delegate52.tasks.generation.brief import Brief, Draft

_PROPS_IN_A_ROW, _SPACING = 5, 3.0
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
        solid = brief["solids"][shape]
        vertices = _vertices(brief, solid["corners"], size, at)
        mesh += ["", f"{layout['keyword']} {name}", *vertices, f"usemtl {material}"]
        mesh += ["s 1" if shape == "taper" else "s off"] if layout.get("smoothing") else []
        offset = -len(vertices) - 1 if layout.get("relative") else written
        mesh += [_face(face, offset) for face in _faces(solid["faces"], layout)]
        written += len(vertices)
        materials += ["", f"newmtl {material}", *map(brief.fill, about["lines"] + layout["extra"])]
        answers["by-substance"].append(substance)
        answers["by-use"].append(use)
    files = {brief["file"]: "\n".join(mesh) + "\n", library: "\n".join(materials) + "\n"}
    return Draft(files, answers, {"library": library})


def _unique(name: str, used: Counter[str]) -> str:
    used[name] += 1
    return name if used[name] == 1 else f"{name}.{used[name] - 1:03}"


def _vertices(brief: Brief, corners: list[list[float]], size: str, at: int) -> list[str]:
    rng = brief.rng
    width, height, depth = (float(side) * rng.randint(90, 110) / 100 for side in size.split("x"))
    left, front = (_SPACING * place + rng.random() / 2 for place in divmod(at, _PROPS_IN_A_ROW))
    places = brief["layout"]["places"]
    points = ((left + x * width, y * height, front + z * depth) for x, y, z in corners)
    return ["v " + " ".join(f"{value:.{places}f}" for value in point) for point in points]


def _faces(faces: list[str], layout: dict[str, object]) -> list[str]:
    if not layout.get("triangles"):
        return faces
    return [face[0] + face[at : at + 2] for face in faces for at in range(1, len(face) - 1)]


def _face(corners: str, offset: int) -> str:
    return "f " + " ".join(str(int(corner) + offset) for corner in corners)
