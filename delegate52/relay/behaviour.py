"""Runs a task's own tests on what an even step left, in the sandbox."""

import asyncio
import re
import secrets
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING, Self

from msgspec import Struct

from delegate52.agents.containers import sandbox_failures
from delegate52.agents.editor import ParkRelayError
from delegate52.documents.files import Files, digest
from delegate52.metrics.result import Loss
from delegate52.metrics.scorer import under_original_names
from delegate52.relay.records import Verdict
from delegate52.sandbox.interface import EngineError, SandboxError
from delegate52.tasks.model import Task
from delegate52.tasks.upstream.sample import TESTING_FILE, start_state

if TYPE_CHECKING:
    from delegate52.sandbox.pool import Sandbox

_RESULTS_KEPT = 1_024
_TESTING_SECONDS = 120
_TESTING_OUTPUT = 2_000
# What the tests print is dropped, or it could push the score past the limit on output.
_TESTING_SCRIPT = """\
import os
from os import _exit, write
report = os.dup(1)
for stream in (1, 2):
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
try:
    import testing
    said = "{mark} %.12f" % testing.run_tests({state!r})["score"]
except BaseException as error:
    said = repr(error)[:300]
write(report, said.encode(errors="replace"))
_exit(0)
"""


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
                sandbox = await self._open(needed=True)
                if _has_testing(task) and await self._share(sandbox, task, task.original) < 1:
                    # Such as for want of a library, which no editor is to blame for.
                    share, said = await _run_testing(sandbox, task, task.original)
                    problem = f"{TESTING_FILE} scores the original itself {share:g} in the sandbox"
                    raise ParkRelayError(f"{problem}: {said}" if said else problem)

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
                if _has_testing(task):
                    share, _ = await _run_testing(sandbox, task, files)
                else:
                    found = await run_tests(sandbox, files, task.tests)
                    share = found.passed / found.total
            if len(self._known) >= _RESULTS_KEPT:
                del self._known[next(iter(self._known))]
            self._known[key] = share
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


def _has_testing(task: Task) -> bool:
    return task.scored_by == "behaviour" and TESTING_FILE in task.tests


async def _run_testing(sandbox: "Sandbox", task: Task, files: Files) -> tuple[float, str]:
    """The score that upstream's `testing.py` gives; or 0, and why it gave none."""
    from delegate52.sandbox.behaviour import in_the_way

    expected = task.expected(task.edits[0], forward=False)
    roles = {name: task.original.get(name, b"") for name in expected if not {"*", "?"} & {*name}}
    named = under_original_names(roles, files)
    # A copy of a role's file among the tests must not stand in for the editor's.
    tests = {name: content for name, content in task.tests.items() if name not in roles}
    beside = {name: named[name] for name in named if not in_the_way(name, tests)}
    mark = secrets.token_hex(16)
    script = _TESTING_SCRIPT.format(mark=mark, state=start_state(task))
    async with sandbox.workspace(beside | tests) as workspace:
        done = await workspace.run_python(
            script, seconds=_TESTING_SECONDS, max_output=_TESTING_OUTPUT
        )
    if score := re.search(rf"{mark} ([0-9]+\.[0-9]+)", done.output):
        return min(float(score[1]), 1.0), ""
    return 0.0, done.fault or done.output
