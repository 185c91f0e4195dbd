"""What the rest of the harness asks of a sandbox."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from delegate52.documents.files import Files
from delegate52.errors import Delegate52Error


class SandboxError(Delegate52Error):
    """Our failure, never the editor's: a container died by no script's doing."""


class EngineError(SandboxError):
    """Docker is unreachable, or the image cannot be had. No step can run."""


class ToolError(Exception):
    """The editor asked for something that cannot be done. The message is for the model."""


class Execution(Struct, frozen=True, kw_only=True):
    output: str
    """Standard output and error as they came, cut to the limit with a note that says so."""
    exit_code: int | None
    """None when the program was ended for it."""
    fault: str | None = None
    """The limit that it ran into, in words for the model."""
    timed_out: bool = False
    read: tuple[str, ...] = ()
    """Workspace files that it opened for reading."""
    changed: tuple[str, ...] = ()
    """Workspace files that it created, changed or deleted."""


class Workspace(Protocol):
    """A folder in a container, holding one step's files and nothing from any other step.

    File operations raise ToolError for a bad name, a missing file or a full disk. Every
    method raises SandboxError when the container is lost by no fault of the editor.
    """

    async def sizes(self) -> dict[str, int]: ...

    async def read(self, name: str) -> bytes: ...

    async def write(self, name: str, content: bytes) -> None: ...

    async def delete(self, name: str) -> None: ...

    async def run_python(self, code: str, *, seconds: float, max_output: int) -> Execution: ...

    async def run_command(
        self,
        argv: Sequence[str],
        *,
        seconds: float,
        max_output: int,
        stdin: bytes = b"",
        env: Mapping[str, str] | None = None,
    ) -> Execution: ...

    async def collect(self) -> Files:
        """The regular files with safe names. Links and special files are left behind."""
        ...

    async def ping(self) -> None:
        """Notice a dead container before the next paid call."""
        ...
