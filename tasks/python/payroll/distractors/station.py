#!/usr/bin/env python3
"""Turns the logger's raw channels at Hochfirnjoch into observations."""

from __future__ import annotations

import math
import re
import statistics
from itertools import groupby
from typing import NamedTuple

ALTITUDE_M = 2344
MAST_HEIGHT_M = 7.4
ROUGHNESS_M = 0.055  # alpine grass, surveyed by Kavya Schäfer
MM_PER_TIP = 0.1
WET_DAY_MM = 1.0
POINTS = "N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW".split()
BEAUFORT_LIMITS = (0.3, 1.6, 3.4, 5.5, 8.0, 10.8, 13.9, 17.2, 20.8, 24.5, 28.5, 32.7)
PLAUSIBLE_C = (-44.0, 36.0)


def read_field_book(page: str) -> list[PitLayer]:
    """Layers from the surface down, each noted as 'top-bottom grain hand [density]'.

    Heights are above the ground, as the observer reads them off the probe.
    """
    hands = {"F": 1, "4F": 2, "1F": 3, "P": 4, "K": 5}
    layers = []
    for row in page.strip().splitlines():
        heights, grain, hand, *weighed = row.split()
        top, bottom = (float(height) for height in heights.split("-"))
        if hand.upper() not in hands:
            raise ValueError(f"unknown hand test {hand!r} at {top:g} cm")
        density = float(weighed[0]) if weighed else None
        layers.append(PitLayer(top - bottom, grain.upper(), hands[hand.upper()], density))
    return layers


def depth_echo_fault(previous_cm: float, current_cm: float, minutes: int, month: int) -> str | None:
    """Why a reading from the sonic ranger over the pack should be thrown away."""
    if current_cm < -2:
        return "below the ground; the arm has sagged"
    if month in (7, 8) and previous_cm < 3 and current_cm < 25:
        return "probably grass"
    per_hour = (current_cm - previous_cm) * 60 / max(minutes, 1)
    if per_hour > 17:
        return "echo from falling flakes or an animal"
    if per_hour < -9:
        return "settles faster than any thaw"
    return None


def profile_message(observer: str, layers: list[PitLayer], fresh_cm: int) -> str:
    """What we send to the avalanche service before seven."""
    height = sum(layer.thickness_cm for layer in layers)
    parts = [f"Study plot, {ALTITUDE_M} m: {height:.0f} cm in {len(layers)} layers"]
    if fresh_cm:
        parts.append(f"{fresh_cm} cm of it since yesterday")
    weak = buried_weaknesses(layers)
    if weak:
        parts.append("weak at " + " and ".join(f"{depth:.0f}" for depth in weak) + " cm down")
    else:
        parts.append("well bonded throughout")
    return "; ".join(parts) + f". Dug by {observer}."


def freezing_level(celsius: float, saturated: bool) -> int:
    """Height of the zero isotherm, to the nearest fifty metres."""
    lapse_per_km = 5.0 if saturated else 6.5
    height = ALTITUDE_M + 1000 * celsius / lapse_per_km
    return max(0, 50 * round(height / 50))


def water_equivalent(layers: list[PitLayer]) -> float:
    """Millimetres of melt held in the pack, which the power company pays us to know."""
    total = 0.0
    for layer in layers:
        density = layer.density
        if density is None:
            # Too thin for the cutter, so guess from how hard it felt.
            density = 68 + 67 * layer.hardness
        total += layer.thickness_cm * density / 100
    return round(total, 1)


def beaufort_force(speed: float) -> int:
    """From a ten-minute mean in metres per second."""
    return sum(speed >= limit for limit in BEAUFORT_LIMITS)


def synop_celsius(group: str) -> float | None:
    """Unpack a 1sTTT group; slashes mean that the thermometer was not read."""
    if len(group) != 5 or group[0] != "1":
        raise ValueError(f"wrong group: {group}")
    if "/" in group:
        return None
    tenths = int(group[2:])
    return (-tenths if group[1] == "1" else tenths) / 10


def monthly_bars(totals: dict[str, float], normals: dict[str, float]) -> str:
    """A chart of precipitation in plain text, for the noticeboard in the hut."""
    tallest = max(totals.values(), default=0) or 1
    rows = []
    for month, total in totals.items():
        bar = "█" * round(40 * total / tallest)
        share = f" ({total / normals[month]:.0%} of normal)" if normals.get(month) else ""
        rows.append(f"{month[:3]} {total:6.1f} mm {bar}{share}")
    return "\n".join(rows)


def longest_dry_spell(daily_mm: list[float]) -> int:
    """Counted in consecutive days."""
    runs = groupby(daily_mm, key=lambda amount: amount < WET_DAY_MM)
    return max((len(list(days)) for dry, days in runs if dry), default=0)


def vector_mean(samples: list[VaneSample]) -> VaneSample:
    """Bearings cannot be averaged as numbers: 350° and 10° make north, not south."""
    if not samples:
        raise ValueError("no samples in this interval")
    east = statistics.fmean(sample.components()[0] for sample in samples)
    north = statistics.fmean(sample.components()[1] for sample in samples)
    bearing = round(math.degrees(math.atan2(east, north))) % 360
    return VaneSample(round(math.hypot(east, north), 1), bearing)


def within_climate(celsius: float) -> bool:
    """Anything else is a broken probe."""
    return PLAUSIBLE_C[0] <= celsius <= PLAUSIBLE_C[1]


class Extremes:
    """The day's lowest and highest, as a pair of screen thermometers would keep them."""

    __slots__ = ("high", "low")

    def __init__(self, first: float) -> None:
        self.low = self.high = first

    def record(self, celsius: float) -> None:
        """Widen the range if need be."""
        self.low = min(self.low, celsius)
        self.high = max(self.high, celsius)


def heaviest_burst(amounts: list[float], width: int) -> tuple[int, float]:
    """Where the wettest run of so many intervals starts, and what fell in it."""
    running = best = sum(amounts[:width])
    best_start = 0
    for end in range(width, len(amounts)):
        running += amounts[end] - amounts[end - width]
        if running > best:
            best, best_start = running, end - width + 1
    return best_start, round(best, 1)


class PitLayer(NamedTuple):
    """A stratum in the wall of a dug profile; hardness runs from 1 (fist) to 5 (knife)."""

    thickness_cm: float
    grain: str
    hardness: int
    density: float | None = None

    @property
    def is_persistent(self) -> bool:
        return self.grain in {"FC", "DH", "SH"}


class VaneSample(NamedTuple):
    """One reading from the mast, in metres per second and degrees from north."""

    speed: float
    bearing: float

    def components(self) -> tuple[float, float]:
        angle = math.radians(self.bearing)
        return self.speed * math.sin(angle), self.speed * math.cos(angle)


def speed_at_ten_metres(measured: float, snow_depth: float = 0.0) -> float:
    """Scale up along the logarithmic profile; drifts make the mast shorter."""
    height = max(0.5, MAST_HEIGHT_M - snow_depth)
    roughness = 0.001 if snow_depth > 0.2 else ROUGHNESS_M
    return measured * math.log(10 / roughness) / math.log(height / roughness)


def frost_note(day: Extremes) -> str:
    """One line for the valley newspaper."""
    span = f"{day.low:+.1f} to {day.high:+.1f} °C"
    if day.high < 0:
        return f"Ice day, {span}"
    if day.low < 0:
        return f"Night frost, {span}"
    return f"Frost-free, {span}"


def lift_bulletin(mean: VaneSample, gust: float) -> str:
    """The sentence that is read out to the cable-car crew."""
    force = beaufort_force(mean.speed)
    if force == 0:
        return "Calm."
    text = f"{POINTS[int(mean.bearing / 22.5 + 0.5) % 16]} force {force}"
    if gust - mean.speed >= 5:
        text += f", gusting {gust * 3.6:.0f} km/h"
    return text + (". Upper section closed." if gust > 20 else ".")


def suspect_spikes(series: list[float], jump: float = 5.4) -> list[int]:
    """Positions of readings to reject: out of range, or a leap that is undone at once."""
    rejected = []
    for at, celsius in enumerate(series):
        if not within_climate(celsius):
            rejected.append(at)
        elif 0 < at < len(series) - 1:
            rise, fall = celsius - series[at - 1], celsius - series[at + 1]
            # A föhn onset jumps too, but stays up.
            if rise * fall > 0 and min(abs(rise), abs(fall)) > jump:
                rejected.append(at)
    return rejected


def manual_gauge_entry(text: str) -> float:
    """The observer writes 'tr' for a trace, and uses a decimal comma."""
    cleaned = text.strip().lower().replace(",", ".")
    return 0.05 if cleaned == "tr" else float(cleaned or 0)


def gauge_disagreement(automatic: float, manual: float) -> str | None:
    """Hold the tipping bucket against the cylinder that is emptied by hand."""
    if min(automatic, manual) < 0:
        return "negative total"
    if automatic == 0 and manual >= 2:
        return "funnel probably blocked"
    allowed = max(0.6, manual * 0.15)
    if abs(automatic - manual) > allowed:
        return "bucket reads high" if automatic > manual else "bucket reads low"
    return None


def buried_weaknesses(layers: list[PitLayer]) -> list[float]:
    """Depths in centimetres at which a slab lies on something much softer or sugary."""
    depths, depth = [], 0.0
    for upper, lower in zip(layers, layers[1:]):
        depth += upper.thickness_cm
        if depth > 101:
            break  # a skier's weight hardly reaches further
        step = upper.hardness - lower.hardness
        if step >= 2 or (step == 1 and lower.is_persistent):
            depths.append(depth)
    return depths


def decode_mwv(sentence: str) -> VaneSample | None:
    """Read the ultrasonic anemometer's NMEA sentence.

    The sensor sets the status to V while its heater is clearing rime.
    """
    body = sentence.strip().lstrip("$").partition("*")[0]
    talker, angle, _, speed, unit, status = body.split(",")
    if not talker.endswith("MWV") or status != "A":
        return None
    factor = {"M": 1.0, "K": 1 / 3.6, "N": 0.514444}[unit]
    return VaneSample(round(float(speed) * factor, 2), float(angle) % 360)


def vane_looks_frozen(samples: list[VaneSample], window: int = 18) -> bool:
    """A bearing that never moves although the air does is not to be trusted."""
    recent = samples[-window:]
    if len(recent) < window:
        return False
    moving = [sample for sample in recent if sample.speed > 1.5]
    bearings = {round(sample.bearing) for sample in moving}
    return len(moving) > window // 2 and len(bearings) == 1


def read_bucket_log(lines: list[str]) -> dict[str, float]:
    """Millimetres per day, from lines such as '2023-07-14T05:10 tips=3'."""
    days: dict[str, float] = {}
    for line in lines:
        found = re.match(r"(\d{4}-\d\d-\d\d)T\S+\s+tips=(\d+)", line)
        if not found:
            # The logger prints its banner again after every power cut.
            continue
        day, tips = found[1], int(found[2])
        days[day] = round(days.get(day, 0.0) + tips * MM_PER_TIP, 2)
    return days
