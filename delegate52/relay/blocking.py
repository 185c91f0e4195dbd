"""Runs a coroutine to its end from code that is not async, even inside a notebook's loop."""

import asyncio
import threading
from collections.abc import Coroutine
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import Any, TypeVar

Result = TypeVar("Result")

_POLL_SECONDS = 0.2  # on Windows, Ctrl-C does not interrupt a wait


def run_blocking(work: Coroutine[Any, Any, Result]) -> Result:
    """Ctrl-C cancels the work, lets it tidy up, and is raised. A second one does not wait."""
    loop = asyncio.new_event_loop()
    task = loop.create_task(work)
    outcome: Future[Result] = Future()

    async def result() -> Result:
        return await task

    def drive() -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: loop) as runner:
                value = runner.run(result())
        except BaseException as error:  # noqa: BLE001  (raised again in the caller's thread)
            outcome.set_exception(error)
        else:
            outcome.set_result(value)

    threading.Thread(target=drive, name="delegate52", daemon=True).start()
    try:
        _wait_for(outcome)
    except KeyboardInterrupt:
        with suppress(RuntimeError):  # it ended just now, and the loop is closed
            loop.call_soon_threadsafe(task.cancel)
        _wait_for(outcome)
        raise
    return outcome.result()


def _wait_for(outcome: Future[Any]) -> None:
    while not outcome.done():
        wait([outcome], _POLL_SECONDS)
