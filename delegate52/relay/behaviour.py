"""Runs a task's own tests on what an even step left, in the sandbox."""

import asyncio
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING, Self

from msgspec import Struct

from delegate52.agents.containers import sandbox_failures
from delegate52.documents.files import Files, digest
from delegate52.metrics.result import Loss
from delegate52.relay.records import Verdict
from delegate52.sandbox.interface import EngineError, SandboxError
from delegate52.tasks.model import Task

if TYPE_CHECKING:
    from delegate52.sandbox.pool import Sandbox

_RESULTS_KEPT = 1_024


class Measured(Struct, frozen=True):
    share: float | None = None
    note: str = ""
    """Why the share is unknown."""


def decided_by_behaviour(task: Task, verdict: Verdict, share: float | None) -> Verdict:
    """The verdict that stands. For most tasks that is the parser's, whatever their tests say."""
    if task.scored_by != "behaviour" or share is None:
        return verdict
    loss = Loss(corrupted=1 - share)
    return Verdict(method="behaviour", score=share, intact=share == 1, loss=loss, flag=verdict.flag)


class Tester:
    """Open it with `async with`. Docker is not touched until a task has tests."""

    def __init__(self, concurrency: int) -> None:
        self._concurrency = concurrency
        self._testing = asyncio.Semaphore(concurrency)
        self._opening = asyncio.Lock()
        self._resources = AsyncExitStack()
        self._sandbox: Sandbox | None = None
        self._unavailable = ""
        self._known: dict[tuple[str, str], float] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._resources.aclose()

    async def require(self, task: Task) -> None:
        """Raise, before a step is paid for, if its score needs a sandbox and there is none."""
        if task.scored_by == "behaviour":
            with sandbox_failures():
                await self._open(needed=True)

    async def measure(self, task: Task, files: Files) -> Measured:
        if task.scored_by == "behaviour":
            with sandbox_failures():
                return Measured(await self._share(await self._open(needed=True), task, files))
        if not task.tests:
            return Measured()
        try:
            return Measured(await self._share(await self._open(needed=False), task, files))
        except SandboxError as error:  # not worth a paid step: the score does not depend on it
            return Measured(note=f"the tests were not run: {error}")

    async def _share(self, sandbox: "Sandbox", task: Task, files: Files) -> float:
        from delegate52.sandbox.behaviour import run_tests

        key = (digest(task.tests), digest(files))
        if key not in self._known:
            async with self._testing:
                found = await run_tests(sandbox, files, task.tests)
            if len(self._known) >= _RESULTS_KEPT:
                del self._known[next(iter(self._known))]
            self._known[key] = found.passed / found.total
        return self._known[key]

    async def _open(self, *, needed: bool) -> "Sandbox":
        """A figure that stands beside the score is not worth waiting for an image to be built."""
        async with self._opening:
            if self._sandbox is None:
                if self._unavailable and not needed:
                    raise EngineError(self._unavailable)
                try:
                    sandbox = await asyncio.to_thread(self._new_sandbox, build=needed)
                    self._sandbox = await self._resources.enter_async_context(sandbox)
                except EngineError as error:
                    self._unavailable = str(error)
                    raise
            return self._sandbox

    def _new_sandbox(self, *, build: bool) -> "Sandbox":
        from delegate52.sandbox.engine import connect
        from delegate52.sandbox.image import find_image, image_tag
        from delegate52.sandbox.pool import Sandbox

        with connect() as client:
            if not build and not find_image(client, image_tag()):
                raise EngineError("the sandbox has no image; `delegate52 sandbox build` makes it")
        return Sandbox(concurrency=self._concurrency)
