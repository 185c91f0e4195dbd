"""Makes the editor that a run names."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Self

from delegate52.agents.editor import Editor, EditorInfo, ManagedEditor, Step, StepResult
from delegate52.agents.registry import create_editor, editor_names, managed
from delegate52.agents.simulated import SIMULATED, create_simulated
from delegate52.errors import InputError
from delegate52.relay.options import RunOptions
from delegate52.relay.workers import Workers, cores
from delegate52.tasks.model import Task

# In a worker process, the simulated editor's `work`.
_work: Callable[[Step], StepResult]


def make_editor(choice: str | Editor, options: RunOptions, tasks: Sequence[Task]) -> ManagedEditor:
    if options.rate is not None and choice != "noisy":
        raise InputError("only the noisy editor takes a rate")
    if not isinstance(choice, str):
        if not isinstance(choice, Editor) or isinstance(choice, type):
            raise InputError(f"{choice!r} is not an editor: it needs a `name` and an async `edit`")
        return managed(choice, verify=options.editing.verify)
    if choice in SIMULATED:
        if options.editing.model:
            raise InputError(f"the {choice} editor is simulated, and takes no model")
        simulated = create_simulated(choice, tasks, options.rate)
        return managed(_OnAllCores(simulated, simulated.work), verify=options.editing.verify)
    if not choice.lower().endswith(".toml") and choice not in (known := editor_names()):
        names = ", ".join([*known, *SIMULATED])
        raise InputError(
            f"no editor is named {choice!r}; choose from {names}, or give a .toml file"
        )
    return create_editor(choice, options.editing)


class _OnAllCores(ManagedEditor):
    """A simulated editor computes, where a real one waits."""

    def __init__(self, editor: ManagedEditor, work: Callable[[Step], StepResult]) -> None:
        self.name = editor.name
        self._editor = editor
        self._work = work

    def info(self) -> EditorInfo:
        return self._editor.info()

    async def edit(self, step: Step) -> StepResult:
        return await self._workers.call(_do_work, step)

    async def __aenter__(self) -> Self:
        self._workers = await Workers(cores(), partial(_adopt, self._work)).__aenter__()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._workers.__aexit__(*exception)


def _adopt(work: Callable[[Step], StepResult]) -> None:
    global _work
    _work = work


def _do_work(step: Step) -> StepResult:
    return _work(step)
