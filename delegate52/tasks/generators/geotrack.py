"""A GPX file from a day in the field: noted waypoints along the recorded tracks."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice
from typing import NamedTuple

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.cue_deck import CueDeck, Names, is_cramped, item_count
from delegate52.tasks.generators.xml_text import block, document, leaf, leaves, line, remark

_WIDEST_DETOUR = 2
"""In strides. A way that winds is never sorted by latitude already."""


class Fix(NamedTuple):
    position: dict[str, str]
    height: str
    time: str


def generate(brief: Brief) -> Draft:
    kinds, actions, names = CueDeck(brief, "kinds"), CueDeck(brief, "actions"), Names()
    fixes = list(islice(_journey(brief), max(item_count(brief), brief.count * 3 // 2 + 3)))
    element = line if brief.get("compact") or is_cramped(brief) else block
    body = [block("metadata", leaves({"name": brief["title"], "time": fixes[-1].time}))]
    for number, at in enumerate(sorted(brief.rng.sample(range(len(fixes)), item_count(brief)))):
        name, description = kinds.draw_parts()
        fix = fixes[at]
        details = {
            "ele": fix.height if brief.chance(0.8) else "",
            "time": fix.time if brief.chance(brief["timed"]) else "",
            "name": names.unique(name),
            "cmt": actions.draw(),
            "desc": description,
        }
        body += [remark(brief, 0.1 * bool(number)), element("wpt", leaves(details), **fix.position)]
    if "route" in brief.material and not is_cramped(brief):
        turns = [leaf("rtept", **fix.position) for fix in fixes[:: -max(2, len(fixes) // 4)]]
        body.append(block("rte", [leaf("name", brief["route"]), *turns]))
    legs = brief["legs"][: max(1, len(fixes) // 4)]
    for number, name in enumerate(legs):
        leg = fixes[number * len(fixes) // len(legs) : (number + 1) * len(fixes) // len(legs)]
        points = [_track_point(brief, fix) for fix in leg]
        body.append(block("trk", [leaf("name", name), block("trkseg", points)]))
    namespace = "http://www.topografix.com/GPX/1/1"
    root = block("gpx", body, version="1.1", creator=brief["creator"], xmlns=namespace)
    answers = {"by-feature": kinds.answers, "follow-up": actions.answers}
    return Draft({brief["file"]: document(root)}, answers, {"kinds": kinds.labels})


def _journey(brief: Brief) -> Iterator[Fix]:
    rng, stride, places = brief.rng, brief["stride"], brief["places"]
    latitude, longitude, height = brief["start"]
    time = datetime(rng.randint(2021, 2025), rng.randint(4, 9), rng.randint(1, 28), brief["hour"])
    north, east = rng.randint(-60, 60), rng.randint(40, 90)
    while True:
        north, east = (max(-100, min(100, v + rng.randint(-35, 35))) for v in (north, east))
        if abs(latitude - brief["start"][0]) * 111_137 > _WIDEST_DETOUR * stride:
            north = abs(north) if latitude < brief["start"][0] else -abs(north)
        latitude += north * stride / 11_113_700
        longitude += east * stride / 7_310_900
        height = abs(height + brief["relief"] * rng.randint(-90, 100) / 100)
        pause = rng.randint(200, 700) if brief.chance(0.12) else rng.randint(3, 25)
        time += timedelta(seconds=pause + (abs(north) + abs(east)) * stride // brief["speed"])
        position = {"lat": f"{latitude:.{places}f}", "lon": f"{longitude:.{places}f}"}
        yield Fix(position, f"{height:.1f}", f"{time:%Y-%m-%dT%H:%M:%SZ}")


def _track_point(brief: Brief, fix: Fix) -> str:
    details = {"ele": fix.height, "time": fix.time}
    if brief.chance(brief["quality"]):
        details |= {"sat": brief.fill("<<5..14>>"), "hdop": brief.fill("<<0.7..3.4>>")}
    return line("trkpt", leaves(details), **fix.position)
