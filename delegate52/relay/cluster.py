"""Spreads calls over the workers of a Dask cluster, which may come and go."""

import asyncio
import logging
import pickle
import time
import traceback
import uuid
from collections.abc import Callable, Mapping
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import Any, Self

from delegate52.agents.editor import ParkRelayError, StopRunError
from delegate52.agents.models.secrets import public_url
from delegate52.errors import Delegate52Error, InputError

try:
    from distributed import Client, KilledWorker
except ImportError:
    raise InputError("--scheduler needs Dask: pip install 'delegate52[dask]'") from None

from delegate52.relay import cluster_worker
from delegate52.relay.cluster_worker import LEASE_SECONDS, Opener

_CONNECT_SECONDS = 10
_POLL_SECONDS = 0.5
_SECONDS_WITHOUT_WORKERS = 60
_MOST_TRIES = 3

log = logging.getLogger("delegate52")


class _Worker:
    def __init__(self, address: str, threads: int) -> None:
        self.address, self.threads = address, threads
        self.calls = 0
        self.gone = asyncio.get_running_loop().create_future()


class Cluster:
    """Open it with `async with`. Each worker, also one that joins later, opens a service.

    `admit` gets that service's facts, and raises Delegate52Error to refuse the worker.
    """

    def __init__(
        self,
        address: str,
        opener: Opener,
        admit: Callable[[Mapping[str, Any]], None] = lambda facts: None,
    ) -> None:
        self._address, self._admit = address, admit
        self._opener = pickle.dumps(opener)
        self._name = f"delegate52-{uuid.uuid4().hex}"
        self._workers: dict[str, _Worker] = {}
        self._joining: dict[str, asyncio.Task[None]] = {}
        self._refusals: list[str] = []
        self._failure: str | None = None

    @property
    def threads(self) -> int:
        return sum(worker.threads for worker in self._workers.values())

    async def __aenter__(self) -> Self:
        self._client = await _connect(self._address)
        self._watching = asyncio.create_task(self._watch())
        try:
            await self._least_busy()
            # Or the first worker to be ready would get the first step of every relay.
            await asyncio.wait(self._joining.values(), timeout=_SECONDS_WITHOUT_WORKERS)
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *exception: object) -> None:
        for task in (self._watching, *self._joining.values()):
            task.cancel()
        if self._client.status == "running":
            await self._tell_all(cluster_worker.close_service)
        await self._client.close()

    async def call(self, request: object) -> Any:
        """The service's answer. A call whose worker is lost is made again on another."""
        for _ in range(_MOST_TRIES):
            worker = await self._least_busy()
            if reply := await self._call_on(worker, pickle.dumps(request)):
                answer, error = pickle.loads(reply)
                if error:
                    raise error
                return answer
            self._drop(worker.address)
        raise ParkRelayError(f"{_MOST_TRIES} workers in a row were lost while they worked on it")

    async def _call_on(self, worker: _Worker, request: bytes) -> bytes | None:
        if self._client.status != "running":
            return None
        future = self._client.submit(
            cluster_worker.work, self._name, request, workers=[worker.address], pure=False
        )
        reply = asyncio.ensure_future(future)
        worker.calls += 1
        try:
            await asyncio.wait([reply, worker.gone], return_when=asyncio.FIRST_COMPLETED)
            return reply.result() if reply.done() and not reply.cancelled() else None
        except (KilledWorker, CancelledError, OSError):
            return None
        finally:
            worker.calls -= 1
            reply.cancel()
            future.release()

    async def _least_busy(self) -> _Worker:
        while not self._workers:
            if self._failure:
                raise StopRunError(self._failure)
            await asyncio.sleep(_POLL_SECONDS / 5)
        return min(self._workers.values(), key=lambda worker: worker.calls / worker.threads)

    async def _watch(self) -> None:
        try:
            async with asyncio.TaskGroup() as duties:
                duties.create_task(self._follow_workers())
                duties.create_task(self._renew_leases())
        except* StopRunError as errors:
            self._failure = str(errors.exceptions[0])
        except* Exception:  # noqa: BLE001  (Dask has many ways to say so)
            self._failure = f"the scheduler at {self._address} no longer answers"
        for address in list(self._workers):
            self._drop(address)

    async def _follow_workers(self) -> None:
        last_manned, any_admitted = time.monotonic(), False
        while True:
            present = await asyncio.wait_for(self._client.nthreads(), LEASE_SECONDS / 2)
            for address in self._workers.keys() - present.keys():
                self._drop(address)
            for address in present.keys() - self._joining.keys():
                self._joining[address] = asyncio.create_task(self._join(address, present[address]))
            any_admitted |= bool(self._workers)
            if self._workers or not all(self._joining[address].done() for address in present):
                last_manned = time.monotonic()
            elif self._refusals and not any_admitted:
                raise StopRunError(f"every worker was refused; {self._refusals[0]}")
            elif time.monotonic() - last_manned > _SECONDS_WITHOUT_WORKERS:
                raise StopRunError(f"the cluster had no worker for {_SECONDS_WITHOUT_WORKERS} s")
            await asyncio.sleep(_POLL_SECONDS)

    async def _renew_leases(self) -> None:
        while True:
            await asyncio.sleep(LEASE_SECONDS / 6)
            await self._tell_all(cluster_worker.renew)

    async def _tell_all(self, function: Callable[[str], object]) -> None:
        """A worker that hangs must not hold up the rest. Its lease will run out."""
        with suppress(OSError):
            async with asyncio.timeout(LEASE_SECONDS / 4):
                await self._client.run(function, self._name, on_error="ignore")

    async def _join(self, address: str, threads: int) -> None:
        try:
            require_same(await self._ask(address, cluster_worker.release), cluster_worker.release())
            facts = await self._ask(address, cluster_worker.open_service, self._name, self._opener)
            if isinstance(facts, str):
                raise Delegate52Error(facts)
            self._admit(facts)
        except Delegate52Error as error:
            self._refusals.append(f"{address}: {error}")
            log.warning("Refused the worker %s: %s", address, error)
        else:
            self._workers[address] = _Worker(address, threads)

    async def _ask(self, address: str, function: Callable[..., Any], *arguments: object) -> Any:
        try:
            return (await self._client.run(function, *arguments, workers=[address]))[address]
        except Exception as error:
            raise Delegate52Error(f"it cannot run this release of delegate52: {error}") from error

    def _drop(self, address: str) -> None:
        if worker := self._workers.pop(address, None):
            worker.gone.set_result(None)
            log.warning("Lost the worker %s; its work in flight is done again.", address)


def require_same(theirs: Mapping[str, Any], ours: Mapping[str, Any]) -> None:
    for name, value in ours.items():
        if theirs.get(name) != value:
            raise Delegate52Error(f"its {name} is {theirs.get(name)}, and here it is {value}")


async def _connect(address: str) -> Any:
    if public_url(address) != address:
        raise InputError("--scheduler takes an address like tcp://HOST:8786, without credentials")
    _quieten_dask()
    try:
        return await Client(  # type: ignore[no-untyped-call]
            address, asynchronous=True, set_as_default=False, timeout=_CONNECT_SECONDS
        )
    except ValueError as error:
        raise InputError(f"{address}: not an address like tcp://HOST:8786: {error}") from None
    except (OSError, TypeError) as error:
        raise StopRunError(f"no Dask scheduler answers at {address}: {error}") from None


def _quieten_dask() -> None:
    """It would print a traceback for each failure that is reported here in a line."""
    for name in ("distributed", "distributed.client", "tornado.application"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    asyncio.get_running_loop().set_exception_handler(_report_only_our_own)


def _report_only_our_own(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """A call that is given up leaves tasks of Dask's behind, which fail with no one waiting."""
    error = context.get("exception")
    frames = traceback.walk_tb(error.__traceback__ if error else None)
    if any(frame.f_globals.get("__name__", "").startswith("delegate52.") for frame, _ in frames):
        loop.default_exception_handler(context)
    else:
        log.debug(context["message"], exc_info=error)
