"""Lets coroutines wait for the disk without holding each other up."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Generic, Self, TypeVar

from delegate52.relay.durable import StorageError

Entry = TypeVar("Entry")


class Recorder(Generic[Entry]):
    """Calls `write` in one thread, with all the entries that arrived during its last call."""

    def __init__(self, write: Callable[[Sequence[Entry]], None]) -> None:
        self._write = write
        self._waiting: deque[Entry] = deque()
        self._received = self._written = 0
        self._failure: StorageError | None = None
        self._thread = ThreadPoolExecutor(1, "delegate52-recorder")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        """An entry whose coroutine was cancelled is still written: it has been paid for."""
        self._thread.shutdown()
        with suppress(StorageError):
            self._flush()

    async def record(self, entry: Entry, *, linger: float = 0) -> None:
        """Returns once the entry is durable. After one StorageError, every call raises it.

        For `linger` seconds it waits for other entries, with which it then shares its syncs.
        """
        self._waiting.append(entry)
        self._received += 1
        place = self._received
        if linger:
            await asyncio.sleep(linger)
        if self._written < place:
            await asyncio.get_running_loop().run_in_executor(self._thread, self._flush)

    def _flush(self) -> None:
        if self._failure:
            raise StorageError(str(self._failure))
        batch = [self._waiting.popleft() for _ in range(len(self._waiting))]
        try:
            if batch:
                self._write(batch)
        except StorageError as error:
            self._failure = error
            raise
        self._written += len(batch)
