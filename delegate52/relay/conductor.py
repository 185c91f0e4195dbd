"""Takes relays through their steps, many at a time, and decides when to stop."""

import asyncio
from collections.abc import Callable, Iterator
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from delegate52.agents.editor import Usage
from delegate52.documents.files import Files
from delegate52.errors import Delegate52Error
from delegate52.relay.blobs import files_address
from delegate52.relay.budget import Budget
from delegate52.relay.cancelling import cancel_all
from delegate52.relay.execution import Executor, OpenStep
from delegate52.relay.plan import Plan, Remainder
from delegate52.relay.recorder import Recorder
from delegate52.relay.records import UnjudgedRecord
from delegate52.relay.steps import Assignment
from delegate52.relay.writer import Entry, RunWriter
from delegate52.tasks.order import edit_order

_SECONDS_TO_FINISH_JUDGING = 5
# Shares of a step's time that its records may wait for others. A verdict holds up no request.
_EDIT_LINGER, _VERDICT_LINGER = 0.004, 0.04
_LONGEST_LINGER_SECONDS = 0.2

_Work: TypeAlias = tuple[UnjudgedRecord, Files]
"""What an editor did, and the files that it left."""


class Progress(Struct, kw_only=True):
    """Of the whole run, earlier sittings included."""

    steps: int
    done: int
    usage: Usage
    parked: list[OpenStep] = []
    stopped: str | None = None
    """Why no further step is begun."""


class Conductor:
    """A step is durable before its relay's next begins, and is judged while that is under way.

    Only relays under way hold any files.
    """

    def __init__(
        self,
        plan: Plan,
        writer: RunWriter,
        executor: Executor,
        *,
        max_cost: float | None,
        estimate: Callable[[Assignment], float],
        watch: Callable[[Progress], None],
    ) -> None:
        done = plan.steps - plan.steps_left
        self.progress = Progress(steps=plan.steps, done=done, usage=sum(plan.spent, Usage()))
        self._plan = plan
        self._executor = executor
        self._digests = {entry.id: entry.digest for entry in plan.manifest.tasks}
        self._blobs = writer.blobs
        self._recorder = Recorder[Entry](writer.append)
        self._budget = None if max_cost is None else Budget(max_cost, plan.spent)
        self._estimate = estimate
        self._watch = watch
        self._judging: set[asyncio.Future[float | None]] = set()

    async def conduct(self, concurrency: int) -> None:
        """When the run must stop, steps in flight are finished, since they are paid for.

        If the disk refuses they could not be kept, so they are cancelled, and this raises.
        """
        waiting = iter(self._plan.remainders)
        self._watch(self.progress)
        with self._recorder:
            try:
                async with asyncio.TaskGroup() as lanes:
                    for _ in range(min(concurrency, len(self._plan.remainders))):
                        lanes.create_task(self._lane(waiting))
                        await asyncio.sleep(0)  # or no request would leave until all are made
            except* Delegate52Error as failures:
                raise failures.exceptions[0] from None
            finally:
                await self._end_judging()

    async def _end_judging(self) -> None:
        """After Ctrl-C, a moment's wait leaves the finished steps with their scores."""
        if self._judging:
            await asyncio.wait(self._judging, timeout=_SECONDS_TO_FINISH_JUDGING)
            await cancel_all(self._judging)

    async def _lane(self, waiting: Iterator[Remainder]) -> None:
        for remainder in waiting:
            if self.progress.stopped:
                return
            await self._relay(remainder)

    async def _relay(self, remainder: Remainder) -> None:
        manifest, last = self._plan.manifest, remainder.last
        task, repeat = self._plan.tasks[remainder.relay.task], remainder.relay.repeat
        edits = edit_order(task, manifest.seed, repeat, manifest.round_trips)
        files: Files = self._blobs.read_files(last.output) if last else task.original
        judging: asyncio.Future[float | None] = asyncio.Future()
        judging.set_result(last.verdict.held if last else 0.0)
        for number in range(remainder.done + 1, manifest.steps_per_relay + 1):
            assignment = Assignment(
                task=task,
                task_digest=self._digests[task.id],
                edit=edits[(number - 1) // 2],
                repeat=repeat,
                number=number,
                files=files,
                seed=manifest.seed,
                with_distractors=manifest.distractors,
            )
            record = remainder.unjudged.get(number)
            if record and record.input == files_address(files):
                edited: _Work | None = record, self._blobs.read_files(record.output)
            else:
                edited = await self._edit(assignment)
            if (held := await self._verdict(judging)) is None or edited is None:
                return
            record, files = edited
            assignment = replace(assignment, held=held)
            judging = asyncio.create_task(self._judge(assignment, record, files))
            self._judging.add(judging)
        await self._verdict(judging)

    async def _verdict(self, judging: asyncio.Future[float | None]) -> float | None:
        held = await asyncio.shield(judging)
        self._judging.discard(judging)
        return held

    async def _edit(self, assignment: Assignment) -> _Work | None:
        """None when the relay cannot go on for now."""
        budget = None if assignment.nothing_left else self._budget
        if budget and not await budget.admit(lambda: self._estimate(assignment)):
            self._stop(f"the next step would take the cost past the limit of ${budget.limit:g}")
            return None
        usage = Usage()
        try:
            if self.progress.stopped:
                return None
            result = await self._executor.edit(assignment)
            usage = result.attempt.usage if isinstance(result, OpenStep) else result.record.usage
        finally:
            if budget:
                budget.settle(usage)
        self.progress.usage += usage
        if isinstance(result, OpenStep):
            await self._leave_open(result)
            return None
        await self._recorder.record(result, linger=_linger(_EDIT_LINGER, result.record))
        return result.record, result.files()

    async def _judge(
        self, assignment: Assignment, record: UnjudgedRecord, left: Files
    ) -> float | None:
        """The verdict's `held`, or None when the relay cannot go on for now."""
        result = await self._executor.judge(assignment, record, left)
        if isinstance(result, OpenStep):
            await self._leave_open(result)
            return None
        await self._recorder.record(result, linger=_linger(_VERDICT_LINGER, record))
        self.progress.done += 1
        self._watch(self.progress)
        return result.record.verdict.held

    async def _leave_open(self, step: OpenStep) -> None:
        if step.stops_run:
            self._stop(step.attempt.cause)
        else:
            self.progress.parked.append(step)
        if not step.waits_for_person:
            await self._recorder.record(step.attempt)
        self._watch(self.progress)

    def _stop(self, cause: str) -> None:
        self.progress.stopped = self.progress.stopped or cause


def _linger(share: float, record: UnjudgedRecord) -> float:
    return min(share * record.seconds, _LONGEST_LINGER_SECONDS)
