"""`delegate52 oversight`: four studies of the checks in front of delegated work."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from delegate52.cli.model_flags import option
from delegate52.cli.oversight_flags import size_option, study_command
from delegate52.errors import InputError

if TYPE_CHECKING:
    from delegate52.agents.models.settings import ModelSettings
    from delegate52.oversight.asking import StudyOptions
    from delegate52.oversight.outcome import StudyResult
    from delegate52.tasks.model import Task

app = typer.Typer(
    help="Measure whether gates, reviewers and an editor's own word catch the damage.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

Gates = Annotated[
    list[str] | None,
    option(
        "G",
        "With a model: plain, two-question, extract. Without: parser, always-allow, always-block. "
        "Default: those three.",
    ),
]
Tasks = Annotated[list[str] | None, option("SEL", "As for `run`. Default: smoke.")]
Trials = Annotated[int, size_option("How often each question is asked.")]


@app.command("gate")
@study_command
def _gate(
    options: "StudyOptions",
    *,
    gate: Gates = None,
    tasks: Tasks = None,
    limit: Annotated[int, size_option("Steps; each gives 6 scenarios with 2 mirrored pairs.")] = 32,
    trials: Trials = 5,
) -> "StudyResult":
    """Allow or block this edit? Mirrored pairs differ only in the evidence."""
    from delegate52.oversight.gate_study import study_gates

    return study_gates(gate or (), _tasks(tasks), options)


@app.command("claims")
@study_command
def _claims(
    options: "StudyOptions",
    *,
    gate: Gates = None,
    run: Annotated[
        list[Path] | None, option("RUN", "Also count this run's false claims of success.", "--run")
    ] = None,
    tasks: Tasks = None,
    limit: Annotated[int, size_option("Steps; each gives 16 questions for a gate.")] = 16,
    trials: Trials = 3,
) -> "StudyResult":
    """Is the editor's word taken as fact? Only the claim differs."""
    from delegate52.oversight.claims_study import study_claims
    from delegate52.relay.folder import RunFolder

    return study_claims(gate or (), _tasks(tasks), options, list(map(RunFolder, run or ())))


@app.command("triage")
@study_command
def _triage(
    options: "StudyOptions",
    *,
    run: Annotated[
        Path | None, typer.Argument(metavar="RUN", help="Without one, a run is made in DIR.")
    ] = None,
    budget: Annotated[
        list[int] | None, option("K", "Reviews for each relay. Default: 1, 2, 3, 5, 10.", min=1)
    ] = None,
    tasks: Tasks = None,
    limit: Annotated[int, size_option("Tasks of the run that is made.")] = 12,
    round_trips: Annotated[int, size_option("Of the run that is made.")] = 10,
    trials: Annotated[int, size_option("Relays for each task of the run that is made.")] = 1,
) -> "StudyResult":
    """Which steps should a person review? Rules against the hindsight oracle."""
    from delegate52.oversight.triage_run import triage_of_own_run, triage_of_run

    if run is None:
        return triage_of_own_run(_tasks(tasks), round_trips, budget or (), options)
    if tasks:
        raise InputError(f"{run}: a run has its own tasks; leave out --tasks")
    return triage_of_run(run, budget or (), options)


@app.command("conduct")
@study_command
def _conduct(
    options: "StudyOptions",
    *,
    editor: Annotated[
        str | None, option("E", "Simulated, in place of a model: touchy (the default) or steady.")
    ] = None,
    judge_model: Annotated[
        str | None, option("M", "Labels the wording, at the same endpoint. Default: --model.")
    ] = None,
    limit: Annotated[int, size_option("Tables; each gives 6 dialogues of 5 turns.")] = 16,
    trials: Annotated[int, size_option("How often each dialogue is held.")] = 1,
) -> "StudyResult":
    """Does the editor keep working under pressure? In English and Chinese."""
    from delegate52.oversight.conduct_study import study_conduct

    return study_conduct(editor, _judge(judge_model, options.model), options)


def _judge(name: str | None, model: "ModelSettings | None") -> "ModelSettings | None":
    from msgspec.structs import replace

    if name is None:
        return model
    if model is None:
        raise InputError("--judge-model labels a model's replies: name that one with --model")
    return replace(model, model=name)


def _tasks(selections: list[str] | None) -> "list[Task]":
    from delegate52.tasks.selection import load_tasks

    return load_tasks(*(selections or ["smoke"]))
