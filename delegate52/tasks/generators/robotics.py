"""A URDF tree of assemblies on one base, with inertias that fit each link's shape and mass."""

from collections.abc import Iterator
from itertools import islice

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.cue_deck import CueDeck, Names, is_cramped, item_count
from delegate52.tasks.generators.xml_text import block, comment, document, leaf, line

_BASE = "base_link"


def generate(brief: Brief) -> Draft:
    drives, mounts = CueDeck(brief, "drives"), CueDeck(brief, "mounts")
    links, joints, systems = [_link(brief, _BASE, 4)], [], [""]
    for system, parent, name, motion in islice(_parts(brief), item_count(brief)):
        links.append(_link(brief, name, 1))
        note = mounts.draw() if motion == "fixed" else drives.draw()
        joints += [comment(note), _joint(brief, parent, name, motion)]
        systems.append(system)
    root = block("robot", [*links, *joints], name=brief["robot"])
    answers = {"subsystems": systems, "drive-types": drives.answers}
    return Draft({brief["file"]: document(root)}, answers, {"systems": list(brief["assemblies"])})


def _parts(brief: Brief) -> Iterator[tuple[str, str, str, str]]:
    """Each link's subsystem, parent, name and joint type, one assembly after another."""
    assemblies, names = brief["assemblies"], Names("{}_{}")
    chains = {system: brief.deal(assemblies[system]) for system in assemblies}
    for system in brief.deal(list(assemblies)):
        parent = _BASE
        for part in next(chains[system]).split():
            stem, _, motion = part.partition(":")
            name = names.unique(stem)
            yield system, parent, name, motion or "revolute"
            parent = name


def _link(brief: Brief, name: str, enlargement: int) -> str:
    x, y, z = (enlargement * brief.rng.randint(*brief["millimetres"]) / 1000 for _ in range(3))
    mass = round(x * y * z * brief.rng.randint(600, 2400), 3)
    parts = []
    if not is_cramped(brief) and brief.chance(brief["inertials"]):
        squares = {"ixx": y * y + z * z, "iyy": x * x + z * z, "izz": x * x + y * y}
        moments = {axis: f"{mass * square / 12:.3g}" for axis, square in squares.items()}
        inertia = leaf("inertia", **moments, ixy=0, ixz=0, iyz=0)
        parts.append(line("inertial", [leaf("mass", value=mass), inertia]))
    if enlargement == 1 and brief.chance(brief["meshes"]):
        mesh = leaf("mesh", filename=f"package://{brief['robot']}/{name}.stl")
        parts.append(line("visual", [line("geometry", [mesh])]))
    else:
        parts.append(line("collision", [line("geometry", [leaf("box", size=f"{x} {y} {z}")])]))
    return block("link", parts, name=name)


def _joint(brief: Brief, parent: str, child: str, motion: str) -> str:
    reach = 2 * brief["millimetres"][1]
    offset = " ".join(f"{brief.rng.randint(-reach, reach) / 1000:g}" for _ in range(3))
    parts = [leaf("parent", link=parent), leaf("child", link=child), leaf("origin", xyz=offset)]
    if motion != "fixed":
        limits = {name: brief.fill(span) for name, span in brief["limits"][motion].items()}
        parts += [leaf("axis", xyz=brief.pick("axes")), leaf("limit", **limits)]
    return block("joint", parts, name=f"{child}_joint", type=motion)
