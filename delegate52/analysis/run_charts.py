"""The charts of a run."""

from delegate52.analysis.run_tables import figures_beside
from delegate52.analysis.sections import BarChart, Chart, LineChart, Series
from delegate52.analysis.statistics import Estimate
from delegate52.analysis.summary import Summary
from delegate52.analysis.wording import percent


def series(summary: Summary, field: str, name: str) -> Series:
    """One field of the curve's points. Ours begin at step 0, where the document is untouched."""
    start = [(0, Estimate(1.0))] if field in ("raw", "ranked", "intact") else []
    points = [(point.step, share) for point in summary.curve if (share := getattr(point, field))]
    return Series(name=name, points=start + points)


def score_chart(summary: Summary) -> LineChart:
    fields = {"ranked": "Ranked", "raw": "Raw"} if summary.flagged else {"raw": "Ranked and raw"}
    fields |= figures_beside(summary.curve)
    return LineChart(
        name="curve",
        title="Score after each round trip",
        series=[series(summary, field, name) for field, name in fields.items()],
        note="Bands are 95% intervals.",
    )


def intact_chart(summary: Summary) -> LineChart:
    return LineChart(
        name="intact",
        title="Relays still intact",
        series=[series(summary, "intact", "Intact")],
        y_label="Share of relays",
        from_zero=True,
        note="Intact means that no value, however small, differs from the original.",
    )


def all_charts(summary: Summary) -> list[Chart]:
    if summary.last is None:
        return []
    step = summary.last.step
    ends = [
        (f"{domain.domain} ({percent(point.intact.value, 0)} intact)", point.ranked)
        for domain in summary.domains
        if (point := domain.at(step))
    ]
    domains = BarChart(
        name="domains",
        title=f"Ranked RS@{step} by domain",
        bars=sorted(ends, key=lambda bar: -bar[1].value),
    )
    return [score_chart(summary), intact_chart(summary), domains]
