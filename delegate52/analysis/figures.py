"""Charts as SVG and PDF files, for papers."""

import textwrap
import warnings
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from delegate52.analysis.sections import BarChart, Chart, LineChart
from delegate52.analysis.wording import one_line

_STYLES = (
    ("#0072b2", "o", "-"),
    ("#d55e00", "s", "--"),
    ("#009e73", "^", ":"),
    ("#cc79a7", "D", "-."),
    ("#e69f00", "v", "-"),
    ("#56b4e9", "P", "--"),
    ("#000000", "X", ":"),
)
_WIDTH_INCHES = 5.5
_CAPTION_WIDTH = 110


def save_figure(chart: Chart, paths: Sequence[Path], caption: Sequence[str] = ()) -> None:
    """Each path's suffix chooses its format. The caption says whose figures these are."""
    # A dollar sign in a name is not mathematics, and publishers refuse Type 3 fonts.
    with (
        matplotlib.rc_context({"text.parse_math": False, "pdf.fonttype": 42, "font.size": 9}),
        warnings.catch_warnings(),
    ):
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        height = 3.4 if isinstance(chart, LineChart) else 1.3 + 0.2 * len(chart.bars)
        figure = Figure(figsize=(_WIDTH_INCHES, height), layout="constrained")
        axes = figure.subplots()
        axes.spines[["top", "right"]].set_visible(False)
        axes.set_title(chart.title, loc="left")
        if isinstance(chart, LineChart):
            _draw_lines(axes, chart)
        else:
            _draw_bars(axes, chart)
        lines = [line for text in caption for line in _wrapped(text)]
        figure.supxlabel("\n".join(lines), fontsize=6, color="#555555")
        for path in paths:
            figure.savefig(path)


def _wrapped(text: str) -> list[str]:
    """A signature has no spaces, and is broken between its parts."""
    lines = textwrap.wrap(one_line(text).replace("|", "| "), _CAPTION_WIDTH)
    return [line.replace("| ", "|") for line in lines]


def _draw_lines(axes: Axes, chart: LineChart) -> None:
    for series, (colour, marker, dashes) in zip(chart.series, cycle(_STYLES)):
        xs = [x for x, _ in series.points]
        shares = [share for _, share in series.points]
        axes.plot(
            xs,
            [share.value for share in shares],
            color=colour,
            marker=marker,
            markersize=3.5,
            linestyle=dashes if series.joined else "none",
            label=series.name,
            clip_on=False,
        )
        lows, highs = ([share.ends[end] for share in shares] for end in (0, 1))
        axes.fill_between(xs, lows, highs, color=colour, alpha=0.15, linewidth=0)
    axes.set(xlabel=chart.x_label, ylabel=chart.y_label, ylim=(max(0, chart.floor - 0.01), 1))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y", color="#e5e5e5")
    axes.legend(frameon=False)


def _draw_bars(axes: Axes, chart: BarChart) -> None:
    shares = [share for _, share in chart.bars]
    rows = range(len(shares))
    axes.barh(rows, [share.value for share in shares], color="#7db8dd")
    lows, highs = ([share.ends[end] for share in shares] for end in (0, 1))
    axes.hlines(rows, lows, highs, color="black", linewidth=1)
    axes.set_yticks(rows, [name for name, _ in chart.bars])
    axes.set(xlim=(0, 1), ylim=(len(shares) - 0.4, -0.6))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
