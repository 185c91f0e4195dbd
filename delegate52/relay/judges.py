"""The processes that judge a run's steps. Each task has its own, so it is parsed once."""

import asyncio
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from itertools import cycle
from typing import Self

from delegate52.documents.files import Files
from delegate52.relay.cancelling import cancel_all
from delegate52.relay.judging import Judged, give_way, judge, prepare
from delegate52.relay.steps import Assignment
from delegate52.relay.workers import Workers

_QUEUE_WORTH_A_PARSE = 4


class Judges:
    """Open it with `async with`. Steps go to another judge only when their own is far behind."""

    def __init__(self, count: int) -> None:
        self._queues = {Workers(1, give_way): 0 for _ in range(count)}
        self._next_home = cycle(self._queues)
        # By task digest.
        self._homes: dict[str, Workers] = {}
        self._preparations: dict[str, asyncio.Task[None]] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await cancel_all(self._preparations.values())
        await asyncio.gather(*(process.__aexit__() for process in self._queues))

    def prepare(self, assignment: Assignment) -> Awaitable[None]:
        """Begins at once. Awaited, it raises if the task cannot be scored."""
        digest = assignment.task_digest
        if digest not in self._homes:
            self._homes[digest] = next(self._next_home)
            self._preparations[digest] = asyncio.create_task(self._prepare(assignment))
        return self._preparations[digest]

    async def judge(self, assignment: Assignment, left: Files) -> Judged:
        self.prepare(assignment)
        queues = self._queues
        home, freest = self._homes[assignment.task_digest], min(queues, key=queues.__getitem__)
        chosen = home if queues[home] < 2 * queues[freest] + _QUEUE_WORTH_A_PARSE else freest
        with self._queued(chosen):
            return await chosen.call(judge, assignment.without_distractors(), left)

    async def _prepare(self, assignment: Assignment) -> None:
        home = self._homes[assignment.task_digest]
        with self._queued(home):
            await home.call(prepare, assignment.without_distractors())

    @contextmanager
    def _queued(self, process: Workers) -> Iterator[None]:
        self._queues[process] += 1
        try:
            yield
        finally:
            self._queues[process] -= 1
