"""A run as data for other programs: `delegate52.load_run`, JSON and exported files."""

import json
import os
from collections.abc import Collection
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from delegate52.analysis.relays import Relay, read_relays
from delegate52.analysis.summarising import known_usage, outcome, recorded_score, summarise
from delegate52.analysis.summary import Summary
from delegate52.analysis.wording import encodable
from delegate52.metrics.result import Loss
from delegate52.relay.codec import to_json
from delegate52.relay.folder import RunFolder

if TYPE_CHECKING:
    import pandas as pd

_COLUMNS_BY_TYPE = {
    "string": "editor model task domain direction edit family kind outcome method flag means",
    "boolean": "simulated intact flagged",
    "Int64": "repeat step round_trip damage_count task_tokens calls input_tokens cached_tokens "
    "output_tokens reasoning_tokens",
    "float64": "score ranked estimate recorded_score behaviour deleted corrupted added moved "
    "cost seconds",
}
_TYPES = {name: kind for kind, names in _COLUMNS_BY_TYPE.items() for name in names.split()}


class Run:
    """A run as it stood when it was loaded. Get one from `load_run`."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        self._folder = RunFolder(path)
        self._relays = read_relays(self._folder)

    def __fspath__(self) -> str:
        return str(self.path)

    def __repr__(self) -> str:
        return f"Run({str(self.path)!r})"

    def steps(self) -> "pd.DataFrame":
        """One row a step. An estimated step has an `estimate` and no `score`."""
        return steps_frame(self._folder, self._relays)

    def report(self) -> dict[str, Any]:
        """What `delegate52 report --json` prints."""
        return as_json(self._summary)

    @cached_property
    def _summary(self) -> Summary:
        return summarise(self._folder, self._relays)


def load_run(path: str | os.PathLike[str]) -> Run:
    """Open a run folder, finished or not. One that cannot be read raises ValueError."""
    return Run(path)


def as_json(summary: Summary) -> dict[str, Any]:
    curves = {
        key: {str(point.step): getattr(point, name).value for point in summary.curve}
        for key, name in (("rs", "raw"), ("ranked", "ranked"), ("intact", "intact"))
    }
    return {**curves, **json.loads(to_json(summary))}


def export_run(
    folder: RunFolder, relays: list[Relay], summary: Summary, out: Path, formats: Collection[str]
) -> None:
    """Every table and figure, and the steps as CSV and Parquet."""
    from delegate52.analysis import export, run_tables
    from delegate52.analysis.run_charts import all_charts
    from delegate52.analysis.tables import csv_text

    source = [f"{summary.label},", summary.signature]
    source += [] if summary.complete else [f"({summary.steps} of {summary.planned_steps} steps)"]
    tables = [
        run_tables.curve_table(summary),
        run_tables.domain_table(summary),
        *run_tables.further_tables(summary),
        run_tables.sample_table(summary),
    ]
    export.export_tables(tables, out, formats, source)
    caption = [run_tables.headline(summary), *source[1:]]
    export.export_figures(all_charts(summary), out, formats, caption)
    if "csv" in formats:
        rows = [row for relay in relays for row in _rows(folder, relay)]
        text = csv_text(list(rows[0] if rows else _TYPES), (list(row.values()) for row in rows))
        export.write_text(out / "steps.csv", text)
    if "parquet" in formats:
        steps_frame(folder, relays).to_parquet(out / "steps.parquet")


def steps_frame(folder: RunFolder, relays: list[Relay]) -> "pd.DataFrame":
    import pandas as pd

    rows = [row for relay in relays for row in _rows(folder, relay)]
    return pd.DataFrame(rows, columns=list(rows[0] if rows else _TYPES)).astype(_TYPES)


def _rows(folder: RunFolder, relay: Relay) -> list[dict[str, object]]:
    editor = folder.manifest.editor
    ranked = {trip.backward.number: trip.ranked for trip in relay.trips}
    flagged = {step.round_trip for step in relay.steps if step.verdict.flag}
    rows = []
    for step in relay.steps:
        verdict = step.verdict
        estimated = verdict.method == "estimate"
        row: dict[str, object] = {
            "editor": editor.name,
            "model": editor.model,
            "simulated": editor.simulated,
            "task": step.task,
            "domain": step.domain,
            "repeat": step.repeat,
            "step": step.number,
            "round_trip": step.round_trip,
            "direction": step.direction,
            "edit": step.edit,
            "family": step.family,
            "kind": step.kind,
            "outcome": outcome(step),
            "method": verdict.method,
            "score": None if estimated else verdict.score,
            "intact": verdict.intact,
            "ranked": ranked.get(step.number),
            "estimate": verdict.score if estimated else None,
            "recorded_score": recorded_score(step),
            "behaviour": step.behaviour,
            "flagged": step.round_trip in flagged,
            "flag": verdict.flag and encodable(verdict.flag),
            **{kind: getattr(verdict.loss, kind, None) for kind in Loss.__struct_fields__},
            "damage_count": None if estimated else verdict.damage_count,
            "task_tokens": relay.task.tokens,
            "means": step.means,
            **msgspec.structs.asdict(known_usage(step, editor)),
            "seconds": step.seconds,
        }
        rows.append(row)
    return rows
