"""The template environment, with the stylesheet and the macros that any page may use."""

import base64
import hashlib
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from delegate52.analysis import wording
from delegate52.analysis.html.charts import plot
from delegate52.analysis.sections import LineChart
from delegate52.analysis.tables import Column, figure_and_interval
from delegate52.version import __version__

_HERE = Path(__file__).parent


def asset(*names: str) -> str:
    """`base.css` and `theme.js` suit any page."""
    return "\n".join((_HERE / "assets" / name).read_text(encoding="utf-8") for name in names)


def script_hash(script: str) -> str:
    """What a content security policy calls this inline script."""
    return f"sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}"


def environment(*folders: Path) -> Environment:
    """Escapes everything. Templates in `folders` can use `parts.html` and `page.html`."""
    pages = Environment(
        loader=FileSystemLoader([*folders, _HERE / "templates"]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters.update(
        percent=wording.percent,
        points=wording.points,
        dollars=wording.dollars,
        thousands=wording.count,
        counted=wording.counted,
    )
    pages.tests["line_chart"] = lambda chart: isinstance(chart, LineChart)
    pages.globals.update(
        plot=plot, figure_and_interval=figure_and_interval, Column=Column, version=__version__
    )
    return pages
