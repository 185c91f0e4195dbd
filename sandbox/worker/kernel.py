"""What the worker asks of Linux: protection from scripts, and a record of what they did."""

from __future__ import annotations

import ctypes
import os
import re
import resource
import signal
import struct
from contextlib import suppress
from pathlib import Path

from worker.folder import folders, name_of, sizes

_LIBC = ctypes.CDLL(None, use_errno=True)
_PR_SET_DUMPABLE = 4
_IOPRIO_GET = {"x86_64": 252, "aarch64": 31}
_IOPRIO_WHO_PROCESS = 1
_IN_ACCESS, _IN_CLOSE_NOWRITE, _IN_ISDIR = 0x1, 0x10, 0x40000000
_EVENT = struct.Struct("iIII")
# For each limit, its counter under cgroups v2 and v1.
_COUNTERS = {
    "memory": ("oom_kill", "memory.events", "memory/memory.oom_control"),
    "processes": ("max", "pids.events", "pids/pids.events"),
}


def protect_worker() -> None:
    """Scripts run as the same user. Keep them from this process's memory and streams."""
    if os.getpid() != 1:
        raise SystemExit("the worker runs only as the first process of a container")
    _checked(_LIBC.prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0))
    # A first process gets only the signals for which it has a handler.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def worker_settings() -> object:
    """What a script can still change about this process, and later scripts would inherit."""
    limits = [getattr(resource, name) for name in dir(resource) if name.startswith("RLIMIT_")]
    # After the name come the fields from the third on: 19 is nice, 41 the scheduling policy.
    fields = Path("/proc/self/stat").read_text().rpartition(")")[2].split()
    scheduling = [os.sched_getaffinity(0), fields[16], fields[38], _io_priority()]
    return [*map(resource.getrlimit, limits), *scheduling]


def traces(scratch: list[Path]) -> object:
    """The places besides files and processes where a script can leave something."""
    shared = [table.read_text() for table in sorted(Path("/proc/sysvipc").glob("*"))]
    return [shared, [(folder.stat().st_mode, os.listxattr(folder)) for folder in scratch]]


def end_other_processes() -> None:
    with suppress(ProcessLookupError):
        os.kill(-1, signal.SIGKILL)
    with suppress(ChildProcessError):
        while True:
            os.wait()


def prefer_to_kill(pid: int) -> None:
    """When memory runs out, the kernel should end the script rather than the worker."""
    with suppress(OSError):
        Path(f"/proc/{pid}/oom_score_adj").write_text("1000")


def limit_counters() -> dict[str, int]:
    """How often each limit has been met, as far as the engine shows it."""
    counts = {}
    for limit, (key, *names) in _COUNTERS.items():
        for path in filter(Path.exists, (Path("/sys/fs/cgroup", name) for name in names)):
            found = re.search(rf"^{key} (\d+)", path.read_text(), re.MULTILINE)
            counts[limit] = int(found[1]) if found else 0
    return counts


class ReadWatch:
    """Notes which of the files now in the workspace any process opens for reading."""

    def __init__(self) -> None:
        self._present = set(sizes())
        self._unread = set(self._present)
        self._descriptor = _checked(_LIBC.inotify_init1(os.O_NONBLOCK | os.O_CLOEXEC))
        self._folders = {}
        for folder in list(folders()):
            events = _IN_ACCESS | _IN_CLOSE_NOWRITE
            watch = _LIBC.inotify_add_watch(self._descriptor, os.fsencode(folder), events)
            self._folders[watch] = folder

    def fileno(self) -> int:
        return self._descriptor

    def take_events(self) -> bool:
        """Whether there were any."""
        try:
            events = os.read(self._descriptor, 2**16)
        except BlockingIOError:
            return False
        offset = 0
        while offset < len(events):
            watch, mask, _, length = _EVENT.unpack_from(events, offset)
            offset += _EVENT.size + length
            name = os.fsdecode(events[offset - length : offset].rstrip(b"\0"))
            if name and not mask & _IN_ISDIR:
                self._unread.discard(name_of(self._folders[watch] / name))
        return True

    def finish(self) -> list[str]:
        while self.take_events():
            pass
        os.close(self._descriptor)
        return sorted(self._present - self._unread)


def _io_priority() -> object:
    call = _IOPRIO_GET.get(os.uname().machine)
    return call and _LIBC.syscall(call, _IOPRIO_WHO_PROCESS, 0)


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
