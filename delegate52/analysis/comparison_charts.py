"""Two runs' curves in one figure, over the relays that pair."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from delegate52.analysis.comparison import Comparison, Measure, pair_relays
from delegate52.analysis.relays import Relay, read_relays
from delegate52.analysis.sections import LineChart, Series
from delegate52.analysis.statistics import Estimate, Observation, estimate, proportion
from delegate52.relay.folder import RunFolder


def comparison_charts(
    comparison: Comparison, first: RunFolder, second: RunFolder
) -> list[LineChart]:
    pairs, _ = pair_relays(read_relays(first), read_relays(second), comparison.step)
    sides = (comparison.first, comparison.second)
    names = [side.label for side in sides]
    if names[0] == names[1]:
        names = [f"First: {names[0]}", f"Second: {names[1]}"]

    def curves(
        measure: Measure, average: Callable[[Iterable[Observation]], Estimate | None]
    ) -> list[Series]:
        series = []
        for name, relays in zip(names, zip(*pairs, strict=True), strict=True):
            seen = _by_step(relays, measure, comparison.step)
            points = [(step, share) for step in sorted(seen) if (share := average(seen[step]))]
            series.append(Series(name=name, points=[(0, Estimate(1.0)), *points]))
        return series

    return [
        LineChart(
            name="compare-curve",
            title="Ranked score after each round trip",
            series=curves(lambda trip: trip.ranked, estimate),
        ),
        LineChart(
            name="compare-intact",
            title="Relays still intact",
            series=curves(lambda trip: trip.intact, proportion),
            y_label="Share of relays",
            from_zero=True,
        ),
    ]


def _by_step(relays: Sequence[Relay], measure: Measure, last: int) -> dict[int, list[Observation]]:
    seen = defaultdict(list)
    for trip in (trip for relay in relays for trip in relay.trips):
        if trip.backward.number <= last:
            seen[trip.backward.number].append(trip.observe(measure(trip)))
    return seen
