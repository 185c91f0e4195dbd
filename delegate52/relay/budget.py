"""Holds a run under a limit on its cost, however many steps are in flight."""

import asyncio
from collections.abc import Callable, Iterable

from delegate52.agents.editor import Usage


class Budget:
    """A step may start if the cost so far, plus that expected of the steps in flight, allows it.

    Steps are expected to cost the mean so far. One whose cost is unknown is counted at that.
    """

    def __init__(self, limit: float, earlier: Iterable[Usage]) -> None:
        self.limit = limit
        self._known_cost = 0.0
        self._known_steps = self._unknown_steps = self._in_flight = 0
        self._settled = asyncio.Event()
        for usage in earlier:
            self._count(usage)

    async def admit(self, estimate: Callable[[], float]) -> bool:
        """False when the money will not stretch to this step. After True, call `settle`.

        `estimate` serves until a real cost is known.
        """
        while True:
            each = self._known_cost / self._known_steps if self._known_steps else estimate()
            unsettled = self._unknown_steps + self._in_flight
            if self._known_cost + (unsettled + 1) * each <= self.limit:
                self._in_flight += 1
                return True
            if not self._in_flight:
                return False
            self._settled.clear()
            await self._settled.wait()

    def settle(self, usage: Usage) -> None:
        self._in_flight -= 1
        self._count(usage)
        self._settled.set()

    def _count(self, usage: Usage) -> None:
        if usage.cost is None:
            self._unknown_steps += 1
        elif usage.cost:
            self._known_cost += usage.cost
            self._known_steps += 1
