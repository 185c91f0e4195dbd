"""The charts and tables of the site, as plain data."""

import math
from collections.abc import Sequence
from itertools import product
from typing import Literal

from msgspec import Struct

from delegate52.analysis.html.charts import (
    BOTTOM,
    HEIGHT,
    LEFT,
    RIGHT,
    TOP,
    WIDTH,
    Axis,
    round_ticks,
)
from delegate52.analysis.run_charts import series
from delegate52.analysis.sections import BarChart, Chart, LineChart, Series
from delegate52.analysis.statistics import Estimate
from delegate52.analysis.summarising import READY_SCORE
from delegate52.analysis.tables import Column, Table
from delegate52.leaderboard.entries import Entry

HEAT_LEVELS = (READY_SCORE, 0.9, 0.8, 0.6, 0.4, 0.0)
"""The lowest score of each colour."""

_MOST_CURVES = 7
_LABEL_HEIGHT = 14
_ROUNDING = 1e-12
_AGENTS = ("agent", "python")


class Dot(Struct, frozen=True):
    entry: Entry
    x: float
    y: float
    series: int
    labelled: bool


class Scatter(Struct, frozen=True):
    x: Axis
    """In powers of ten."""
    y: Axis
    dots: Sequence[Dot]
    editors: Sequence[str]
    width: int = WIDTH
    height: int = HEIGHT


def heat_level(score: float) -> int:
    return sum(score < least - _ROUNDING for least in HEAT_LEVELS[:-1])


def heat_number(score: float) -> int:
    """Rounded down, so that 97.6% does not read as the 98% of a ready domain."""
    return math.floor(100 * (score + _ROUNDING))


def decay_curves(entries: Sequence[Entry]) -> list[LineChart]:
    shown = entries[:_MOST_CURVES]
    best = f" The best {len(shown)} entries are drawn." * (len(shown) < len(entries))
    return [
        LineChart(
            name="ranked",
            title="Ranked score, step by step",
            series=[_series(entry.label, entry, "ranked") for entry in shown],
            note=f"Bands are 95% intervals.{best}",
        ),
        LineChart(
            name="intact",
            title="Relays without any damage",
            series=[_series(entry.label, entry, "intact", bands=False) for entry in shown],
            y_label="Intact",
            from_zero=True,
            note="One wrong digit costs little score, and still spoils a ledger.",
        ),
    ]


def _series(
    name: str, entry: Entry, figure: Literal["raw", "ranked", "intact"], *, bands: bool = True
) -> Series:
    points = series(entry.summary, figure, name).points
    return Series(name=name, points=[(x, y if bands else Estimate(y.value)) for x, y in points])


def entry_charts(entry: Entry) -> list[Chart]:
    summary = entry.summary
    lines = [
        _series("Ranked" if summary.flagged else "Ranked and raw", entry, "ranked"),
        _series("Relays intact", entry, "intact", bands=False),
    ]
    if summary.flagged:
        lines.append(_series("Raw", entry, "raw", bands=False))
    charts: list[Chart] = [LineChart(name="curve", title="Step by step", series=lines)]
    groups = [*summary.breakdowns.get("kind", ()), *summary.breakdowns.get("family", ())]
    if groups:
        note = "The share of its starting score that a round trip keeps, by kind and by family."
        bars = [(group.name, group.kept) for group in groups]
        charts.append(BarChart(name="edits", title="By edit", bars=bars, note=note))
    return charts


def domain_table(entry: Entry) -> Table:
    step = entry.last.step
    columns = [
        Column("Domain"),
        Column("Tasks", "count"),
        Column(f"Ranked RS@{step}", "share"),
        Column("Raw", "share"),
        Column("Intact", "share"),
        Column("Flagged", "count"),
    ]
    ends = [(part, part.curve[-1]) for part in entry.summary.domains]
    rows = [
        (part.domain, part.tasks, last.ranked, last.raw.value, last.intact.value, part.flagged)
        for part, last in sorted(ends, key=lambda pair: pair[1].ranked.value)
    ]
    return Table(name="domains", title="By domain, the worst first", columns=columns, rows=rows)


def tools_table(ranked: Sequence[Entry]) -> Table | None:
    """Each model's latest `llm` entry against its latest of each agent."""
    by_date = sorted(ranked, key=lambda entry: (entry.date, entry.bundle))
    latest = {(entry.model, entry.summary.editor): entry.last for entry in by_date}
    rows = []
    for model, name in product(dict.fromkeys(entry.model for entry in ranked), _AGENTS):
        if (llm := latest.get((model, "llm"))) and (agent := latest.get((model, name))):
            sides = (llm.ranked, llm.intact.value, agent.ranked, agent.intact.value)
            rows.append((f"{model} ({name})", *sides, agent.ranked.value - llm.ranked.value))
    titles = ("As an LLM", "Intact", "As an agent", "Intact")
    shares = [Column(title, "share") for title in titles]
    table = Table(
        name="tools",
        title="LLM against agent",
        columns=[Column("Model (agent)"), *shares, Column("Gain, in points", "points")],
        rows=rows,
        note="Ranked RS@20 of each model's latest entries. "
        "For a paired test, run delegate52 compare on the two unzipped bundles.",
    )
    return table if rows else None


def cost_scatter(ranked: Sequence[Entry]) -> Scatter | None:
    """Named are the entries that no cheaper one beats, as far as their names fit."""
    priced = [(math.log10(cost), e) for e in ranked if (cost := e.summary.cost_per_relay or 0) > 0]
    if not priced:
        return None
    priced.sort(key=lambda pair: (pair[0], -pair[1].last.ranked.value))
    x = Axis(round_ticks(priced[0][0], priced[-1][0], 1), LEFT, RIGHT - 10)
    lowest = min(entry.last.ranked.value for _, entry in priced)
    y = Axis(round_ticks(max(0, lowest - 0.02), 1, 0.01), BOTTOM, TOP)
    editors = sorted({entry.summary.editor for _, entry in priced})
    dots, best, last_label = [], math.inf, math.inf
    for power, entry in priced:
        height = y.place(entry.last.ranked.value)
        labelled = height < best and last_label - height >= _LABEL_HEIGHT
        best, last_label = min(best, height), height if labelled else last_label
        dots.append(
            Dot(entry, x.place(power), height, editors.index(entry.summary.editor), labelled)
        )
    return Scatter(x, y, dots, editors)
