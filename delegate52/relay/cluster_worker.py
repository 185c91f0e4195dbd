"""What runs inside a Dask worker: services that a client opens, calls and closes."""

import asyncio
import pickle
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from typing import Any, TypeAlias

from distributed import secede
from msgspec import Struct

from delegate52 import version
from delegate52.errors import Delegate52Error
from delegate52.metrics.spec import scorer_digest
from delegate52.relay.cancelling import cancel_all

LEASE_SECONDS = 120
"""A service whose client is silent for this long is closed, and its containers with it."""


class Service(Struct, frozen=True):
    answer: Callable[[Any], Awaitable[Any]]
    facts: Mapping[str, Any] = {}
    """By which the client decides whether to use it."""


Opener: TypeAlias = Callable[[], AbstractAsyncContextManager[Service]]


class _Lease:
    def __init__(self, name: str, service: Service, resources: AsyncExitStack) -> None:
        self.service, self.resources = service, resources
        self.loop = asyncio.get_running_loop()
        self.renewed = time.monotonic()
        self.calls: set[asyncio.Task[Any]] = set()
        self._expiry = asyncio.create_task(self._expire(name))

    async def answer(self, request: Any) -> Any:
        call = asyncio.ensure_future(self.service.answer(request))
        self.calls.add(call)
        call.add_done_callback(self.calls.discard)
        return await call

    async def _expire(self, name: str) -> None:
        while name in _leases and time.monotonic() - self.renewed < LEASE_SECONDS:
            await asyncio.sleep(1)
        await close_service(name)


_leases: dict[str, _Lease] = {}


def release() -> dict[str, str]:
    """Asked before anything else, also by other releases: keep its name and its place."""
    return {"version": version.__version__, "scorer": scorer_digest()}


async def open_service(name: str, opener: bytes) -> Mapping[str, Any] | str:
    """Its facts, or why it cannot be opened."""
    resources = AsyncExitStack()
    try:
        service: Service = await resources.enter_async_context(pickle.loads(opener)())
    except Delegate52Error as error:
        return str(error)
    _leases[name] = _Lease(name, service, resources)
    return service.facts


async def renew(name: str) -> None:
    if name in _leases:
        _leases[name].renewed = time.monotonic()


async def close_service(name: str) -> None:
    if lease := _leases.pop(name, None):
        await cancel_all(lease.calls)
        await lease.resources.aclose()


def work(name: str, request: bytes) -> bytes | None:
    """A Dask task. None if the service is closed."""
    if (lease := _leases.get(name)) is None:
        return None
    secede()  # type: ignore[no-untyped-call]  # it only waits, so it takes none of the threads
    answer = asyncio.run_coroutine_threadsafe(lease.answer(pickle.loads(request)), lease.loop)
    try:
        return pickle.dumps((answer.result(), None))
    except Delegate52Error as error:
        return pickle.dumps((None, error))
    except Exception:
        if answer.cancelled():
            return None
        raise
