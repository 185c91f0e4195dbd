"""Carries out a run's steps on a cluster. Each worker makes the editor anew, with its own key."""

import pickle
import tempfile
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from functools import partial
from operator import methodcaller
from pathlib import Path
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from delegate52.agents.editor import Editor, EditorInfo, ManagedEditor, ParkRelayError
from delegate52.agents.models.secrets import public_url, scrub_arguments, secrets_in
from delegate52.documents.files import Files
from delegate52.errors import InputError
from delegate52.relay.cluster import Cluster, require_same
from delegate52.relay.cluster_worker import Service
from delegate52.relay.editors import make_editor
from delegate52.relay.execution import OpenStep, StepExecutor
from delegate52.relay.options import RunOptions
from delegate52.relay.records import AbandonedAttempt, UnjudgedRecord
from delegate52.relay.steps import Assignment, without_distractors
from delegate52.relay.writer import EditedStep, FinishedStep
from delegate52.sandbox.image import image_tag
from delegate52.tasks.model import Task


class _Recipe(Struct, frozen=True):
    """All that a worker needs to make the editor, without a shared file system."""

    editor: str
    definition: bytes | None
    """The content of the file that `editor` names, if it names one."""
    options: RunOptions
    wrap: Callable[[ManagedEditor], ManagedEditor] | None
    tasks: Sequence[Task] = ()


class ClusterExecutor:
    """Making one checks that the run can be spread. `info` is of the editor as made here."""

    def __init__(
        self,
        editor: str | Editor,
        info: EditorInfo,
        tasks: Sequence[Task],
        options: RunOptions,
        wrap: Callable[[ManagedEditor], ManagedEditor] | None,
        note_image: Callable[[str | None], None],
    ) -> None:
        """`note_image` is told each worker's image, and raises InputError to refuse it."""
        assert options.scheduler
        if not isinstance(editor, str) or info.kind == "manual":
            raise InputError("a cluster needs an editor that each worker can make and run alone")
        definition = Path(editor).read_bytes() if editor.lower().endswith(".toml") else None
        recipe = _Recipe(editor, definition, options, wrap)
        if _holds_a_key(recipe):
            raise InputError(
                "a key in --header, --base-url, --extra-body or --command would travel through "
                "the scheduler; set it in each worker's environment"
            )
        if info.simulated:  # no other editor may see an original
            recipe = replace(recipe, tasks=[without_distractors(task) for task in tasks])

        def admit(facts: Mapping[str, Any]) -> None:
            require_same(facts, _facts(info, options))
            note_image(facts["image"])

        self._cluster = Cluster(options.scheduler, partial(_serve_steps, recipe), admit)

    @property
    def threads(self) -> int:
        return self._cluster.threads

    async def __aenter__(self) -> Self:
        await self._cluster.__aenter__()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._cluster.__aexit__()

    async def edit(self, assignment: Assignment) -> EditedStep | OpenStep:
        result: EditedStep | OpenStep = await self._call("edit", assignment)
        return result

    async def judge(
        self, assignment: Assignment, record: UnjudgedRecord, left: Files
    ) -> FinishedStep | OpenStep:
        lean = assignment.without_distractors()
        result: FinishedStep | OpenStep = await self._call("judge", lean, record, left)
        return result

    async def _call(self, method: str, assignment: Assignment, *arguments: object) -> Any:
        """Raises StopRunError once the cluster is gone."""
        try:
            return await self._cluster.call(methodcaller(method, assignment, *arguments))
        except ParkRelayError as error:
            attempt = AbandonedAttempt(
                task=assignment.task.id,
                repeat=assignment.repeat,
                number=assignment.number,
                cause=str(error),
                finished=datetime.now(UTC),
            )
            return OpenStep(attempt)


@asynccontextmanager
async def _serve_steps(recipe: _Recipe) -> AsyncIterator[Service]:
    with tempfile.TemporaryDirectory(prefix="delegate52-") as scratch:
        choice = recipe.editor
        if recipe.definition is not None:
            choice = str(Path(scratch, Path(choice).name))
            Path(choice).write_bytes(recipe.definition)
        editor = make_editor(choice, recipe.options, recipe.tasks)
    editor = recipe.wrap(editor) if recipe.wrap else editor
    facts = _facts(editor.info(), recipe.options)
    async with StepExecutor(editor, recipe.options.secrets()) as executor:
        yield Service(lambda call: call(executor), facts | {"image": editor.info().sandbox_image})


def _facts(info: EditorInfo, options: RunOptions) -> dict[str, Any]:
    """What must be the same on every machine."""
    model = options.editing.model
    return {
        "editor": info.name,
        "editor's digest": info.digest,
        "endpoint": model and public_url(model.url() or "OpenAI's").rstrip("/"),
        "sandbox image": image_tag(),
    }


def _holds_a_key(recipe: _Recipe) -> bool:
    editing, secrets = recipe.options.editing, recipe.options.secrets()
    # A gate may have a model where the editor has none.
    for model in filter(None, (editing.model, getattr(recipe.wrap, "gate_model", None))):
        url = model.base_url or ""
        if any(secrets_in([model.headers, model.extra_body])) or "@" in url:
            return True
        if any(secret in url for secret in model.secrets().values):
            return True
    sent = pickle.dumps(recipe)
    return scrub_arguments(editing.command, secrets) != list(editing.command) or any(
        secret.encode(errors="replace") in sent for secret in secrets.values
    )
