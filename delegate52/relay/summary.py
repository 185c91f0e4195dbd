"""How a run stands when a sitting ends."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from delegate52.agents.editor import Usage
from delegate52.relay.execution import OpenStep
from delegate52.relay.folder import RunFolder


class ParkedRelay(Struct, frozen=True, kw_only=True):
    task: str
    repeat: int
    number: int
    """The step that stays open."""
    cause: str


class RunSummary(Struct, frozen=True, kw_only=True):
    """It stands for the run's folder wherever a path is taken, as in `load_run`."""

    path: str
    editor: str
    model: str | None
    simulated: bool
    open_network: bool
    complete: bool
    steps: int
    """Recorded so far."""
    planned_steps: int
    relays: int
    finished_relays: int
    intact_relays: int
    """Those of the finished relays that came back undamaged."""
    flagged: int
    """Round trips whose work was not done."""
    failed_steps: int
    """Those that the editor was given, with an outcome other than `ok`."""
    untested_steps: int
    """Those whose task has tests that could not be run."""
    usage: Usage
    """Abandoned attempts and steps still to be judged included."""
    stopped: str | None = None
    """What ended the sitting early."""
    parked: tuple[ParkedRelay, ...] = ()

    def __fspath__(self) -> str:
        return self.path


def summarise(
    path: Path, stopped: str | None = None, parked: Sequence[OpenStep] = ()
) -> RunSummary:
    """From the folder, so that it counts only what was kept."""
    folder = RunFolder(path)
    manifest, relays = folder.manifest, folder.relays()
    records = [record for steps in relays.values() for record in steps]
    finished = [steps[-1] for steps in relays.values() if len(steps) == manifest.steps_per_relay]
    spent = [
        paid.usage for log in (records, folder.unjudged(relays), folder.abandoned()) for paid in log
    ]
    attempts = sorted((step.attempt for step in parked), key=lambda a: (a.task, a.repeat))
    return RunSummary(
        path=str(path),
        editor=manifest.editor.name,
        model=manifest.editor.model,
        simulated=manifest.editor.simulated,
        open_network=manifest.editor.open_network,
        complete=len(finished) == len(relays),
        steps=len(records),
        planned_steps=len(relays) * manifest.steps_per_relay,
        relays=len(relays),
        finished_relays=len(finished),
        intact_relays=sum(bool(record.verdict.intact) for record in finished),
        flagged=len(
            {(record.relay, record.round_trip) for record in records if record.verdict.flag}
        ),
        failed_steps=sum(record.asked and record.outcome != "ok" for record in records),
        untested_steps=sum(bool(record.behaviour_note) for record in records),
        usage=sum(spent, Usage()),
        stopped=stopped,
        parked=tuple(
            ParkedRelay(task=a.task, repeat=a.repeat, number=a.number, cause=a.cause)
            for a in attempts
        ),
    )
