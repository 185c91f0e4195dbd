"""The processes that judge a run's steps. Each task has its own, so it is parsed once."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

from msgspec.structs import replace

from delegate52.documents.files import Files
from delegate52.relay.judging import Judged, judge, prepare
from delegate52.relay.steps import Assignment
from delegate52.relay.workers import Workers

_QUEUE_WORTH_A_PARSE = 4


class Judges:
    """Open it with `async with`. Steps go to another judge only when their own is far behind."""

    def __init__(self, count: int) -> None:
        self._queues = {Workers(1): 0 for _ in range(count)}
        self._homes: dict[str, Workers] = {}
        self._prepared: set[str] = set()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await asyncio.gather(*(process.__aexit__() for process in self._queues))

    async def prepare(self, assignment: Assignment) -> None:
        """Raises if the task cannot be scored."""
        if assignment.task_digest not in self._prepared:
            with self._turn(assignment) as process:
                await process.call(prepare, _without_distractors(assignment))
            self._prepared.add(assignment.task_digest)

    async def judge(self, assignment: Assignment, left: Files) -> Judged:
        with self._turn(assignment) as process:
            return await process.call(judge, _without_distractors(assignment), left)

    @contextmanager
    def _turn(self, assignment: Assignment) -> Iterator[Workers]:
        queues = self._queues
        freest = min(queues, key=queues.__getitem__)
        home = self._homes.setdefault(assignment.task_digest, freest)
        chosen = home if queues[home] < 2 * queues[freest] + _QUEUE_WORTH_A_PARSE else freest
        queues[chosen] += 1
        try:
            yield chosen
        finally:
            queues[chosen] -= 1


def _without_distractors(assignment: Assignment) -> Assignment:
    """They are most of a task's bytes, and are never scored."""
    return replace(assignment, task=replace(assignment.task, distractors={}))
