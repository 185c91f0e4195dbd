"""One sitting of a run: begin or resume it, and go on until nothing more can be done."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from delegate52.agents.editor import (
    Editor,
    EditorInfo,
    ManagedEditor,
    NotTheEditorsFaultError,
    Usage,
)
from delegate52.errors import InputError
from delegate52.relay.conductor import Conductor, Progress
from delegate52.relay.durable import StorageError
from delegate52.relay.editors import make_editor
from delegate52.relay.execution import StepExecutor
from delegate52.relay.options import RunOptions
from delegate52.relay.plan import Plan, plan_run, with_image
from delegate52.relay.steps import Assignment
from delegate52.relay.summary import RunSummary, summarise
from delegate52.relay.workers import cores
from delegate52.relay.writer import stored_run, writing
from delegate52.tasks.model import Task


class Forecast(Struct, frozen=True, kw_only=True):
    """What the rest of a run is likely to take."""

    path: str
    editor: str
    model: str | None
    tasks: int
    relays: int
    planned_steps: int
    steps: int
    """Still to do."""
    usage: Usage


class Sitting:
    """Making one checks the settings, and touches neither the disk nor the network."""

    def __init__(
        self,
        editor: str | Editor,
        tasks: Sequence[Task],
        options: RunOptions,
        wrap: Callable[[ManagedEditor], ManagedEditor] | None = None,
    ) -> None:
        """`wrap` puts something around the editor, such as a gate. It can be pickled."""
        _check_tasks(tasks)
        self.path = Path(options.out)
        self._tasks = tasks
        self._options = options
        self._editor = make_editor(editor, options, tasks)
        self._editor = wrap(self._editor) if wrap else self._editor
        self._cluster = None
        if options.scheduler:
            from delegate52.relay.cluster_steps import ClusterExecutor

            info = self._editor.info()
            self._cluster = ClusterExecutor(editor, info, tasks, options, wrap, self._note_image)
        self._estimates: dict[str, Usage] = {}
        if options.max_cost is not None and self._estimate(tasks[0]).cost is None:
            raise InputError(
                "a limit on the cost needs a price, and none is known for this editor or model; "
                "for a model, give --input-price and --output-price"
            )

    def info(self) -> EditorInfo:
        """An editor of the user's does not describe its model, so the options do."""
        info, model = self._editor.info(), self._options.editing.model
        if model is None or info.model:
            return info
        return replace(
            info, model=model.model, settings={**model.score_relevant(), **info.settings}
        )

    def forecast(self) -> Forecast:
        plan, info = self._plan(), self.info()
        usage = Usage()
        for rest in plan.remainders:
            steps = plan.manifest.steps_per_relay - rest.done
            usage += _times(self._estimate(plan.tasks[rest.relay.task]), steps)
        return Forecast(
            path=str(self.path),
            editor=info.name,
            model=info.model,
            tasks=len(plan.tasks),
            relays=len(plan.manifest.relays()),
            planned_steps=plan.steps,
            steps=plan.steps_left,
            usage=usage,
        )

    async def run(self, watch: Callable[[Progress], None] = lambda progress: None) -> RunSummary:
        with writing(self.path) as writer:
            plan = self._plan()
            if not plan.remainders:
                return summarise(self.path)
            writer.journal.write(plan.new_blobs)
            plan.new_blobs.clear()
            writer.save_manifest(plan.manifest)
            executor = self._cluster or StepExecutor(self._editor, self._options.secrets())
            conductor = Conductor(
                plan,
                writer,
                executor,
                max_cost=self._options.max_cost,
                estimate=lambda assignment: self._estimate(assignment.task).cost or 0.0,
                watch=watch,
            )
            progress = conductor.progress
            try:
                self._manifest, self._writer = plan.manifest, writer
                async with executor:
                    await self._conduct(conductor)
            except (NotTheEditorsFaultError, StorageError) as error:
                progress.stopped = str(error)
            return summarise(self.path, progress.stopped, progress.parked)

    async def _conduct(self, conductor: Conductor) -> None:
        if not self._cluster:
            self._note_image(self._editor.info().sandbox_image)
        concurrency = self._options.editing.concurrency
        if self._manifest.editor.simulated:
            at_hand = self._cluster.threads if self._cluster else cores()
            concurrency = max(concurrency, 2 * at_hand)
        try:
            await conductor.conduct(concurrency)
        finally:
            with suppress(StorageError):
                self._writer.save_manifest(replace(self._manifest, updated=datetime.now(UTC)))
                self._writer.forget_judged()

    def _note_image(self, image: str | None) -> None:
        manifest = with_image(self._manifest, image)
        if manifest != self._manifest:
            self._writer.save_manifest(manifest)
            self._manifest = manifest

    def _plan(self) -> Plan:
        return plan_run(self._options, self._tasks, self.info(), stored_run(self.path))

    def _estimate(self, task: Task) -> Usage:
        """Of any one step of a task, judged by a step on its original."""
        if task.id not in self._estimates:
            first = Assignment(
                task=task,
                task_digest="",
                edit=task.edits[0],
                repeat=0,
                number=1,
                files=task.original,
                with_distractors=self._options.distractors,
            )
            self._estimates[task.id] = self._editor.estimate(first.step())
        return self._estimates[task.id]


def _check_tasks(tasks: Sequence[Task]) -> None:
    if not tasks:
        raise InputError("no task is selected")
    seen = set()
    for task in tasks:
        if task.id in seen:
            raise InputError(f"two of the selected tasks have the id {task.id}")
        seen.add(task.id)


def _times(usage: Usage, factor: int) -> Usage:
    amounts = {name: getattr(usage, name) for name in usage.__struct_fields__}
    return Usage(**{name: amount and amount * factor for name, amount in amounts.items()})
