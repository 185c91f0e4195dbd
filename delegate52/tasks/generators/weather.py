"""A bulletin of hourly METARs and some TAFs, in which each station's weather tends to persist."""

from datetime import datetime, timedelta
from typing import Any

from delegate52.tasks.generation.brief import Brief, Draft

# Each flight category, with the ceiling (hundreds of feet) and visibility (metres) it lies below.
_CATEGORIES = (("LIFR", 5, 1600), ("IFR", 10, 5000), ("MVFR", 31, 8001))
_UNLIMITED = 999


def generate(brief: Brief) -> Draft:
    layout, stations = brief["layout"], brief["stations"]
    start = datetime(2024, 1, brief.rng.randint(2, 8), brief.rng.randint(0, 23))
    changes, notes = brief.deal(brief["words"]["regimes"]), brief.deal(brief["notes"])
    lines = [*(line.format(time=f"{start:%d%H%M}") for line in brief["heading"]), ""]
    answers: dict[str, list[str]] = {"by-weather": [], "categories": [], "remark-topics": []}
    current: dict[str, str] = {}
    pressure = brief.rng.randint(998, 1016)
    reporting = brief.deal(stations)
    for number in range(brief.count):
        station, hour = next(reporting), start + timedelta(hours=number // len(stations))
        if station not in current or brief.chance(0.3):
            current[station] = next(changes)
        regime = brief["regimes"][current[station]]
        conditions, category = _conditions(brief, regime)
        if brief.chance(layout["forecasts"]):
            report = _forecast(brief, station, hour, conditions)
        else:
            report = _observation(brief, station, hour, conditions, regime, pressure)
            if brief.chance(0.65) or brief.count < 20:
                topic, note = next(notes)
                report += " RMK " + brief.fill(layout.get("remarks", "") + note)
                answers["remark-topics"].append(topic)
        lines.append(report + layout["end"])
        answers["by-weather"].append(current[station])
        answers["categories"].append(category)
    return Draft({brief["file"]: "\n".join(lines) + "\n"}, answers)


def _conditions(brief: Brief, regime: dict[str, Any]) -> tuple[str, str]:
    """Wind, visibility, weather and cloud, and the flight category that they make."""
    rng, layout = brief.rng, brief["layout"]
    divisor = 2 if layout["wind"] == "MPS" else 1
    speed = rng.randint(*regime["wind"])
    gust = f"G{(speed + rng.randint(10, 18)) // divisor:02d}" if speed > 17 else ""
    direction = f"{rng.randint(*brief['directions']):02d}0" if speed > 3 else "VRB"
    wind = f"{direction}{speed // divisor:02d}{gust}{layout['wind']}"
    metres, weather = rng.choice(regime["weather"])
    visibility = brief["miles"][str(metres)] if layout.get("miles") else f"{metres:04d}"
    base, cover = rng.randint(*regime["base"]), rng.choice(regime["cover"])
    base -= base % 5 if base > 50 else 0
    clouds = f"{cover}{base:03d}{regime.get('cloud', '')}"
    if base > 12 and brief.chance(0.4):
        clouds = f"FEW{base - rng.randint(4, 9):03d} {clouds}"
    ceiling = _UNLIMITED if cover in ("FEW", "SCT") else base
    category = next((c for c, low, near in _CATEGORIES if ceiling < low or metres < near), "VFR")
    return " ".join(filter(None, [wind, visibility, weather, clouds])), category


def _observation(
    brief: Brief, station: str, hour: datetime, conditions: str, regime: dict[str, Any], mean: int
) -> str:
    layout, rng = brief["layout"], brief.rng
    is_special = brief.chance(layout.get("specials", 0))
    minute = rng.randint(5, 45) if is_special else layout["minute"]
    degrees = rng.randint(*regime.get("degrees", brief["degrees"]))
    dew = degrees - rng.randint(*regime["spread"])
    pair = "/".join(f"{'M' * (value < 0)}{abs(value):02d}" for value in (degrees, dew))
    hectopascals = mean + regime["pressure"] + rng.randint(-1, 1)
    inches = hectopascals * 2953 // 1000 + rng.randint(0, 2)
    pressure = f"A{inches}" if layout.get("miles") else f"Q{hectopascals:04d}"
    trend = " NOSIG" if not is_special and brief.chance(layout.get("trends", 0)) else ""
    kind = "SPECI" if is_special else "METAR"
    return f"{kind} {station} {hour:%d%H}{minute:02d}Z {conditions} {pair} {pressure}{trend}"


def _forecast(brief: Brief, station: str, hour: datetime, conditions: str) -> str:
    def at(hours: int) -> str:
        return f"{hour + timedelta(hours=hours):%d%H}"

    def until(hours: int) -> str:
        return f"{at(hours - 1)[:2]}24" if at(hours).endswith("00") else at(hours)

    lines = [f"TAF {station} {at(0)}{brief.rng.randint(20, 40)}Z {at(1)}/{until(25)} {conditions}"]
    later = 1
    for _ in range(brief.rng.randint(1, 2)):
        later += brief.rng.randint(4, 9)
        change = f"{brief.fill('<<BECMG|TEMPO|PROB30>>')} {at(later)}/{until(later + 3)}"
        regime = brief["regimes"][brief.rng.choice(brief["words"]["regimes"])]
        change = f"FM{at(later)}00" if brief["layout"].get("miles") else change
        lines.append(f"{change} {_conditions(brief, regime)[0]}")
    return "\n  ".join(lines).replace(" 10SM", " P6SM")
