"""One sealed container and the worker in it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

import docker
from docker.types import LogConfig, Ulimit
from msgspec import Struct

from delegate52.sandbox.channel import Channel, Reply, WorkerLostError, worker_source
from delegate52.sandbox.engine import OWNER_LABEL, engine_errors, owner, remove, was_killed
from delegate52.sandbox.interface import EngineError
from delegate52.sandbox.limits import Limits

_USER = 52052
_MAX_FILES = 10_000
_PATIENCE_SECONDS = 60
_ENVIRONMENT = {
    "HOME": "/tmp",
    "LANG": "C.UTF-8",
    # numpy would start a thread for each of the host's cores, and meet the process limit.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONDONTWRITEBYTECODE": "1",
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "USER": "editor",
}


class Blueprint(Struct, frozen=True, kw_only=True):
    """What all the containers of a sandbox share."""

    image_name: str
    image_id: str
    volumes: tuple[str, ...]
    """Those that the image declares. They would be unlimited, and outlast a step."""
    network: bool
    limits: Limits


class Container:
    """Its blocking calls run on a thread of its own, so it never waits for another container."""

    def __init__(self, client: docker.APIClient, blueprint: Blueprint) -> None:
        self._client = client
        self._blueprint = blueprint
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sandbox")
        self._id: str | None = None
        self._channel: Channel | None = None
        self._removal: asyncio.Future[None] | None = None
        self.usable = False

    async def start(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self._launch))
        self.usable = True
        try:
            await self.ask("ping")
        except WorkerLostError as error:
            raise EngineError(
                f"{self._blueprint.image_name}: the worker does not start, which needs "
                f"python3 (3.7 or later, with ctypes): {error}"
            ) from error

    async def ask(self, operation: str, body: bytes = b"", **request: Any) -> tuple[Reply, bytes]:
        if not self.usable or not self._channel:
            raise WorkerLostError("the sandbox's container was lost")
        # Stays so if this call fails or is cancelled, since a reply may be on its way.
        self.usable = False
        call = self._thread.submit(
            self._channel.exchange, {"operation": operation, **request}, body
        )
        try:
            async with asyncio.timeout(request.get("seconds", 0) + _PATIENCE_SECONDS):
                answer = await asyncio.wrap_future(call)
        except TimeoutError as error:
            raise WorkerLostError("the sandbox's container stopped answering") from error
        self.usable = not self._removal
        return answer

    async def was_killed(self) -> bool:
        """Whether it was ended through the engine, which no script can reach."""
        return await asyncio.to_thread(was_killed, self._client, str(self._id))

    async def remove(self) -> None:
        """Once begun, this finishes even if the caller is cancelled."""
        if not self._removal:
            self.usable = False
            if self._channel:
                self._channel.close()
            self._removal = asyncio.wrap_future(self._thread.submit(self._remove))
            self._thread.shutdown(wait=False)
        await asyncio.shield(self._removal)

    def _launch(self) -> None:
        name = self._blueprint.image_name
        try:
            with engine_errors(f"cannot start a container of {name}"):
                self._id = self._create()
                streams = {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1}
                self._channel = Channel(self._client.attach_socket(self._id, streams))
                self._client.start(self._id)
        except EngineError as error:
            if "executable file not found" in str(error):
                raise EngineError(f"{name}: the image has no python3 on its PATH") from error
            raise

    def _create(self) -> str:
        mounts = _mounts(self._blueprint)
        created = self._client.create_container(
            self._blueprint.image_id,
            entrypoint=["python3", "-I", "-S", "-X", "utf8", "-c", worker_source("boot")],
            command=[*mounts, "/dev/mqueue"],
            user=f"{_USER}:{_USER}",
            hostname="sandbox",
            working_dir="/",
            environment=_ENVIRONMENT,
            labels={OWNER_LABEL: owner()},
            healthcheck={"test": ["NONE"]},
            # Attached input closes when this process dies, and so the worker ends.
            stdin_open=True,
            detach=False,
            # The user's proxy URLs may hold passwords.
            use_config_proxy=False,
            host_config=self._host_config(mounts),
        )
        return str(created["Id"])

    def _host_config(self, mounts: dict[str, str]) -> Any:
        limits = self._blueprint.limits
        return self._client.create_host_config(
            auto_remove=True,
            init=False,
            read_only=True,
            cap_drop=["ALL"],
            security_opt=["no-new-privileges"],
            network_mode="bridge" if self._blueprint.network else "none",
            ipc_mode="private",
            tmpfs=mounts,
            mem_limit=f"{limits.memory_mib}m",
            memswap_limit=f"{limits.memory_mib}m",
            pids_limit=limits.processes,
            nano_cpus=int(limits.cpus * 1e9),
            ulimits=[Ulimit(name="core", soft=0, hard=0)],
            # The engine would write every reply, and so every file, to its disk.
            log_config=LogConfig(type="none"),
        )

    def _remove(self) -> None:
        if self._channel:
            self._channel.close()
        if self._id:
            # Without an engine nothing can be removed; the next run's sweep does it.
            with suppress(EngineError):
                remove(self._client, self._id)


def _mounts(blueprint: Blueprint) -> dict[str, str]:
    """The only writable folders."""
    options = f"exec,nosuid,nodev,size={blueprint.limits.disk_mib}m,nr_inodes={_MAX_FILES}"
    shared = dict.fromkeys(["/tmp", "/dev/shm", *blueprint.volumes], f"{options},mode=1777")
    return shared | {"/workspace": f"{options},mode=755,uid={_USER},gid={_USER}"}
