"""Charts and report sections as plain data. The same data is drawn in a page and in a file."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from delegate52.analysis.statistics import Estimate
from delegate52.analysis.tables import Table


class Series(Struct, frozen=True, kw_only=True):
    name: str
    points: Sequence[tuple[float, Estimate]]
    """Each x with its share. Intervals are drawn as a band."""
    joined: bool = True


class LineChart(Struct, frozen=True, kw_only=True):
    """Shares against a number, such as the step."""

    name: str
    """Fit for a file name."""
    title: str
    series: Sequence[Series]
    x_label: str = "Step"
    y_label: str = "Score"
    from_zero: bool = False
    """Otherwise the y axis starts a little below the lowest figure."""
    note: str = ""

    @property
    def floor(self) -> float:
        """The y axis reaches this low. A span of five points keeps slight damage slight."""
        lows = [share.ends[0] for series in self.series for _, share in series.points]
        return 0.0 if self.from_zero else min([0.95, *lows])


class BarChart(Struct, frozen=True, kw_only=True):
    """Named shares, as bars from zero with their intervals."""

    name: str
    title: str
    bars: Sequence[tuple[str, Estimate]]
    note: str = ""


Chart: TypeAlias = LineChart | BarChart


class Section(Struct, frozen=True, kw_only=True):
    """A part of a report. All its text is shown as text, never as markup."""

    title: str
    prose: Sequence[str] = ()
    """Paragraphs."""
    figures: Sequence[Chart] = ()
    tables: Sequence[Table] = ()
