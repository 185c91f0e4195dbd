"""Element sets of invented satellites, in the catalogue range that no real object holds."""

from typing import Any

from delegate52.tasks.generation.brief import Brief, Draft


def generate(brief: Brief) -> Draft:
    rng, layout = brief.rng, brief["layout"]
    year, day = rng.randint(21, 25), rng.randint(10, 350)
    numbers = rng.sample(range(70_000, 80_000), brief.count)
    missions = brief.deal(brief["words"]["missions"])
    sectors = brief.deal(list(brief["operators"]))
    lines = [f"# {line}" for line in brief["heading"]]
    answers: dict[str, list[str]] = {"by-mission": [], "by-operator": []}
    names: set[str] = set()
    for at, number in enumerate(sorted(numbers) if layout["sorted"] else numbers):
        mission, sector = next(missions), next(sectors)
        about = brief["small_missions" if sector in brief["small_sectors"] else "missions"][mission]
        lines += [""] if layout["spaced"] else []
        if at:  # above the first set, a note would read as part of the heading
            operator, payload = rng.choice(brief["operators"][sector]), rng.choice(about["notes"])
            lines.append("# " + brief.fill(layout["note"].format(operator, payload)))
        lines.append(layout["name"].format(_fresh_name(brief, names)))
        orbit = brief["orbits"][rng.choice(about["orbits"])]
        lines += map(_with_checksum, _elements(brief, number, orbit, year, day))
        answers["by-mission"].append(mission if at else "")
        answers["by-operator"].append(sector if at else "")
    return Draft({brief["file"]: "\n".join(lines) + "\n"}, answers)


def _fresh_name(brief: Brief, used: set[str]) -> str:
    name = stem = brief.fill(brief.pick("names"))
    while name in used:
        name = f"{stem}-{brief.rng.randint(2, 99)}"
    used.add(name)
    return name


def _elements(brief: Brief, number: int, orbit: dict[str, Any], year: int, day: int) -> list[str]:
    rng = brief.rng
    inclination, eccentricity, motion = (float(brief.fill(f"<<{s}>>")) for s in orbit["elements"])
    age = rng.randint(1, 12)
    designator = f"{year - age:02}{rng.randint(1, 90):03}{rng.choice('AABCDEF')}"
    epoch = f"{year}{day + 3 * rng.random():012.8f}"
    strength = rng.randint(10_000, 99_999)
    if orbit["drag"]:
        decay, drag = f" .{strength // rng.randint(9, 16):08}", f" {strength}-3"
    else:
        decay, drag = f"{rng.choice(' -')}.{strength // 350:08}", " 00000+0"
    node, perigee, anomaly = (rng.randrange(3_600_000) / 10_000 for _ in range(3))
    revolutions = int(motion * (365 * age + day - rng.randint(0, 300))) % 100_000
    return [
        f"1 {number}U {designator:<8} {epoch} {decay}  00000+0 {drag} 0 {rng.randint(20, 999):4}",
        f"2 {number} {inclination:8.4f} {node:8.4f} {round(eccentricity * 1e7):07} "
        f"{perigee:8.4f} {anomaly:8.4f} {motion:11.8f}{revolutions:5}",
    ]


def _with_checksum(line: str) -> str:
    return line + str((sum(int(mark) for mark in line if mark.isdigit()) + line.count("-")) % 10)
