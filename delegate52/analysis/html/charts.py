"""The geometry of charts. `templates/parts.html` draws it as SVG, and the stylesheet colours it."""

import math
from collections.abc import Iterable, Sequence

from msgspec import Struct

from delegate52.analysis.sections import LineChart, Series
from delegate52.analysis.statistics import Estimate
from delegate52.analysis.tables import Column, show

WIDTH, HEIGHT = 500, 300
LEFT, RIGHT, TOP, BOTTOM = 60, 486, 12, 252
_TICKS = 6


class Axis(Struct, frozen=True):
    """Round values that cover some data, laid between two coordinates."""

    ticks: Sequence[float]
    start: float
    end: float

    def place(self, value: float) -> float:
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return round(self.start + share * (self.end - self.start), 1)


class Mark(Struct, frozen=True):
    x: float
    y: float
    title: str


class Trace(Struct, frozen=True):
    name: str
    line: str
    band: str
    marks: Sequence[Mark]


class Plot(Struct, frozen=True):
    x: Axis
    y: Axis
    traces: Sequence[Trace]
    width: int = WIDTH
    height: int = HEIGHT


def round_ticks(low: float, high: float, least_gap: float) -> list[float]:
    wanted = max((high - low) / _TICKS, least_gap)
    power = 10 ** math.floor(math.log10(wanted))
    gap = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= wanted - 1e-12)
    first, last = math.floor(low / gap + 1e-9), math.ceil(high / gap - 1e-9)
    return [round(index * gap, 10) for index in range(first, max(last, first + 1) + 1)]


def plot(chart: LineChart) -> Plot:
    points = [point for series in chart.series for point in series.points]
    xs = [x for x, _ in points] or [0]
    whole = all(x == int(x) for x in xs)
    x = Axis(round_ticks(min(xs), max(xs), 1 if whole else 1e-6), LEFT, RIGHT)
    y = Axis(round_ticks(chart.floor, 1, 0.01), BOTTOM, TOP)
    return Plot(x, y, [_trace(series, chart.x_label, x, y) for series in chart.series])


def _trace(series: Series, x_label: str, x: Axis, y: Axis) -> Trace:
    def path(points: Iterable[tuple[float, float]]) -> str:
        return " ".join(f"{x.place(at)},{y.place(value)}" for at, value in points)

    def mark(at: float, share: Estimate) -> Mark:
        title = f"{series.name}, {x_label.lower()} {at:g}: {show(share, Column('', 'share'))}"
        return Mark(x.place(at), y.place(share.value), title)

    points = series.points if series.joined else []
    lows = [(at, share.ends[0]) for at, share in points]
    highs = [(at, share.ends[1]) for at, share in points]
    return Trace(
        name=series.name,
        line=path((at, share.value) for at, share in points),
        band=path(lows + highs[::-1]) if lows != highs else "",
        marks=[mark(*point) for point in series.points],
    )
