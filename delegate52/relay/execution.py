"""Carries out steps and judges them. Plain data goes in and comes out; nothing is stored here."""

import asyncio
import logging
import time
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from typing import Protocol, Self, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from delegate52.agents.editor import (
    ManagedEditor,
    NotTheEditorsFaultError,
    ParkRelayError,
    StepResult,
    StopRunError,
    Usage,
)
from delegate52.agents.manual import WaitingForPersonError
from delegate52.agents.models.secrets import Secrets
from delegate52.agents.showing import as_text, without_stalling
from delegate52.documents.files import Files
from delegate52.errors import Delegate52Error
from delegate52.relay.behaviour import Measured, Tester, decided_by_behaviour
from delegate52.relay.blobs import Parcel
from delegate52.relay.codec import from_json, to_json
from delegate52.relay.judges import Judges
from delegate52.relay.records import AbandonedAttempt, StepRecord, UnjudgedRecord
from delegate52.relay.steps import Assignment, size
from delegate52.relay.workers import cores, describe_crash
from delegate52.relay.writer import EditedStep, FinishedStep
from delegate52.tasks.selection import is_built_in

# These return the whole workspace, so a distractor that is not there was deleted.
_WORKSPACE_KINDS = {"agent", "command", "manual"}
_LONGEST_REMARK = 2_000
_LONGEST_CAUSE = 1_000
_MOST_JUDGES_FOR_A_MODEL = 8
_NOT_ASKED = StepResult(files={}, outcome="bad_output", means="none")

AnyRecord = TypeVar("AnyRecord", bound=UnjudgedRecord)

log = logging.getLogger("delegate52")


class OpenStep(Struct, frozen=True):
    """A step that got no score, by no fault of the editor."""

    attempt: AbandonedAttempt
    stops_run: bool = False
    waits_for_person: bool = False


class Executor(Protocol):
    """Works here or elsewhere. Raises nothing but cancellation, and StopRunError."""

    async def edit(self, assignment: Assignment) -> EditedStep | OpenStep: ...

    async def judge(
        self, assignment: Assignment, record: UnjudgedRecord, left: Files
    ) -> FinishedStep | OpenStep: ...


class StepExecutor:
    """Open it with `async with`, which opens the editor. It takes any number of steps at once."""

    def __init__(self, editor: ManagedEditor, secrets: Secrets) -> None:
        info = editor.info()
        self._editor = editor
        self._secrets = secrets
        self._returns_workspace = info.kind in _WORKSPACE_KINDS
        self._judges = Judges(cores() if info.simulated else min(cores(), _MOST_JUDGES_FOR_A_MODEL))
        self._tester = Tester(cores())
        self._resources = AsyncExitStack()

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as resources:
            await resources.enter_async_context(self._judges)
            await resources.enter_async_context(self._tester)
            await resources.enter_async_context(self._editor)
            self._resources = resources.pop_all()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._resources.aclose()

    async def edit(self, assignment: Assignment) -> EditedStep | OpenStep:
        began, spent = time.monotonic(), Usage()
        try:
            await self._check_it_can_be_scored(assignment)
            began = time.monotonic()
            result = await self._edit(assignment)
            spent = result.usage
            return await self._packed(assignment, result, time.monotonic() - began)
        except Exception as error:  # noqa: BLE001  (the step stays open, with the cause)
            if isinstance(error, NotTheEditorsFaultError):
                spent += error.usage
            return self._left_open(assignment, error, spent, time.monotonic() - began)

    async def judge(
        self, assignment: Assignment, record: UnjudgedRecord, left: Files
    ) -> FinishedStep | OpenStep:
        task = assignment.task
        try:
            judged = await self._judges.judge(assignment, left)
            behaviour = Measured() if assignment.forward else await self._tester.measure(task, left)
            finished = StepRecord(
                **asdict(record),
                verdict=decided_by_behaviour(task, judged.verdict, behaviour.share),
                behaviour=behaviour.share,
                behaviour_note=behaviour.note,
            )
            return FinishedStep(_read_back(finished), judged.blobs)
        except Exception as error:  # noqa: BLE001  (the step stays open, with the cause)
            return self._left_open(assignment, error, Usage(), 0)  # the editor's work is kept

    async def _check_it_can_be_scored(self, assignment: Assignment) -> None:
        await self._tester.require(assignment.task)
        preparation = self._judges.prepare(assignment)
        # A built-in task is known to be sound, so it is read while the editor works.
        if not is_built_in(assignment.task):
            await asyncio.shield(preparation)

    async def _edit(self, assignment: Assignment) -> StepResult:
        if assignment.nothing_left:
            return replace(_NOT_ASKED, files=assignment.files)
        result = await self._editor.edit(assignment.step())
        _check_shape(result)
        return result

    async def _packed(
        self, assignment: Assignment, result: StepResult, seconds: float
    ) -> EditedStep:
        task, distractors, parcel = assignment.task, assignment.distractors, Parcel()
        left = assignment.left(result.files)
        shown = [
            content for files in (assignment.files, distractors, left) for content in files.values()
        ]
        record = UnjudgedRecord(
            task=task.id,
            domain=task.domain,
            repeat=assignment.repeat,
            number=assignment.number,
            edit=assignment.edit.name,
            family=assignment.edit.family,
            kind=assignment.edit.kind,
            input=parcel.add_files(assignment.files),
            output=parcel.add_files(left),
            input_bytes=size(assignment.files),
            output_bytes=size(left),
            outcome=assignment.outcome(result),
            asked=not assignment.nothing_left,
            means=result.means,
            distractors_read=result.read and tuple(n for n in result.read if n in distractors),
            distractors_altered=await self._altered(assignment, result),
            usage=result.usage,
            seconds=round(seconds, 4),
            finished=datetime.now(UTC),
            remark=self._fit(result.remark, _LONGEST_REMARK),
            details=result.details,
            transcript=parcel.add_transcript(result.transcript, shown)
            if result.transcript
            else None,
        )
        return EditedStep(_read_back(record), parcel.blobs)

    async def _altered(self, assignment: Assignment, result: StepResult) -> tuple[str, ...]:
        """The distractors that came back with other text, or were deleted."""
        if assignment.nothing_left:
            return ()
        given, returned = assignment.distractors, result.files
        deleted = [name for name in given if name not in returned and self._returns_workspace]
        differing = [name for name in given if returned.get(name, given[name]) != given[name]]

        def changed() -> list[str]:
            return [
                name for name in differing if not _reads_alike(name, given[name], returned[name])
            ]

        return tuple(sorted(deleted + await without_stalling(differing, changed)))

    def _left_open(
        self, assignment: Assignment, error: Exception, spent: Usage, seconds: float
    ) -> OpenStep:
        log.debug("%s, step %d", assignment.task.id, assignment.number, exc_info=error)
        cause = str(error) if isinstance(error, Delegate52Error) else describe_crash(error)
        attempt = AbandonedAttempt(
            task=assignment.task.id,
            repeat=assignment.repeat,
            number=assignment.number,
            cause=self._fit(cause, _LONGEST_CAUSE),
            usage=spent,
            seconds=round(seconds, 4),
            finished=datetime.now(UTC),
        )
        waiting = isinstance(error, WaitingForPersonError)
        return OpenStep(attempt, isinstance(error, StopRunError), waiting)

    def _fit(self, text: str, limit: int) -> str:
        """Text for a table: without keys or half surrogate pairs, and with a long middle cut."""
        text = self._secrets.scrub(text).encode(errors="replace").decode()
        return text if len(text) <= limit else f"{text[: limit // 2]} … {text[-limit // 2 :]}"


def _read_back(record: AnyRecord) -> AnyRecord:
    """A record that could not be read back would close the whole run to its readers."""
    return from_json(to_json(record), type(record), "the editor's result")


def _check_shape(result: object) -> None:
    """An editor of the user's may return anything. The rest is checked with the record."""
    if not isinstance(result, StepResult):
        raise ParkRelayError(f"`edit` returned {type(result).__name__}, not a StepResult")
    if not isinstance(result.usage, Usage):
        raise ParkRelayError(f"`edit` returned usage as {type(result.usage).__name__}, not Usage")
    usage = from_json(to_json(result.usage), Usage, "the editor's usage")
    for name, content in result.files.items():
        if not (isinstance(name, str) and isinstance(content, bytes)):
            problem = f"`edit` returned {name!r} as {type(content).__name__}"
            raise ParkRelayError(f"{problem}; files map names to bytes", usage)


def _reads_alike(name: str, given: bytes, returned: bytes) -> bool:
    before, after = as_text(name, given), as_text(name, returned)
    return before is not None and after is not None and before.strip() == after.strip()
