"""A comparison, laid out for people."""

from collections import defaultdict

from delegate52.analysis.comparison import Comparison, Contrast
from delegate52.analysis.tables import Cell, Column, Table
from delegate52.analysis.wording import counted

_NAMED = 6
_CONTRAST = [
    Column("Measure"),
    Column("First", "fine share"),
    Column("Second", "fine share"),
    Column("Difference", "points"),
    Column("p", "number"),
    Column("Pairs", "count"),
]


def comparison_notices(comparison: Comparison) -> list[str]:
    notices = list(comparison.notes)
    for name, side in (("first", comparison.first), ("second", comparison.second)):
        if not side.complete:
            done = f"{side.steps:,} of {side.planned_steps:,} steps"
            notices.append(f"The {name} run is incomplete: {done}.")
    reasons = defaultdict(list)
    for relay in comparison.unpaired:
        reasons[relay.reason].append(relay.task)
    for reason, relays in reasons.items():
        tasks = sorted(set(relays))
        named = ", ".join(tasks[:_NAMED]) + ", …" * (len(tasks) > _NAMED)
        notices.append(f"Not paired, {counted(len(relays), 'relay')} ({reason}): {named}")
    return notices


def comparison_tables(comparison: Comparison) -> list[Table]:
    step, cost = comparison.step, comparison.cost
    overall = Table(
        name="compare-overall",
        title="Overall",
        columns=_CONTRAST,
        rows=[
            _row(f"Ranked RS@{step}", comparison.ranked),
            _row(f"Raw RS@{step}", comparison.raw),
            _row("Intact", comparison.intact),
        ],
        note="Second less first, in points, with 95% intervals. p is from a paired permutation "
        "test over tasks.",
    )
    spent = Table(
        name="compare-cost",
        title="Cost",
        columns=[
            Column("Measure"),
            *(Column(title, "dollars") for title in ("First", "Second", "Difference")),
        ],
        rows=[["Cost per relay", cost.first, cost.second, cost.difference]],
    )
    kinds = Table(
        name="compare-kind",
        title="Kept per round trip, by kind of edit",
        columns=_CONTRAST,
        rows=[
            _row(f"{kind.kind}, {name}", contrast)
            for kind in comparison.kinds
            for name, contrast in (("ranked", kind.ranked), ("raw", kind.raw))
        ],
        note="The share of its starting score that a round trip ends with. Ranked counts a "
        "flagged round trip as 0.",
    )
    return [overall, spent, kinds, _domains(comparison)]


def _row(name: str, contrast: Contrast) -> list[Cell]:
    return [name, contrast.first, contrast.second, contrast.difference, contrast.p, contrast.pairs]


def _domains(comparison: Comparison) -> Table:
    return Table(
        name="compare-domains",
        title=f"Ranked RS@{comparison.step} by domain",
        columns=[
            Column("Domain"),
            *_CONTRAST[1:4],
            Column("First intact", "share"),
            Column("Second intact", "share"),
            Column("Pairs", "count"),
        ],
        rows=[
            [d.domain, d.first, d.second, d.difference, d.first_intact, d.second_intact, d.pairs]
            for d in comparison.domains
        ],
        note="A domain has too few tasks for a test.",
    )
