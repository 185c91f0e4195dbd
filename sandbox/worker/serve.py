"""Answers the host's requests, one at a time, until it hangs up.

A frame is two lengths, a JSON header and a body of bytes. A reply repeats its request's id.
"""

from __future__ import annotations

import json
import struct
import sys
from pathlib import Path
from typing import Any, Dict, Tuple

from worker.folder import WORKSPACE, delete, empty, read, sizes, write
from worker.kernel import protect_worker, traces, worker_settings
from worker.program import run

Header = Dict[str, Any]
Frame = Tuple[Header, bytes]
_LENGTHS = struct.Struct(">II")


class Worker:
    """Each public method is an operation that the host can ask for."""

    def __init__(self, scratch: list[Path]) -> None:
        self._scratch = scratch
        self._settings = worker_settings()
        self._traces = traces(scratch)

    def ping(self, request: Header, body: bytes) -> Frame:
        return {}, b""

    def sizes(self, request: Header, body: bytes) -> Frame:
        return {"sizes": _named_sizes()}, b""

    def read(self, request: Header, body: bytes) -> Frame:
        return {}, read(request["name"], request["limit"])

    def write(self, request: Header, body: bytes) -> Frame:
        """The body holds the files one after another."""
        start = 0
        for name, size in request["sizes"].items():
            write(name, body[start : start + size])
            start += size
        return {}, b""

    def delete(self, request: Header, body: bytes) -> Frame:
        delete(request["name"])
        return {}, b""

    def collect(self, request: Header, body: bytes) -> Frame:
        """As many files as fit. Deep and large ones are the likeliest to be by-products."""
        found, room = _named_sizes(), request["limit"]
        chosen: dict[str, int] = {}
        for name in sorted(found, key=lambda name: (name.count("/"), found[name])):
            if found[name] <= room and len(chosen) < request["count"]:
                chosen[name] = found[name]
                room -= found[name]
        contents = b"".join(read(name, size) for name, size in chosen.items())
        return {"sizes": chosen, "limits": ["files"] if chosen != found else []}, contents

    def run(self, request: Header, body: bytes) -> Frame:
        reply, output = run(request, body, self._scratch)
        if worker_settings() != self._settings:
            raise SystemExit("a script changed the worker's settings")
        reply["read"] = list(filter(str.isprintable, reply.get("read", ())))
        return reply, output

    def reset(self, request: Header, body: bytes) -> Frame:
        WORKSPACE.chmod(0o755)
        for folder in self._scratch:
            empty(folder)
        if traces(self._scratch) != self._traces:
            raise SystemExit("a script left something that only a new container is rid of")
        return {}, b""


def serve() -> None:
    protect_worker()
    worker = Worker([Path(name) for name in sys.argv[1:] if Path(name).is_dir()])
    while True:
        header_length, body_length = _LENGTHS.unpack(_receive(_LENGTHS.size))
        request, body = json.loads(_receive(header_length)), _receive(body_length)
        try:
            reply, body = getattr(worker, request["operation"])(request, body)
        except OSError as error:
            reply, body = {"error": error.strerror or str(error)}, b""
        header = json.dumps({**reply, "id": request["id"]}).encode()
        sys.stdout.buffer.writelines([_LENGTHS.pack(len(header), len(body)), header, body])
        sys.stdout.buffer.flush()
        del request, body  # An idle worker holds no files and no keys.


def _named_sizes() -> dict[str, int]:
    """A name that is not text cannot travel in JSON."""
    return {name: size for name, size in sizes().items() if name.isprintable()}


def _receive(count: int) -> bytes:
    data = sys.stdin.buffer.read(count)
    if len(data) < count:
        raise SystemExit
    return data
