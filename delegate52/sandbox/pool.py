"""Hands out clean workspaces, reusing containers between steps."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Self

from msgspec.structs import replace

from delegate52.documents.files import Files
from delegate52.sandbox.channel import WorkerLostError
from delegate52.sandbox.container import Blueprint, Container
from delegate52.sandbox.engine import connect, engine_errors, sweep
from delegate52.sandbox.image import build_image, describe_image, image_tag, pull_image
from delegate52.sandbox.interface import SandboxError, Workspace
from delegate52.sandbox.limits import Limits
from delegate52.sandbox.workspace import ContainerWorkspace, load

__all__ = ["Limits", "Sandbox"]

_DEFAULT_LIMITS = Limits()


class Sandbox:
    """An async context manager. Entering raises EngineError if no container can be started.

    `image` is the user's own; without one, ours is built if it is absent. `concurrency` is
    how many containers may start at once; any number of workspaces can be open.
    """

    def __init__(
        self,
        image: str | None = None,
        *,
        network: bool = False,
        limits: Limits = _DEFAULT_LIMITS,
        concurrency: int = 8,
    ) -> None:
        self._image = image
        self._network = network
        self._limits = limits
        self._concurrency = concurrency
        self._starting = asyncio.Semaphore(concurrency)
        self._containers: set[Container] = set()
        self._idle: list[Container] = []
        self._open = False

    @property
    def image_id(self) -> str:
        return self._blueprint.image_id

    async def __aenter__(self) -> Self:
        self._client = await asyncio.to_thread(connect, self._concurrency + 2)
        self._open = True
        try:
            self._blueprint, cores = await asyncio.to_thread(self._prepare)
            self._cores = asyncio.Semaphore(max(2, int(cores / self._blueprint.limits.cpus)))
            # An image that cannot serve must fail before the first paid call.
            self._idle.append(await self._start({}))
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        self._open = False
        self._idle.clear()
        await asyncio.gather(*map(self._discard, list(self._containers)))
        self._client.close()

    @asynccontextmanager
    async def workspace(self, files: Files) -> AsyncIterator[Workspace]:
        container = await self._take(files)
        workspace = ContainerWorkspace(container, self._replace, self._limits, self._cores)
        try:
            yield workspace
        finally:
            await self._give_back(workspace.close())

    def _prepare(self) -> tuple[Blueprint, int]:
        sweep(self._client)
        if self._image:
            image_id = pull_image(self._client, self._image)
        else:
            image_id = build_image(self._client, lambda line: print(line, file=sys.stderr))
        with engine_errors("cannot ask Docker about itself and the image"):
            cores = self._client.info()["NCPU"]
            settings = describe_image(self._client, image_id).get("Config") or {}
        blueprint = Blueprint(
            image_name=self._image or image_tag(),
            image_id=image_id,
            volumes=tuple(settings.get("Volumes") or ()),
            network=self._network,
            limits=replace(self._limits, cpus=min(self._limits.cpus, cores)),
        )
        return blueprint, cores

    async def _take(self, files: Files) -> Container:
        while self._idle:
            container = self._idle.pop()
            with suppress(WorkerLostError):  # It died while idle, which harmed no step.
                async with self._discarding_on_failure(container):
                    await load(container, files)
                return container
        return await self._start(files)

    async def _start(self, files: Files) -> Container:
        async with self._starting:
            if not self._open:
                raise SandboxError("the sandbox is not open")
            container = Container(self._client, self._blueprint)
            self._containers.add(container)
            async with self._discarding_on_failure(container):
                await container.start()
                await load(container, files)
        return container

    async def _replace(self, lost: Container, files: Files) -> Container:
        killed = await lost.was_killed()
        await self._discard(lost)
        if killed:
            raise SandboxError("the sandbox's container was stopped from outside")
        return await self._start(files)

    async def _give_back(self, container: Container) -> None:
        with suppress(WorkerLostError):  # The step has its result; the next gets a new container.
            async with self._discarding_on_failure(container):
                reply, _ = await container.ask("reset")
                if reply.error:
                    raise WorkerLostError(reply.error)
            self._idle.append(container)

    @asynccontextmanager
    async def _discarding_on_failure(self, container: Container) -> AsyncIterator[None]:
        try:
            yield
        except BaseException:
            await self._discard(container)
            raise

    async def _discard(self, container: Container) -> None:
        await container.remove()
        self._containers.discard(container)
