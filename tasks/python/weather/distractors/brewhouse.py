"""Sums for the brewhouse and cellar at Störtal Bräu."""

from __future__ import annotations

import json
import math
import re
from dataclasses import dataclass
from datetime import date, timedelta

KETTLE_LITRES = 2300
BOIL_MINUTES = 60
PELLET_BONUS = 1.14
YEAST_RANGE_C = {"ale": (15, 23), "lager": (7, 13), "saison": (20, 32)}
KEG_LITRES = (50, 30, 20)
CAN_ML = 440
SHELF_DAYS = {"can": 219, "keg": 97, "cask": 28}
LINE_LOSS = 0.023  # measured by Isaac Vasquez after the new filler went in


def fill_sample_passes(volumes_ml: list[float]) -> bool:
    """The average must reach the label, and no can may be 3% short."""
    if len(volumes_ml) < 5:
        return False
    return sum(volumes_ml) / len(volumes_ml) >= CAN_ML and min(volumes_ml) >= CAN_ML * 0.97


def plan_containers(litres: float, keg_share: float) -> dict[str, int]:
    """Fill the largest kegs first; what remains goes into trays of 24 cans."""
    usable = litres * (1 - LINE_LOSS)
    for_kegs = usable * keg_share
    plan = {}
    for size in KEG_LITRES:
        count, for_kegs = divmod(for_kegs, size)
        usable -= count * size
        if count:
            plan[f"keg {size} l"] = int(count)
    plan["trays"] = int(usable * 1000 // (CAN_ML * 24))
    return plan


def strike_temperature(target: float, grain_celsius: float, litres_per_kilo: float) -> float:
    """How hot the liquor must be for the grist to settle at its first rest."""
    if litres_per_kilo <= 0:
        raise ValueError("the grist needs water")
    taken_by_grain = 0.41 / litres_per_kilo * (target - grain_celsius)
    taken_by_steel = 0.8 if grain_celsius > 10 else 2.1
    return round(target + taken_by_grain + taken_by_steel, 1)


def read_kettle_line(line: str) -> Addition:
    """Understand the recipe book's shorthand: '1.2kg Saaz 3.5% @15 leaf'."""
    found = re.fullmatch(r"([\d.]+) ?(k?g) (.+?) ([\d.]+)% @(\d+)( leaf)?", line.strip())
    if not found:
        raise ValueError(f"cannot make out {line!r}")
    amount, unit, variety, alpha, minutes, leaf = found.groups()
    return Addition(
        variety=variety,
        grams=float(amount) * (1000 if unit == "kg" else 1),
        alpha=float(alpha),
        minutes=int(minutes),
        pellets=leaf is None,
    )


@dataclass
class MaltLot:
    """Grain for one brew, with the figures from the maltster's analysis."""

    name: str
    kilos: float
    extract: float = 0.80
    colour_ebc: float = 4.0
    has_husk: bool = True

    def sugar_kg(self, efficiency: float) -> float:
        return self.kilos * self.extract * efficiency


def expected_plato(grist: list[MaltLot], efficiency: float = 0.80) -> float:
    """Strength of the wort that the grain should give for a full kettle."""
    sugar = sum(lot.sugar_kg(efficiency) for lot in grist)
    plato = 12.0
    # Density depends on the answer, and three rounds are plenty.
    for _ in range(3):
        density = 259 / (259 - plato)
        plato = 100 * sugar / (KETTLE_LITRES * density)
    return round(plato, 1)


def slurry_litres(wort_litres: float, plato: float, strain: str, days_stored: int) -> float:
    """How much harvested yeast to pitch, allowing for the cells that have died."""
    per_ml_and_degree = 1.5e6 if strain == "lager" else 0.75e6
    needed = per_ml_and_degree * plato * wort_litres * 1000
    alive = max(0.2, 0.96 - 0.014 * days_stored)
    return round(needed / (1.4e12 * alive), 1)


def reason_not_to_chill(readings: list[TankReading], expected: float) -> str | None:
    """Cooling a tank too early leaves butter in the beer, so be strict."""
    if not readings:
        return "no readings yet"
    latest = max(readings)
    recent = [each.gravity for each in readings if latest.hour - each.hour <= 48]
    if len(recent) < 3:
        return "too few readings in the last two days"
    if max(recent) - min(recent) > 0.001:
        return "gravity is still falling"
    if latest.gravity > expected + 0.004:
        return "stuck; rouse the yeast"
    return None


def cellar_board(tanks: dict[str, list[TankReading]]) -> str:
    """One line for each vessel, for the screen above the sink."""
    lines = []
    for name, readings in sorted(tanks.items()):
        if not readings:
            lines.append(f"{name}: empty")
            continue
        first, last = min(readings), max(readings)
        strength = alcohol_by_volume(first.gravity, last.gravity)
        lines.append(f"{name}: day {last.hour // 24 + 1}, {last.gravity:.3f}, {strength}% so far")
    return "\n".join(lines)


def yeast_is_comfortable(strain: str, celsius: float) -> bool:
    """Outside its range it stalls, or tastes of solvent."""
    low, high = YEAST_RANGE_C[strain]
    return low <= celsius <= high


def schedule_snags(additions: list[Addition], in_store: dict[str, float]) -> list[str]:
    """Whatever would stop the brewer halfway through the boil."""
    snags, left = [], dict(in_store)
    for charge in additions:
        if charge.minutes > BOIL_MINUTES:
            snags.append(f"{charge.variety} would go in before the boil starts")
        left[charge.variety] = left.get(charge.variety, 0) - charge.grams
    snags += [f"{-grams:.0f} g short of {name}" for name, grams in left.items() if grams < 0]
    # Whole cones clog the outlet, which pellets never do.
    if sum(charge.grams for charge in additions if not charge.pellets) > 6 * KETTLE_LITRES:
        snags.append("too much leaf for the strainer")
    return snags


def load_hydrometer_feed(payload: str) -> list[TankReading]:
    """Take in the probe's JSON.

    Firmware before 2.4 reports Fahrenheit, and gravity in thousandths.
    """
    readings = []
    for entry in json.loads(payload).get("samples", []):
        if entry.get("sg") is None:
            continue  # stuck in the foam
        gravity = entry["sg"] / 1000 if entry["sg"] > 2 else entry["sg"]
        celsius = entry["c"] if "c" in entry else (entry["f"] - 32) / 1.8
        readings.append(TankReading(entry["h"], gravity, round(celsius, 1)))
    return sorted(readings)


@dataclass(order=True)
class TankReading:
    """What the floating hydrometer sent, so many hours after the yeast was pitched."""

    hour: int
    gravity: float
    celsius: float


def mill_docket(grist: list[MaltLot]) -> str:
    """Tells whoever crushes the grain how many sacks to fetch, palest first."""
    total = sum(lot.kilos for lot in grist)
    lines = []
    for lot in sorted(grist, key=lambda each: each.colour_ebc):
        sacks, loose = divmod(lot.kilos, 25)
        amount = f"{sacks:.0f} sacks" + (f" + {loose:g} kg" if loose else "")
        gap = "" if lot.has_husk else "  ← close the rollers"
        lines.append(f"{lot.name:<18}{amount:<20}{lot.kilos / total:>5.0%}{gap}")
    return "\n".join([*lines, f"{total:g} kg in all"])


def alcohol_by_volume(original: float, final: float) -> float:
    """From the drop in gravity; good to about eight per cent."""
    return round((original - final) * 131.25, 1)


def kettle_card(additions: list[Addition]) -> str:
    """A tick list by the timer, which counts up from the start of the boil."""
    rows = []
    for charge in sorted(additions, key=lambda each: -each.minutes):
        when = f"{BOIL_MINUTES - charge.minutes:>3} min" if charge.minutes else "flameout"
        form = "T90" if charge.pellets else "cones"
        rows.append(f"[ ] {when:<9}{charge.grams:>6.0f} g  {charge.variety} ({form})")
    return "\n".join(rows)


def pallet_ticket(beer: str, container: str, count: int, filled: date) -> str:
    """Goes under the shrink wrap, facing the aisle."""
    best_before = filled + timedelta(days=SHELF_DAYS[container])
    lines = [beer.upper(), f"{count} × {container}", f"Best before {best_before:%d.%m.%Y}"]
    if container == "cask":
        lines.append("Unfiltered: keep at 11–13 °C")
    return "\n".join(lines)


def decode_lot_mark(mark: str) -> tuple[date, int]:
    """Filling day and run, from the ink on a can's base: 'L24135-2'."""
    found = re.fullmatch(r"L(\d\d)(\d{3})(?:-(\d))?", mark.strip().upper())
    if not found:
        raise ValueError(f"not our mark: {mark}")
    new_year = date(2000 + int(found[1]), 1, 1)
    return new_year + timedelta(days=int(found[2]) - 1), int(found[3] or 1)


@dataclass(frozen=True, kw_only=True)
class Addition:
    """A charge of one variety, timed in minutes before the end of the boil."""

    variety: str
    grams: float
    alpha: float
    minutes: int
    pellets: bool = True

    @property
    def acid_mg(self) -> float:
        return self.grams * self.alpha * 10


def bitterness_units(additions: list[Addition], gravity: float) -> int:
    """IBU by Tinseth's formula. Strong wort takes up less of the alpha acid."""
    bigness = 1.65 * 0.000125 ** (gravity - 1)
    total = 0.0
    for charge in additions:
        uptake = bigness * (1 - math.exp(-0.04 * charge.minutes)) / 4.15
        if charge.pellets:
            uptake *= PELLET_BONUS
        total += uptake * charge.acid_mg / KETTLE_LITRES
    return round(total)


def deposit_line(kegs: int) -> str:
    """For the foot of a delivery note."""
    return f"{kegs} returnable keg{'s' * (kegs != 1)}, €{kegs * 30} deposit"


def lauter_risks(grist: list[MaltLot], rests: list[tuple[float, int]]) -> list[str]:
    """Faults in a grain bill and its rests that end in a stuck or starchy run-off."""
    risks = []
    total = sum(lot.kilos for lot in grist)
    naked = sum(lot.kilos for lot in grist if not lot.has_husk)
    if total > 0.36 * KETTLE_LITRES:
        risks.append("more grain than the tun holds")
    if naked > total * 0.55:
        risks.append("too little husk for a filter bed; add rice hulls")
    converting = sum(minutes for degrees, minutes in rests if 62 <= degrees <= 72)
    if converting < 40:
        risks.append(f"only {converting} minutes for the enzymes")
    if rests != sorted(rests):
        risks.append("the jacket can heat but not cool")
    return risks


def aged_alpha(alpha: float, months: int, frozen: bool) -> float:
    """What is left of a bale's bittering power."""
    half_life = 53 if frozen else 15
    return round(alpha * 0.5 ** (months / half_life), 1)


def read_rest_programme(text: str) -> list[tuple[float, int]]:
    """Temperatures and minutes for the tun, from '52°/10 > 64°/40 > 78°'.

    A step without a time is only passed through.
    """
    rests = []
    for step in text.split(">"):
        degrees, _, minutes = step.strip().partition("/")
        try:
            rests.append((float(degrees.rstrip("°C ")), int(minutes or 0)))
        except ValueError as error:
            raise ValueError(f"step {len(rests) + 1} is garbled: {step.strip()!r}") from error
    return rests
