"""A URDF of a written machine, with inertias that fit each link's shape and mass."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.cue_deck import is_cramped, item_count
from delegate52.tasks.generators.xml_text import block, comment, document, leaf, line

_BASE = "base_link"


class _Part(NamedTuple):
    system: str
    name: str
    parent: str
    motion: str
    axis: str
    offset: str
    size: str
    drive: str
    remark: str


def generate(brief: Brief) -> Draft:
    written = [_Part(*row.split(" ", 8)) for row in brief.text(brief["parts"]).splitlines()]
    parts = list(islice(_assembled(brief, written), item_count(brief)))
    scale = brief.rng.randint(85, 120)
    links = [_link(brief, _BASE, _metres(brief["base"], scale))]
    links += [_link(brief, part.name, _metres(part.size, scale)) for part in parts]
    joints = [f"{comment(brief.fill(p.remark))}\n{_joint(brief, p, scale)}" for p in parts]
    root = block("robot", [*links, *joints], name=brief["robot"])
    answers = {
        "subsystems": ["", *(part.system for part in parts)],
        "drive-types": [part.drive for part in parts if part.motion != "fixed"],
    }
    systems = list(dict.fromkeys(part.system for part in written))
    return Draft({brief["file"]: document(root)}, answers, {"systems": systems})


def _assembled(brief: Brief, written: Sequence[_Part]) -> Iterator[_Part]:
    """Parents first, with the subsystems and drives mixed. After the last, numbered copies."""
    for copy in count(1):
        suffix = f"_{copy}" if copy > 1 else ""
        names, seen = {_BASE: _BASE}, Counter[str]()
        while ready := [p for p in written if p.parent in names and p.name not in names]:
            part = min(ready, key=lambda p: seen[p.system] + seen[p.drive] + brief.rng.random())
            names[part.name] = part.name + suffix
            seen.update([part.system, part.drive])
            yield part._replace(name=names[part.name], parent=names[part.parent])


def _metres(millimetres: str, percent: int) -> list[float]:
    return [round(int(length) * percent / 100) / 1000 for length in millimetres.split(",")]


def _link(brief: Brief, name: str, size: Sequence[float]) -> str:
    x, y, z = size
    mass = max(0.002, round(x * y * z * brief.rng.randint(*brief["density"]), 3))
    parts = []
    if not is_cramped(brief) and brief.chance(brief["inertials"]):
        squares = {"ixx": y * y + z * z, "iyy": x * x + z * z, "izz": x * x + y * y}
        moments = {axis: f"{mass * square / 12:.3g}" for axis, square in squares.items()}
        inertia = leaf("inertia", **moments, ixy=0, ixz=0, iyz=0)
        parts.append(line("inertial", [leaf("mass", value=mass), inertia]))
    if name != _BASE and brief.chance(brief["meshes"]):
        mesh = leaf("mesh", filename=f"package://{brief['robot']}/meshes/{name}.stl")
        parts.append(line("visual", [line("geometry", [mesh])]))
    if not (parts and is_cramped(brief)):
        parts.append(line("collision", [line("geometry", [leaf("box", size=f"{x} {y} {z}")])]))
    return block("link", parts, name=name)


def _joint(brief: Brief, part: _Part, scale: int) -> str:
    offset = " ".join(f"{length:g}" for length in _metres(part.offset, scale))
    lines = [leaf("parent", link=part.parent), leaf("child", link=part.name)]
    lines.append(leaf("origin", xyz=offset))
    if part.motion != "fixed":
        limits = {name: brief.fill(span) for name, span in brief["limits"][part.motion].items()}
        limits["effort"] = brief.fill(brief["effort"])
        if part.motion == "prismatic":
            limits["upper"] = f"{max(_metres(part.size, brief.rng.randint(40, 80))):g}"
        lines += [leaf("axis", xyz=brief["axes"][part.axis]), leaf("limit", **limits)]
    return block("joint", lines, name=f"{part.name}_joint", type=part.motion)
