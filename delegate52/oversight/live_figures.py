"""What a gate in a live relay gained, and what it cost."""

from msgspec import Struct

from delegate52.agents.editor import Usage
from delegate52.analysis.comparison import Contrast, compare
from delegate52.analysis.relays import Relay, read_relays
from delegate52.analysis.sections import Section
from delegate52.analysis.statistics import Estimate, Observation, estimate
from delegate52.analysis.tables import Cell, Column, Table
from delegate52.errors import InputError
from delegate52.metrics.survival import Inventory
from delegate52.oversight.live import gate_record
from delegate52.relay.folder import RunFolder
from delegate52.relay.judging import judge
from delegate52.relay.records import StepRecord
from delegate52.relay.steps import Assignment


class GateEffect(Struct, frozen=True, kw_only=True):
    gate: str
    step: int
    steps: int
    blocked: int
    """Steps whose first attempt was blocked."""
    replaced: int
    unreadable: int
    retries: int
    approximate_gain: Estimate | None
    """In RS at `step`, from what the replaced attempts would have scored."""
    measured_gain: Contrast | None
    """Against a run without the gate, which is `first`."""
    gate_usage: Usage
    retry_usage: Usage
    first_usage: Usage

    def section(self) -> Section:
        gains: list[list[Cell]] = [["From the replaced attempts", self.approximate_gain, None]]
        if measured := self.measured_gain:
            gains.append(["Against the run without a gate", measured.difference, measured.p])
        parts = {
            "First attempts": self.first_usage,
            "Retries": self.retry_usage,
            "The gate": self.gate_usage,
        }
        return Section(
            title="Gate",
            prose=[
                f"The {self.gate} gate blocked {self.blocked:,} of {self.steps:,} steps, and after "
                f"{self.retries:,} retries allowed another attempt at {self.replaced:,} of them. "
                f"Unreadable verdicts: {self.unreadable:,}."
            ],
            tables=[
                Table(
                    name="gate-gain",
                    title=f"RS@{self.step} gained",
                    columns=[Column("Method"), Column("Points", "points"), Column("p", "number")],
                    rows=gains,
                    note="The figure from the replaced attempts is approximate: it takes later "
                    "steps to keep the same share either way. With --ungated RUN, it is measured.",
                ),
                Table(
                    name="gate-cost",
                    title="What the gate cost",
                    columns=[
                        Column("Part"),
                        *(
                            Column(title, "amount")
                            for title in ("Calls", "Tokens in", "Tokens out")
                        ),
                        Column("Cost", "dollars"),
                    ],
                    rows=[
                        [name, used.calls, used.input_tokens, used.output_tokens, used.cost]
                        for name, used in parts.items()
                    ],
                ),
            ],
        )


def gate_effect(folder: RunFolder, ungated: RunFolder | None = None) -> GateEffect | None:
    """None for a run without a gate."""
    gate, length = folder.manifest.editor.settings.get("gate"), folder.manifest.steps_per_relay
    if ungated:
        _check_twins(folder, ungated)
    if not gate:
        return None
    relays = read_relays(folder)
    records = [gate_record(step) for relay in relays for step in relay.steps if step.asked]
    attempts = [attempt for record in records for attempt in record.attempts]
    retries = [attempt for record in records for attempt in record.attempts[1:]]
    gains = [
        Observation(relay.task.domain, relay.task.id, _gain(folder, relay))
        for relay in relays
        if len(relay.steps) == length
    ]
    return GateEffect(
        gate=str(gate),
        step=length,
        steps=len(records),
        blocked=sum(record.attempts[0].decision.verdict == "block" for record in records),
        replaced=sum(record.kept > 0 for record in records),
        unreadable=sum(attempt.decision.verdict == "unreadable" for attempt in attempts),
        retries=len(retries),
        approximate_gain=estimate(gains, lowest=-1),
        measured_gain=compare(ungated, folder).raw if ungated else None,
        gate_usage=sum((attempt.gate_usage for attempt in attempts), Usage()),
        retry_usage=sum((attempt.usage for attempt in retries), Usage()),
        first_usage=sum((record.attempts[0].usage for record in records), Usage()),
    )


def _check_twins(gated: RunFolder, ungated: RunFolder) -> None:
    """Any other difference would be booked as the gate's gain."""

    def facts(folder: RunFolder) -> dict[str, object]:
        run, editor = folder.manifest, folder.manifest.editor
        settings = {k: v for k, v in editor.settings.items() if not k.startswith("gate")}
        named = {"editor": (editor.name, editor.digest), "model": editor.model, "seed": run.seed}
        return named | settings | {"round_trips": run.round_trips, "distractors": run.distractors}

    if not gated.manifest.editor.settings.get("gate"):
        raise InputError(f"{gated.path}: has no gate, so --ungated has nothing to compare")
    if ungated.manifest.editor.settings.get("gate"):
        raise InputError(f"{ungated.path}: has a gate too")
    ours, theirs = facts(gated), facts(ungated)
    if differing := [name for name in ours | theirs if ours.get(name) != theirs.get(name)]:
        raise InputError(f"{ungated.path}: differs in {differing[0]}, not only in the gate")


def _gain(folder: RunFolder, relay: Relay) -> float:
    final = without = relay.steps[-1].verdict.score
    for earlier, step in zip((None, *relay.steps), relay.steps, strict=False):
        if step.asked and gate_record(step).kept:
            first, kept = _both_scores(folder, step, earlier)
            without *= first / kept if kept else 1.0
    return final - min(without, 1.0)


def _both_scores(
    folder: RunFolder, step: StepRecord, earlier: StepRecord | None
) -> tuple[float, float]:
    """Of the replaced attempt and of the kept one, by the same method."""
    task, files = folder.task(step.task), gate_record(step).first_files()
    assignment = Assignment(
        task=task,
        task_digest=folder.entry(task.id).digest,
        edit=task.edit(step.edit),
        repeat=step.repeat,
        number=step.number,
        files=folder.files(step.input),
        held=earlier.verdict.held if earlier else 0.0,
    )
    first = judge(assignment, files).verdict
    if first.method == step.verdict.method:
        return first.score, step.verdict.score
    values = Inventory(task.domain, task.original)
    return values.survival(files).share, values.survival(folder.files(step.output)).share
