"""Worker processes, so that computing never holds up a request.

They are not `multiprocessing`'s, which would run a user's unguarded script again, outlive a
parent ended by `kill -9`, and all fail when one does.
"""

import asyncio
import gc
import os
import pickle
import struct
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, ParamSpec, Self, TypeVar

from delegate52.errors import Delegate52Error, InputError

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_LENGTH = struct.Struct("!Q")
_BOOT = f"import sys; sys.path[:] = sys.argv[1:]; import {__name__} as workers; workers.serve()"
_READ_AHEAD = 2**20
_ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000


class WorkerError(Delegate52Error):
    """A call crashed, or its process did."""


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def describe_crash(error: BaseException) -> str:
    """One line that names the exception and the place that raised it."""
    frames = traceback.extract_tb(error.__traceback__)
    place = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{place}"


class Workers:
    """Up to `size` processes, started as they are needed. Open it with `async with`.

    `setup` is called in each before anything else. A process that dies is replaced.
    """

    def __init__(self, size: int, setup: Callable[[], object] | None = None) -> None:
        self._setup = pickle.dumps((setup, (), {})) if setup else None
        self._free = asyncio.Semaphore(size)
        self._idle: list[asyncio.subprocess.Process] = []
        self._processes: set[asyncio.subprocess.Process] = set()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._idle.clear()
        await asyncio.gather(*map(self._end, list(self._processes)))

    async def call(
        self,
        function: Callable[Arguments, Result],
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> Result:
        """Raises the function's InputError as it is, and WorkerError for any other failure."""
        async with self._free:
            process = await self._take()
            reply = await self._ask(process, pickle.dumps((function, arguments, options)))
            self._idle.append(process)
        result: Result = _unwrap(reply)
        return result

    async def _take(self) -> asyncio.subprocess.Process:
        while self._idle:
            if (process := self._idle.pop()).returncode is None:
                return process
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", _BOOT, *map(str, sys.path)),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            limit=_READ_AHEAD,
            process_group=0 if os.name == "posix" else None,  # Ctrl-C is the parent's business
        )
        self._processes.add(process)
        if self._setup:
            _unwrap(await self._ask(process, self._setup))
        return process

    async def _ask(self, process: asyncio.subprocess.Process, request: bytes) -> bytes:
        assert process.stdin and process.stdout
        try:
            process.stdin.write(_LENGTH.pack(len(request)) + request)
            (length,) = _LENGTH.unpack(await process.stdout.readexactly(_LENGTH.size))
            return await process.stdout.readexactly(length)
        except (asyncio.IncompleteReadError, ConnectionError):
            status = await process.wait()
            await self._end(process)
            raise WorkerError(f"a worker process ended with status {status}") from None
        except asyncio.CancelledError:
            await self._end(process)
            raise

    async def _end(self, process: asyncio.subprocess.Process) -> None:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()
        self._processes.discard(process)


def serve() -> None:
    """A worker's life. It ends when its parent's end of the pipe closes."""
    # Parsed originals stay for long, and the collector would scan them again and again.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    requests, replies = sys.stdin.buffer, os.dup(sys.stdout.fileno())
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a stray `print` must not garble a reply
    with suppress(BrokenPipeError), os.fdopen(replies, "wb") as stream:
        while len(header := requests.read(_LENGTH.size)) == _LENGTH.size:
            reply = _answer(requests.read(*_LENGTH.unpack(header)))
            stream.write(_LENGTH.pack(len(reply)) + reply)
            stream.flush()


def _answer(request: bytes) -> bytes:
    try:
        function, arguments, options = pickle.loads(request)
        return pickle.dumps((function(*arguments, **options), None))
    except InputError as error:
        return pickle.dumps((None, InputError(str(error))))
    except Exception as error:  # noqa: BLE001  (raised again in the parent)
        return pickle.dumps((None, WorkerError(describe_crash(error))))


def _unwrap(reply: bytes) -> Any:
    result, error = pickle.loads(reply)
    if error:
        raise error
    return result
