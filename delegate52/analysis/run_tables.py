"""A run's summary, laid out for people. Every form of the report shows these tables."""

from collections.abc import Sequence

from delegate52.analysis import wording
from delegate52.analysis.summary import DomainSummary, Point, Summary
from delegate52.analysis.tables import Cell, Column, Table, show

_MILESTONES = (2, 10, 20)
_BESIDE = {"behaviour": "Behaviour", "recorded": "Recorded score"}
_SORTS = {
    "kind": "Kind of edit",
    "family": "Edit family",
    "means": "Code or retyping",
    "size": "Document size",
    "distractors": "Distractors",
}
_READY = {True: "yes", False: "no", None: None}


def headline(summary: Summary) -> str:
    if (last := summary.last) is None:
        return f"{summary.label}: no round trip has a score yet"
    ranked = show(last.ranked, Column("", "share"))
    raw, intact = wording.percent(last.raw.value), wording.percent(last.intact.value)
    relays = wording.counted(last.relays, "relay")
    return f"{summary.label}: ranked RS@{last.step} {ranked}, raw {raw}, {intact} intact ({relays})"


def notices(summary: Summary) -> list[str]:
    """What a reader must know before any figure."""
    incomplete = (
        f"Incomplete: {summary.steps:,} of {summary.planned_steps:,} steps, and "
        f"{summary.finished_relays:,} of {summary.relays:,} relays finished. "
        "Each mean covers only the relays that reached its step."
    )
    texts = {
        "Simulated editor: no model took part, so these are no model's scores.": summary.simulated,
        incomplete: not summary.complete,
        "The editor had an open network.": summary.open_network,
        "Imported from logs and scored again. The recorded score is the log's.": summary.imported,
    }
    return [text for text, applies in texts.items() if applies]


def figures_beside(curve: Sequence[Point]) -> dict[str, str]:
    """The fields of a point that only some runs have, with their titles."""
    return {name: title for name, title in _BESIDE.items() if any(getattr(p, name) for p in curve)}


def curve_table(summary: Summary) -> Table:
    beside = figures_beside(summary.curve)
    shares = "Ranked", "Raw", "Intact", *beside.values()
    return Table(
        name="curve",
        title="Score after each round trip",
        columns=[
            Column("Step", "count"),
            *(Column(title, "share") for title in shares),
            Column("Relays", "count"),
        ],
        rows=[
            [p.step, p.ranked, p.raw, p.intact, *(getattr(p, name) for name in beside), p.relays]
            for p in summary.curve
        ],
        note="Domains weigh the same. Brackets hold 95% intervals, clustered by task."
        if summary.tasks > 1
        else "One task alone gives no interval.",
    )


def forward_table(summary: Summary) -> Table:
    return Table(
        name="forward",
        title="Forward steps",
        columns=[
            Column("Step", "count"),
            Column("Score by inverse", "share"),
            Column("Intact", "share"),
            Column("Relays scored", "count"),
            Column("Estimate", "share"),
            Column("Relays estimated", "count"),
        ],
        rows=[
            [p.step, p.inverse, p.intact, p.inverse_relays, p.estimate, p.estimate_relays]
            for p in summary.forward_curve
        ],
        note="A reference inverse undoes the step, and the result is scored. Without one, the "
        "estimate is the share of the original's values still present. Neither enters RS@k.",
    )


def domain_table(summary: Summary) -> Table:
    last = summary.last.step if summary.last else 2 * summary.round_trips
    earlier = [step for step in _MILESTONES if step < last]
    beside = figures_beside(summary.curve)

    def row(domain: DomainSummary) -> list[Cell]:
        def value(step: int, name: str) -> float | None:
            share = getattr(domain.at(step), name, None)
            return share.value if share else None

        end = domain.at(last)
        return [
            domain.domain,
            *(value(step, "raw") for step in (*earlier, last)),
            end.ranked if end else None,
            *(value(last, name) for name in ("intact", *beside)),
            domain.flagged,
            end.relays if end else 0,
            _READY[domain.ready],
        ]

    shares = [f"RS@{step}" for step in (*earlier, last)]
    shares += [f"Ranked RS@{last}", "Intact", *beside.values()]
    return Table(
        name="domains",
        title="By domain",
        columns=[
            Column("Domain"),
            *(Column(title, "share") for title in shares),
            Column("Flagged", "count"),
            Column("Relays", "count"),
            Column("Ready"),
        ],
        rows=[row(domain) for domain in summary.domains],
        note=f"Intact and relays are at step {last}. Ready means a ranked RS@20 of at least 98%.",
    )


def loss_table(summary: Summary) -> Table:
    rows: list[list[Cell]] = []
    if (loss := summary.loss) and summary.last:
        at = f"at step {summary.last.step}"
        rows += [[f"Loss {at}: {kind}", getattr(loss, kind)] for kind in loss.__struct_fields__]
    if directions := summary.directions:
        rows += [
            ["Mean fall in a forward step", directions.forward],
            ["Mean fall in a backward step", directions.backward],
        ]
    split = wording.counted(directions.round_trips if directions else 0, "round trip")
    return Table(
        name="loss",
        title="What was lost",
        columns=[Column("Measure"), Column("Of the document", "fine share")],
        rows=rows,
        note=f"A reference inverse could split {split} into forward and backward.",
    )


def findings(summary: Summary) -> list[str]:
    """The figures that read best as sentences."""
    trips, critical = wording.counted(summary.scored_round_trips, "round trip"), summary.critical
    said = [f"Flagged for work not done: {summary.flagged:,} of {trips}."]
    if critical.share_of_loss is None or not critical.round_trips:
        said.append("No round trip was critical, with a fall of 10 points or more.")
    else:
        said.append(
            f"Critical, with a fall of 10 points or more: {critical.round_trips:,} of {trips}, "
            f"which hold {wording.percent(critical.share_of_loss)} of all loss."
        )
    if survival := summary.survival:
        said.append(
            f"Steps survived before the first damage: median {survival.median:g}. "
            f"Never damaged: {survival.never_damaged:,} of "
            f"{wording.counted(summary.finished_relays, 'finished relay')}."
        )
    if judged := [domain.ready for domain in summary.domains if domain.ready is not None]:
        said.append(f"Ready: {sum(judged)} of {wording.counted(len(judged), 'finished domain')}.")
    return said


def breakdown_tables(summary: Summary) -> list[Table]:
    return [
        Table(
            name=sort,
            title=f"By {title.lower()}",
            columns=[
                Column(title),
                Column("Kept per round trip", "fine share"),
                *(Column(share, "share") for share in ("No new loss", "Critical", "Flagged")),
                Column("Round trips", "count"),
            ],
            rows=[
                [g.name, g.kept, g.harmless, g.critical, g.flagged, g.round_trips]
                for g in summary.breakdowns.get(sort, ())
            ],
        )
        for sort, title in _SORTS.items()
    ]


def outcome_table(summary: Summary) -> Table:
    return Table(
        name="outcomes",
        title="Outcomes",
        columns=[Column("Outcome"), Column("Steps", "count"), Column("Share", "share")],
        rows=[[name, steps, steps / summary.steps] for name, steps in summary.outcomes.items()],
    )


def usage_table(summary: Summary) -> Table:
    usage = summary.usage
    counts = {
        "Calls": usage.calls,
        "Input tokens": usage.input_tokens,
        "Cached tokens": usage.cached_tokens,
        "Output tokens": usage.output_tokens,
        "Reasoning tokens": usage.reasoning_tokens,
        "Editor's seconds": summary.seconds,
    }
    costs = {"Cost": usage.cost, "Cost per relay": summary.cost_per_relay}
    attempts = wording.counted(summary.abandoned_attempts, "abandoned attempt")
    wasted = f"This includes {attempts}, at a cost of {wording.dollars(summary.abandoned_cost)}."
    return Table(
        name="usage",
        title="Tokens, cost and time",
        columns=[
            *(Column(title, "amount") for title in counts),
            *(Column(title, "dollars") for title in costs),
        ],
        rows=[[*counts.values(), *costs.values()]],
        note=wasted if summary.abandoned_attempts else "",
    )


def sample_table(summary: Summary) -> Table:
    return Table(
        name="damage",
        title="Worst damage",
        columns=[
            Column("Task"),
            Column("Step", "count"),
            Column("Fall", "fine share"),
            *map(Column, ("Edit", "Kind", "Where", "Before", "After")),
        ],
        rows=[
            [s.task, s.step, s.fall, s.edit, d.kind, d.where, d.before, d.after]
            for s, d in ((sample, sample.damage) for sample in summary.samples)
        ],
    )


def further_tables(summary: Summary) -> list[Table]:
    """Those that follow the curve and the domains."""
    tables = [
        forward_table(summary),
        loss_table(summary),
        *breakdown_tables(summary),
        outcome_table(summary),
        usage_table(summary),
    ]
    return [table for table in tables if table.rows]
