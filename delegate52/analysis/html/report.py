"""The report of a run as one page."""

from bisect import bisect_right
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from msgspec import Struct

from delegate52.analysis import run_tables
from delegate52.analysis.export import write_text
from delegate52.analysis.html.details import BRIEF, WHOLE, RelayDetails, RememberingStore
from delegate52.analysis.html.pages import asset, environment, script_hash
from delegate52.analysis.relays import Relay, read_relays
from delegate52.analysis.run_charts import intact_chart, score_chart
from delegate52.analysis.sections import BarChart, Section
from delegate52.analysis.statistics import Estimate
from delegate52.analysis.summarising import summarise
from delegate52.analysis.summary import Summary
from delegate52.analysis.wording import percent
from delegate52.errors import InputError
from delegate52.relay.folder import RunFolder
from delegate52.relay.records import StepRecord

WHOLE_UP_TO_STEPS = 1_200
_SHADE_FROM_LOSS = (0, 0.01, 0.03, 0.10, 0.30, 0.60)


class _Cell(Struct, frozen=True):
    classes: str
    title: str


class _Row(Struct, frozen=True):
    relay: Relay
    cells: Sequence[_Cell]
    details: str


def write_report(
    run: Path, out: Path, sections: Sequence[Section] = (), whole: Sequence[str] = ()
) -> None:
    """`sections` follow the report's own. In a long run, only the tasks that `whole` names (by
    id, domain or glob) keep their documents and replies whole, and the others keep excerpts.
    """
    folder = RunFolder(run)
    folder.blobs = RememberingStore(folder.blobs.folder)
    relays = read_relays(folder)
    summary = summarise(folder, relays)
    chosen = _chosen_tasks(folder, whole)
    short = summary.steps <= WHOLE_UP_TO_STEPS
    rows = [_row(folder, relay, whole=short or relay.task.id in chosen) for relay in relays]
    script = asset("theme.js", "step.js", "report.js")
    page = environment().get_template("report.html")
    text = page.render(
        summary=summary,
        notices=run_tables.notices(summary),
        beside=run_tables.figures_beside(summary.curve[-1:]),
        charts=[score_chart(summary), intact_chart(summary)],
        rows=rows,
        row_of={(relay.task.id, relay.repeat): index for index, relay in enumerate(relays)},
        repeated=any(relay.repeat for relay in relays),
        shades=_SHADE_FROM_LOSS,
        sections=[*_own_sections(summary), *sections],
        style=asset("base.css", "report.css"),
        script=script,
        script_hash=script_hash(script),
    )
    write_text(out, text)


def _chosen_tasks(folder: RunFolder, patterns: Sequence[str]) -> set[str]:
    chosen: set[str] = set()
    for pattern in patterns:
        tasks = {
            task.id
            for task in folder.manifest.tasks
            if pattern in (task.id, task.domain) or fnmatchcase(task.id, pattern)
        }
        if not tasks:
            raise InputError(f"{folder.path}: holds no task that matches {pattern}")
        chosen |= tasks
    return chosen


def _row(folder: RunFolder, relay: Relay, *, whole: bool) -> _Row:
    details = RelayDetails(folder, relay, WHOLE if whole else BRIEF)
    cells = [_cell(step, new=bool(details.new_damage.get(step.number))) for step in relay.steps]
    return _Row(relay, cells, details.packed())


def _cell(step: StepRecord, *, new: bool) -> _Cell:
    verdict = step.verdict
    if verdict.method == "estimate":
        shade, said = "estimate", f"estimate {percent(verdict.score)}"
    elif verdict.intact:
        shade, said = "shade-0", "intact"
    else:
        shade = f"shade-{max(1, bisect_right(_SHADE_FROM_LOSS, 1 - verdict.score))}"
        said = percent(verdict.score)
    marks = [name for name, applies in (("new", new), ("flagged", verdict.flag)) if applies]
    words = ["new damage" if mark == "new" else mark for mark in marks]
    return _Cell(" ".join([shade, *marks]), ", ".join([said, *words]))


def _own_sections(summary: Summary) -> list[Section]:
    if summary.last is None:
        return []
    breakdowns = [table for table in run_tables.breakdown_tables(summary) if table.rows]
    return [
        Section(title="Domains", tables=[run_tables.domain_table(summary)]),
        Section(
            title="Loss",
            prose=[" ".join(run_tables.findings(summary))],
            figures=_loss_charts(summary),
            tables=[run_tables.loss_table(summary)],
        ),
        Section(
            title="Edits",
            prose=[
                "Kept is the share of its starting score that a round trip ends with. Round trips "
                "that began with nothing left are not counted. The groups were not assigned at "
                "random, so a difference between them need not be a cause."
            ],
            tables=breakdowns,
        ),
        Section(
            title="Steps and cost",
            tables=[
                run_tables.curve_table(summary),
                run_tables.forward_table(summary),
                run_tables.outcome_table(summary),
                run_tables.usage_table(summary),
            ],
        ),
    ]


def _loss_charts(summary: Summary) -> list[BarChart]:
    loss = summary.loss
    parts = {kind: getattr(loss, kind) for kind in loss.__struct_fields__} if loss else {}
    if not (total := sum(parts.values())):
        return []
    harmful = [(g.name, Estimate(1 - g.harmless)) for g in summary.breakdowns.get("family", ())]
    return [
        BarChart(
            name="loss",
            title="Share of the loss, by kind of damage",
            bars=[(kind, Estimate(part / total)) for kind, part in parts.items()],
        ),
        BarChart(
            name="families",
            title="Round trips with new loss, by edit family",
            bars=sorted(harmful, key=lambda bar: -bar[1].value),
        ),
    ]
