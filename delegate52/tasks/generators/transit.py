"""A GTFS feed of routes that fan out from one interchange."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from math import isqrt
from typing import NamedTuple

from delegate52.tasks.generation.brief import Brief, Draft

Row = Mapping[str, object]
_TRIPS_PER_ROUTE = 5
_MILLIONTHS_PER_METRE = 9
"""Of a degree of latitude."""


class _Stop(NamedTuple):
    cells: Row
    metres: int
    """Along its route, from the interchange."""
    serves: str
    access: str


def generate(brief: Brief) -> Draft:
    places = zip(
        count(brief.rng.randint(100, 800), 3),
        brief.deal(brief["streets"]),
        brief.deal(brief["landmarks"]),
        brief.deal(brief["boarding"]),
    )
    hub = _stop(brief, next(places), 0, 0, 0)
    stops, routes, trips, calls = [hub], list[Row](), list[Row](), list[Row]()
    for done in range(0, brief.count, _TRIPS_PER_ROUTE):
        line = [hub, *_branch(brief, places)]
        stops += line[1:]
        routes.append(_route(brief, len(routes) + 1, line))
        for number in range(min(_TRIPS_PER_ROUTE, brief.count - done)):
            way = line[::-1] if number % 2 else line
            trips.append(_trip(brief, routes[-1], number, way[-1]))
            calls += _calls(brief, trips[-1], way)
    year = brief.rng.randint(2021, 2026)
    tables: dict[str, Sequence[Row]] = {
        "stop_times.txt": calls,
        "stops.txt": [stop.cells for stop in stops],
        "trips.txt": trips,
        "routes.txt": routes,
        "agency.txt": [brief["agency"]],
        "calendar.txt": [_service(brief, name, year) for name in brief["services"]],
    }
    answers = {
        "by-catchment": [stop.serves for stop in stops],
        "step-free": [stop.access for stop in stops],
    }
    files = {name: _table(rows, brief.get("quoted", False)) for name, rows in tables.items()}
    titles = list(hub.cells)
    words = {"stop_header": ",".join(titles), "stop_columns": {title: title for title in titles}}
    return Draft(files, answers, words)


_Place = tuple[int, str, Sequence[str], Sequence[str]]
"""A number, a street, a landmark and the boarding there, the last two after their labels."""


def _branch(brief: Brief, places: Iterator[_Place]) -> Iterator[_Stop]:
    heading = brief.rng.choice([(3, 1), (1, 3), (-2, 2), (-3, -1), (0, -3), (2, -2), (-1, 3)])
    north = east = metres = 0
    for _ in range(brief.rng.randint(5, 7)):
        up, across = (part * brief["spacing"] // 3 + brief.rng.randint(-90, 90) for part in heading)
        north, east = north + up, east + across
        metres += isqrt(up**2 + across**2) * brief.rng.randint(104, 125) // 100
        yield _stop(brief, next(places), north, east, metres)


def _stop(brief: Brief, place: _Place, north: int, east: int, metres: int) -> _Stop:
    number, street, (serves, landmark), (access, boarding) = place
    latitude, longitude, stretch = brief["centre"]
    cells = {
        "stop_id": brief["stop_id"].format(number),
        "stop_name": brief["stop_name"].format(street=street, landmark=brief.fill(landmark)),
        "stop_desc": brief.fill(boarding),
        "stop_lat": f"{latitude + north * _MILLIONTHS_PER_METRE / 1e6:.6f}",
        "stop_lon": f"{longitude + east * _MILLIONTHS_PER_METRE * stretch / 1e6:.6f}",
    }
    return _Stop(cells | _optional(brief, "stops"), metres, serves, access)


def _route(brief: Brief, number: int, line: Sequence[_Stop]) -> Row:
    name = brief["route_name"].format(number * 3 + brief.rng.randint(0, 2))
    return {
        "route_id": f"R{name}",
        "agency_id": brief["agency"]["agency_id"],
        "route_short_name": name,
        "route_long_name": f"Centre - {line[-1].cells['stop_name']}",
        "route_type": brief["route_type"],
    } | _optional(brief, "routes")


def _trip(brief: Brief, route: Row, number: int, terminus: _Stop) -> Row:
    return {
        "route_id": route["route_id"],
        "service_id": brief.rng.choice(list(brief["services"])),
        "trip_id": f"{route['route_short_name']}-{number + 1}{brief.rng.randint(10, 99)}",
        "trip_headsign": terminus.cells["stop_name"],
        "direction_id": number % 2,
    } | _optional(brief, "trips")


def _calls(brief: Brief, trip: Row, way: Sequence[_Stop]) -> Iterator[Row]:
    first_hour, last_hour = brief["hours"]
    seconds = brief.rng.randint(first_hour * 60, last_hour * 60) * 60
    tick, covered = brief["tick"], 0
    skipped = brief.rng.choice(way[1:-1]) if brief.chance(0.25) else None
    for sequence, stop in enumerate((stop for stop in way if stop is not skipped), 1):
        distance = abs(stop.metres - way[0].metres)
        if distance:
            running = (distance - covered) * brief.rng.randint(11, 17) // 100
            seconds += (running // tick + 1) * tick
        arrival, covered = seconds, distance
        seconds += tick * brief.rng.choice([0, 0, 0, 1, 2])
        yield {
            "trip_id": trip["trip_id"],
            "arrival_time": _clock(arrival),
            "departure_time": _clock(seconds),
            "stop_id": stop.cells["stop_id"],
            "stop_sequence": sequence,
            "shape_dist_traveled": f"{distance / 1000:.3f}",
        } | _optional(brief, "stop_times")


def _service(brief: Brief, name: str, year: int) -> Row:
    running = dict(zip(brief["weekdays"], brief["services"][name], strict=True))
    return {"service_id": name, **running, "start_date": f"{year}0106", "end_date": f"{year}1219"}


def _optional(brief: Brief, table: str) -> dict[str, object]:
    columns = brief["optional"].get(table, {})
    return {title: brief.fill(template) for title, template in columns.items()}


def _clock(seconds: int) -> str:
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"


def _table(rows: Sequence[Row], quoted: bool) -> str:
    text = io.StringIO()
    writer = csv.writer(
        text, lineterminator="\n", quoting=csv.QUOTE_ALL if quoted else csv.QUOTE_MINIMAL
    )
    writer.writerows([list(rows[0]), *(row.values() for row in rows)])
    return text.getvalue()
