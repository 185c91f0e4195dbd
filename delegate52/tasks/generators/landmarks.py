"""A KML map of described places, with shared styles and data fields."""

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.cue_deck import CueDeck, Names, is_cramped, item_count
from delegate52.tasks.generators.xml_text import block, document, leaf, leaves, line, remark


def generate(brief: Brief) -> Draft:
    kinds, access, names = CueDeck(brief, "kinds"), CueDeck(brief, "access"), Names()
    styles = brief["styles"][: max(3, brief.count // 2)]
    style_turns = brief.deal(styles * (1 if is_cramped(brief) else 3))
    placemarks = []
    for _ in range(item_count(brief)):
        name, about = kinds.draw_parts()
        details = {
            "name": names.unique(name),
            "description": f"{about}. {access.draw()}.",
            "styleUrl": f"#{next(style_turns)}",
        }
        placemarks.append(block("Placemark", [*leaves(details), _data(brief), _geometry(brief)]))
    body = [leaf("name", brief["title"]), *(_style(brief, name) for name in styles)]
    folders = brief.get("folders", [])[: brief.count // 5]
    for number, name in enumerate(folders):
        start, end = (n * item_count(brief) // len(folders) for n in (number, number + 1))
        body.append(block("Folder", [leaf("name", name), *_noted(brief, placemarks[start:end])]))
    if not folders:
        body += _noted(brief, placemarks)
    root = block("kml", [block("Document", body)], xmlns="http://www.opengis.net/kml/2.2")
    answers = {"layers": kinds.answers, "access": access.answers}
    words = {"kinds": kinds.labels}
    return Draft({brief["file"]: document(root)}, answers, words)


def _noted(brief: Brief, placemarks: list[str]) -> list[str]:
    later = (part for mark in placemarks[1:] for part in (remark(brief, 0.1), mark))
    return [placemarks[0], *later]


def _style(brief: Brief, name: str) -> str:
    look = {"color": f"ff{brief.rng.getrandbits(24):06x}", "scale": brief.fill("<<0.8..1.4>>")}
    return line("Style", [line("IconStyle", leaves(look))], id=name)


def _data(brief: Brief) -> str:
    entries = [
        line("Data", [leaf("value", brief.fill(template))], name=name)
        for number, (name, template) in enumerate(brief["data"].items())
        if not number or (not is_cramped(brief) and brief.chance(0.5))
    ]
    return block("ExtendedData", entries)


def _geometry(brief: Brief) -> str:
    rng, reach = brief.rng, brief["reach"]
    x, y = (round(degrees * 1e5) + rng.randint(-reach, reach) for degrees in brief["centre"])
    if is_cramped(brief) or not brief.chance(brief["outlines"]):
        height = f",{brief.fill(brief['altitude'])}" if "altitude" in brief.material else ""
        mode = [leaf("altitudeMode", "absolute")] if height else []
        return line("Point", [*mode, leaf("coordinates", _position(x, y) + height)])
    corners = [(x, y), (x + rng.randint(30, 90), y + rng.randint(-9, 9))]
    corners += [(x + rng.randint(*span), y + rng.randint(25, 70)) for span in ((30, 90), (-9, 9))]
    ring = leaf("coordinates", " ".join(_position(*corner) for corner in [*corners, corners[0]]))
    return block("Polygon", [line("outerBoundaryIs", [line("LinearRing", [ring])])])


def _position(x: int, y: int) -> str:
    return f"{x / 1e5:.5f},{y / 1e5:.5f}"
