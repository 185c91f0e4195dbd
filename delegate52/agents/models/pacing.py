"""How many requests are in flight, how long to pause after a failure, and when to give up."""

import asyncio
import random
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from delegate52.agents.models.failures import RequestError

_STRIKES = 14  # at a failure rate of 30%, one request in twenty million fails this often
_LONG_ATTEMPT = 60.0
_LONGEST_PAUSE = 600.0
_THROTTLED_PATIENCE = 2.5  # times the usual: rate limits are counted by the minute


class Gate:
    """Admits requests up to a limit that shrinks under rate limits and grows with each reply."""

    def __init__(self, concurrency: int) -> None:
        self.active = 0
        self.served = 0
        self._most = concurrency
        self._limit = float(concurrency)
        self._cuts = 0
        self._waiting: deque[asyncio.Future[None]] = deque()

    @asynccontextmanager
    async def admit(self) -> AsyncIterator[None]:
        await self._enter()
        cuts = self._cuts
        try:
            yield
        except RequestError as error:
            # Requests that were already under way when the limit was cut tell nothing new.
            if error.cause == "throttled" and cuts == self._cuts:
                self._limit = max(1.0, 0.7 * min(self._limit, self.active))
                self._cuts += 1
            raise
        else:
            self.served += 1
            self._limit = min(self._most, self._limit + 0.5)
        finally:
            self._leave()

    async def _enter(self) -> None:
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        self._let_in()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self._leave()
            raise

    def _leave(self) -> None:
        self.active -= 1
        self._let_in()

    def _let_in(self) -> None:
        while self._waiting and self.active < int(self._limit):
            if not (turn := self._waiting.popleft()).done():
                self.active += 1
                turn.set_result(None)


class Streak:
    """The failures of one request. It is given up only after both many tries and some time."""

    def __init__(self, patience: float, gate: Gate) -> None:
        self.failures = 0
        self._patience = patience
        self._gate = gate
        self._strikes = 0.0
        self._began = 0.0
        self._served_at_start = self._served = gate.served

    @property
    def outage(self) -> bool:
        """No other request was answered in all this time either."""
        return self._gate.served == self._served_at_start

    def pause_after(self, error: RequestError, took: float) -> float | None:
        """Seconds to wait before the next try, or None to give up."""
        if not self.failures:
            self._began, self._served_at_start = time.monotonic(), self._gate.served
        self.failures += 1
        self._strikes += self._weight(error, took)
        patience = self._patience * (_THROTTLED_PATIENCE if error.cause == "throttled" else 1)
        spent = self._strikes >= _STRIKES and time.monotonic() - self._began >= patience
        if spent or error.retry_after > _LONGEST_PAUSE:
            return None
        backoff = min(patience / 10, self._patience / 240 * 2 ** min(self.failures, 10))
        return error.retry_after + backoff * random.uniform(0.5, 1)

    def _weight(self, error: RequestError, took: float) -> float:
        others_served = self._gate.active > 0 or self._gate.served > self._served
        self._served = self._gate.served
        if error.cause == "throttled" and others_served:
            return 0.1  # a queue, not an outage
        timed_out_connecting = error.cause == "unreachable" and took > 5
        return 4 if timed_out_connecting or took + error.retry_after >= _LONG_ATTEMPT else 1
