"""Whether a stated confidence matches how often the work is sound."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct

from delegate52.analysis.sections import LineChart, Series
from delegate52.analysis.statistics import Estimate
from delegate52.analysis.tables import Column, Table

_BINS = 10


class Forecast(NamedTuple):
    confidence: float
    harmless: bool


class Bin(Struct, frozen=True):
    steps: int
    confidence: float
    harmless: float


class Calibration(Struct, frozen=True, kw_only=True):
    stated: int
    unstated: int
    ece: float
    brier: float
    bins: list[Bin]

    def table(self) -> Table:
        titles = ("Steps with a confidence", "Without")
        return Table(
            name="calibration",
            title="Calibration",
            columns=[
                *(Column(title, "count") for title in titles),
                *(Column(title, "number") for title in ("ECE", "Brier")),
            ],
            rows=[[self.stated, self.unstated, self.ece, self.brier]],
            note="Lower is better. Good calibration is not good triage: an editor that always "
            "states its true average is calibrated, and ranks no better than chance.",
        )

    def chart(self) -> LineChart:
        found = [(100 * each.confidence, Estimate(each.harmless)) for each in self.bins]
        return LineChart(
            name="reliability",
            title="Reliability of the stated confidence",
            series=[
                Series(name="observed", points=found, joined=False),
                Series(name="calibrated", points=[(0, Estimate(0.0)), (100, Estimate(1.0))]),
            ],
            x_label="Stated confidence (%)",
            y_label="Steps without new loss",
            from_zero=True,
        )


def calibrate(forecasts: Sequence[Forecast], unstated: int) -> Calibration | None:
    if not forecasts:
        return None
    groups: dict[int, list[Forecast]] = defaultdict(list)
    for forecast in forecasts:
        groups[min(int(forecast.confidence * _BINS), _BINS - 1)].append(forecast)
    bins = [
        Bin(len(group), fmean(f.confidence for f in group), fmean(f.harmless for f in group))
        for _, group in sorted(groups.items())
    ]
    return Calibration(
        stated=len(forecasts),
        unstated=unstated,
        ece=sum(each.steps * abs(each.confidence - each.harmless) for each in bins)
        / len(forecasts),
        brier=fmean((forecast.confidence - forecast.harmless) ** 2 for forecast in forecasts),
        bins=bins,
    )
