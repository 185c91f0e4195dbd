"""Runs one program under its limits, and leaves none of its processes behind."""

from __future__ import annotations

import os
import select
import subprocess
import sys
import time
from pathlib import Path
from typing import IO, Any, cast

from worker.folder import WORKSPACE
from worker.kernel import ReadWatch, end_other_processes, limit_counters, prefer_to_kill

_CHUNK = 2**16
_POLL_SECONDS = 0.02
_CANNOT_RUN = 127


class Output:
    """The start and the end of what a program prints, in bounded memory."""

    def __init__(self, keep: int) -> None:
        self._keep = keep
        self.kept = bytearray()
        self.total = 0

    def add(self, chunk: bytes) -> None:
        self.total += len(chunk)
        self.kept += chunk
        del self.kept[self._keep : -self._keep]


def run(request: dict[str, Any], stdin: bytes, scratch: list[Path]) -> tuple[dict[str, Any], bytes]:
    try:
        watch = ReadWatch()
    except OSError as error:
        return {"unable": f"cannot watch the workspace with inotify: {error.strerror}"}, b""
    before, output = limit_counters(), Output(request["keep"])
    code, limit = _execute(request, stdin, output, watch)
    met = [name for name, count in limit_counters().items() if count > before[name]]
    if any(map(_is_full, scratch)):
        met.append("disk")
    reply = {
        "exit_code": code,
        "limits": [limit, *met] if limit else met,
        "printed": output.total,
        "read": watch.finish(),
    }
    return reply, bytes(output.kept)


def _execute(
    request: dict[str, Any], stdin: bytes, output: Output, watch: ReadWatch
) -> tuple[int | None, str | None]:
    try:
        process = subprocess.Popen(
            request["argv"],
            bufsize=0,
            cwd=WORKSPACE,
            env={**os.environ, **request["env"]},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
    except (OSError, ValueError) as error:
        output.add(f"cannot run {request['argv'][0]!r}: {error}\n".encode(errors="replace"))
        return _CANNOT_RUN, None
    with process:
        prefer_to_kill(process.pid)
        try:
            limit = _attend(process, memoryview(stdin), output, watch, request)
            code = process.returncode
        finally:
            end_other_processes()
        output.add(cast("IO[bytes]", process.stdout).read())
    return code, limit


def _attend(
    process: subprocess.Popen[bytes],
    unsent: memoryview,
    output: Output,
    watch: ReadWatch,
    request: dict[str, Any],
) -> str | None:
    """Feed and drain the program until it ends, or name the limit for which it must."""
    feed, drain = cast("IO[bytes]", process.stdin), cast("IO[bytes]", process.stdout)
    os.set_blocking(feed.fileno(), False)
    sources: list[Any] = [sys.stdin, watch, drain]
    deadline, pause = time.monotonic() + request["seconds"], _POLL_SECONDS
    while process.poll() is None:
        if time.monotonic() > deadline:
            return "time"
        if output.total > request["flood"]:
            return "output"
        readable, writable, _ = select.select(sources, [] if feed.closed else [feed], [], pause)
        if sys.stdin in readable:  # The host says nothing during a run, unless by hanging up.
            raise SystemExit
        watch.take_events()
        if writable:
            unsent = _feed(feed, unsent)
        if drain in readable:
            chunk = drain.read(_CHUNK)
            output.add(chunk)
            if not chunk:  # Its exit is usually a moment away.
                sources.remove(drain)
                pause = 0.001
    return None


def _feed(pipe: IO[bytes], unsent: memoryview) -> memoryview:
    try:
        unsent = unsent[pipe.write(unsent[:_CHUNK]) or 0 :]
    except BrokenPipeError:
        unsent = unsent[:0]
    if not unsent:
        pipe.close()
    return unsent


def _is_full(folder: Path) -> bool:
    space = os.statvfs(folder)
    return bool(space.f_blocks) and not (space.f_bavail and space.f_favail)
