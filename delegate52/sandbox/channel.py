"""Frames to and from a worker, over a container's attached streams. Calls block.

Whatever comes back is untrusted: its size is bounded and its shape is checked.
"""

import json
import socket
import struct
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Annotated, Any, Literal

import msgspec

from delegate52.documents.files import MAX_FILE_BYTES
from delegate52.resources import benchmark_folder
from delegate52.sandbox.interface import SandboxError

_LENGTHS = struct.Struct(">II")
_ENGINE_HEADER = struct.Struct(">BxxxI")
_STDOUT = 1
_MAX_HEADER_BYTES = 16 * 2**20
_CHUNK = 2**16
_LAST_WORDS_BYTES = 400
# Each after those that it imports.
_WORKER_MODULES = ("folder", "kernel", "program", "serve")

Count = Annotated[int, msgspec.Meta(ge=0)]


class Reply(msgspec.Struct, frozen=True):
    id: int
    error: str | None = None
    """Why a file operation cannot be done."""
    unable: str | None = None
    """Why the worker could not start a program, by no fault of the editor."""
    sizes: dict[str, Count] = {}
    exit_code: int | None = None
    limits: tuple[Literal["time", "output", "memory", "processes", "disk", "files"], ...] = ()
    printed: Count = 0
    read: tuple[str, ...] = ()


class WorkerLostError(SandboxError):
    """The worker ended, went silent, or said something that it never would."""


@cache
def worker_source(module: str) -> str:
    return (benchmark_folder("sandbox") / "worker" / f"{module}.py").read_text(encoding="utf-8")


class Channel:
    def __init__(self, attachment: Any) -> None:
        # The docker package hands out a socket, or a read-only file that wraps one.
        self._attachment = attachment
        self._socket = getattr(attachment, "_sock", attachment)
        self._socket.settimeout(None)
        self._requests = 0
        self._stream = self._left_in_stream = 0
        self._last_words = b""

    def exchange(self, request: Mapping[str, object], body: bytes) -> tuple[Reply, bytes]:
        # The worker speaks only when spoken to: the docker package loses earlier output.
        opening = b"" if self._requests else _worker_modules()
        self._requests += 1
        header = json.dumps({**request, "id": self._requests}).encode()
        try:
            self._socket.sendall(opening + _LENGTHS.pack(len(header), len(body)) + header + body)
            return self._receive_reply()
        except (OSError, EOFError, ValueError, RecursionError) as error:
            last_words = self._last_words.decode(errors="replace").strip().splitlines()[-1:]
            cause = "".join(last_words) or str(error)
            raise WorkerLostError(f"the sandbox's container was lost: {cause}") from error

    def close(self) -> None:
        """Also wakes a thread that waits in `exchange`, and tells the worker to end."""
        with suppress(OSError, NotImplementedError):
            self._socket.shutdown(socket.SHUT_RDWR)
        with suppress(OSError):
            getattr(self._attachment, "_response", self._attachment).close()
        self._socket.close()

    def _receive_reply(self) -> tuple[Reply, bytes]:
        header_length, body_length = _LENGTHS.unpack(self._stdout(_LENGTHS.size))
        if header_length > _MAX_HEADER_BYTES or body_length > MAX_FILE_BYTES:
            raise ValueError("its reply is too long")
        reply = msgspec.json.decode(self._stdout(header_length), type=Reply)
        if reply.id != self._requests:
            raise ValueError("its reply answers another request")
        return reply, self._stdout(body_length)

    def _stdout(self, count: int) -> bytes:
        """The engine interleaves standard output and error, in frames of its own."""
        data = bytearray()
        while len(data) < count:
            if not self._left_in_stream:
                header = self._exactly(_ENGINE_HEADER.size)
                self._stream, self._left_in_stream = _ENGINE_HEADER.unpack(header)
            wanted = count - len(data) if self._stream == _STDOUT else _CHUNK
            chunk = self._exactly(min(wanted, self._left_in_stream, _CHUNK))
            self._left_in_stream -= len(chunk)
            if self._stream == _STDOUT:
                data += chunk
            else:
                self._last_words = (self._last_words + chunk)[-_LAST_WORDS_BYTES:]
        return bytes(data)

    def _exactly(self, count: int) -> bytes:
        data = b""
        while len(data) < count:
            chunk = self._socket.recv(count - len(data))
            if not chunk:
                raise EOFError("it ended")
            data += chunk
        return data


def _worker_modules() -> bytes:
    modules = [(f"worker.{name}", worker_source(name)) for name in _WORKER_MODULES]
    return json.dumps([("worker", ""), *modules]).encode() + b"\n"
