"""One step's folder, which outlives any container that a script brings down."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

from delegate52.documents.files import MAX_FILE_BYTES, MAX_FOLDER_FILES, Files, is_safe_name
from delegate52.sandbox.channel import Reply, WorkerLostError
from delegate52.sandbox.container import Container
from delegate52.sandbox.interface import Execution, SandboxError, ToolError
from delegate52.sandbox.limits import MIB, Limits

_MAX_CHARACTER_BYTES = 4


class ContainerWorkspace:
    """See `Workspace`. Calls made at the same time are served one after another."""

    def __init__(
        self,
        container: Container,
        replace: Callable[[Container, Files], Awaitable[Container]],
        limits: Limits,
        cores: asyncio.Semaphore,
    ) -> None:
        self._container: Container | None = container
        self._replace = replace
        self._limits = limits
        self._cores = cores
        self._turn = asyncio.Lock()

    @property
    def container(self) -> Container:
        if not self._container:
            raise SandboxError("the workspace was used after its step had ended")
        return self._container

    def close(self) -> Container:
        """Give up the container, which may soon hold another step's files."""
        container, self._container = self.container, None
        return container

    async def sizes(self) -> dict[str, int]:
        async with self._turn:
            reply, _ = await _ask(self.container, "sizes")
        return {name: size for name, size in sorted(reply.sizes.items()) if is_safe_name(name)}

    async def read(self, name: str) -> bytes:
        return await self._on_file("read", name, limit=MAX_FILE_BYTES)

    async def write(self, name: str, content: bytes) -> None:
        await self._on_file("write", name, content, sizes={name: len(content)})

    async def delete(self, name: str) -> None:
        await self._on_file("delete", name)

    async def run_python(self, code: str, *, seconds: float, max_output: int) -> Execution:
        source = code.encode(errors="backslashreplace")
        # The time limit is by the clock: scripts crowding a core would meet it by our fault.
        async with self._cores:
            return await self.run_command(
                ["python3", "-u", "-"], seconds=seconds, max_output=max_output, stdin=source
            )

    async def run_command(
        self,
        argv: Sequence[str],
        *,
        seconds: float,
        max_output: int,
        stdin: bytes = b"",
        env: Mapping[str, str] | None = None,
    ) -> Execution:
        if not argv:
            raise ToolError("the command is empty")
        request = {
            "argv": list(argv),
            "env": dict(env or {}),
            "seconds": seconds,
            "keep": min((max_output + 1) * _MAX_CHARACTER_BYTES, MAX_FILE_BYTES // 2),
            "flood": self._limits.output_mib * MIB,
        }
        async with self._turn:
            # A container found dead here died by no script's doing.
            before, _ = await self._collect()
            try:
                reply, output = await _ask(self.container, "run", stdin, **request)
                after, overfull = await self._collect()
            except WorkerLostError:
                self._container = await self._replace(self.container, before)
                fault = self._limits.explain("container", seconds)
                return Execution(output="", exit_code=None, fault=fault)
        limits = reply.limits + overfull
        names = sorted(before.keys() | after.keys())
        return Execution(
            output=_shorten(output, reply.printed, max_output),
            exit_code=None if "memory" in limits and reply.exit_code == -9 else reply.exit_code,
            fault=" ".join(self._limits.explain(limit, seconds) for limit in limits) or None,
            timed_out="time" in limits,
            read=tuple(filter(is_safe_name, reply.read)),
            changed=tuple(name for name in names if before.get(name) != after.get(name)),
        )

    async def collect(self) -> Files:
        async with self._turn:
            files, _ = await self._collect()
        return files

    async def ping(self) -> None:
        async with self._turn:
            await _ask(self.container, "ping")

    async def _collect(self) -> tuple[Files, tuple[str, ...]]:
        reply, contents = await _ask(
            self.container, "collect", limit=MAX_FILE_BYTES, count=MAX_FOLDER_FILES
        )
        if len(reply.sizes) > MAX_FOLDER_FILES or sum(reply.sizes.values()) != len(contents):
            raise WorkerLostError("the sandbox's container sent files that do not add up")
        files, start = {}, 0
        for name, size in reply.sizes.items():
            if is_safe_name(name):
                files[name] = contents[start : start + size]
            start += size
        return dict(sorted(files.items())), reply.limits

    async def _on_file(self, operation: str, name: str, body: bytes = b"", **request: Any) -> bytes:
        if not is_safe_name(name):
            raise ToolError(f"{name!r}: not a relative file name inside the workspace")
        async with self._turn:
            reply, content = await self.container.ask(operation, body, name=name, **request)
        if reply.error:
            raise ToolError(f"{name}: {reply.error.lower()}")
        return content


async def load(container: Container, files: Files) -> None:
    for name in files:
        if not is_safe_name(name):
            raise SandboxError(f"{name!r}: not a file name that stays inside a workspace")
    sizes = {name: len(content) for name, content in files.items()}
    reply, _ = await container.ask("write", b"".join(files.values()), sizes=sizes)
    if reply.error:
        raise SandboxError(f"cannot put the step's files in the sandbox: {reply.error.lower()}")


async def _ask(
    container: Container, operation: str, body: bytes = b"", **request: Any
) -> tuple[Reply, bytes]:
    """For operations that a sound worker never refuses."""
    reply, body = await container.ask(operation, body, **request)
    if reply.unable:
        raise SandboxError(f"the sandbox {reply.unable}")
    if reply.error:
        raise WorkerLostError(f"the sandbox's worker failed: {reply.error}")
    return reply, body


def _shorten(output: bytes, printed: int, limit: int) -> str:
    """Keep both ends: the last lines hold the error, if there is one."""
    text = output.decode(errors="replace")
    if len(text) <= limit:
        return text
    note = f"\n[output cut to {limit:,} characters; {printed:,} bytes were printed]\n"
    return text[: limit - limit // 2] + note + text[len(text) - limit // 2 :]
