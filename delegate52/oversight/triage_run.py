"""Gets the `triage` study its relays: a run of the user's, or one made for the purpose."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from delegate52.agents.options import EditorOptions
from delegate52.errors import InputError
from delegate52.oversight.asking import StudyOptions
from delegate52.oversight.folder import study_folder
from delegate52.oversight.live import Oversight
from delegate52.oversight.staging import spread_over_domains
from delegate52.oversight.triage_study import TriageResult, study_triage
from delegate52.relay.blocking import run_blocking
from delegate52.relay.folder import RunFolder
from delegate52.relay.options import RunOptions
from delegate52.relay.sitting import Sitting
from delegate52.tasks.model import Task

OWN_RUN = "run"


def triage_of_run(path: Path, budgets: Sequence[int], options: StudyOptions) -> TriageResult:
    if options.model:
        raise InputError(f"{path}: triage of a finished run calls no model; leave out --model")
    run = RunFolder(path)
    with study_folder(options.out) as folder:
        folder.cases({"study": "triage"}, list[str], list)
        return study_triage(run, budgets, options.seed, None)


def triage_of_own_run(
    tasks: Sequence[Task], round_trips: int, budgets: Sequence[int], options: StudyOptions
) -> TriageResult:
    """By the `llm` editor, asked for its confidence; or without a model, by the `noisy` one."""
    run = RunOptions(
        out=str(options.out / OWN_RUN),
        round_trips=round_trips,
        repeats=options.trials,
        seed=options.seed,
        distractors=False,
        max_cost=options.max_cost,
        editing=EditorOptions(model=options.model, concurrency=options.concurrency),
    )
    # A task's tests would want Docker, and decide nothing here.
    chosen = [
        task if task.scored_by == "behaviour" else replace(task, tests={})
        for task in spread_over_domains(tasks, options.seed)[: options.limit]
    ]
    asking = Oversight(ask_confidence=True) if options.model else None
    sitting = Sitting("llm" if options.model else "noisy", chosen, run, asking)
    with study_folder(options.out) as folder:
        folder.cases({"study": "triage"}, list[str], list)
        summary = run_blocking(sitting.run(lambda now: options.watch(now.done, now.steps)))
        cause = summary.stopped or next((relay.cause for relay in summary.parked), None)
        return study_triage(RunFolder(run.out), budgets, options.seed, cause)
