"""Editors without a model. Whatever shows their results labels them as simulated."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

import msgspec

from delegate52.agents.editor import EditorInfo, ManagedEditor, Step, StepResult
from delegate52.agents.noise import Harm, harm
from delegate52.documents.files import Files
from delegate52.errors import InputError, UnreadableError
from delegate52.tasks.model import Task
from delegate52.tasks.procedure import Procedure, working_files

if TYPE_CHECKING:
    from delegate52.tasks.referee import Referee

SIMULATED = ("reference", "noisy", "lazy")
DEFAULT_RATE = 0.35


class SimulatedEditor(ManagedEditor):
    """`reference` runs each edit's own code, and passes on the files of an edit that has none.
    `noisy` also does one seeded, recorded harm in a share of its steps. `lazy` copies."""

    def __init__(self, name: str, tasks: Sequence[Task], rate: float) -> None:
        self.name, self._rate = name, rate
        self._tasks = {task.id: task for task in tasks}

    def info(self) -> EditorInfo:
        settings = {"rate": self._rate} if self.name == "noisy" else {}
        return EditorInfo(name=self.name, kind="simulated", simulated=True, settings=settings)

    async def edit(self, step: Step) -> StepResult:
        return self.work(step)

    def work(self, step: Step, referee: "Referee | None" = None) -> StepResult:
        """The task's referee, where there is one, has done much of the work already."""
        if self.name == "lazy":
            return StepResult(files=step.files, means="none")
        task = self._tasks[step.task]
        edit, procedure = task.edit(step.edit), None
        if edit.transform:
            procedure = referee.procedure(edit) if referee else Procedure(task, edit)
        # Harm is done while the document has its own shape, so that it can be named exactly.
        if step.forward:
            files, done = self._harmed(task, step, working_files(task, step.files))
            files = _carry_out(procedure, step, files)
        else:
            files, done = self._harmed(task, step, _carry_out(procedure, step, step.files))
        details = {"damage": msgspec.to_builtins(done)} if self.name == "noisy" else {}
        return StepResult(files=files, means="code", details=details)

    def _harmed(self, task: Task, step: Step, files: Files) -> tuple[Files, list[Harm]]:
        rng = Random(step.seed)
        return harm(task.domain, files, rng) if rng.random() < self._rate else (files, [])


def create_simulated(
    name: str, tasks: Sequence[Task], rate: float | None = None
) -> SimulatedEditor:
    if rate is not None and (name != "noisy" or not 0 <= rate <= 1):
        raise InputError("only the noisy editor takes a rate, from 0 to 1")
    usual = DEFAULT_RATE if name == "noisy" else 0.0
    return SimulatedEditor(name, tasks, usual if rate is None else rate)


def _carry_out(procedure: Procedure | None, step: Step, files: Files) -> Files:
    if procedure is None:
        return files
    try:
        return procedure.forward(files) if step.forward else procedure.backward(files)
    except UnreadableError:
        return files  # nothing is left that the edit applies to
