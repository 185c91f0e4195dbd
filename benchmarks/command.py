"""Runs `delegate52` as a user does, and says what that took."""

import os
import subprocess
import sys
import time
from typing import NamedTuple

from tests.support.cli import COMMAND, environment


class Took(NamedTuple):
    seconds: float
    cpu_seconds: float
    """With that of its worker processes."""
    megabytes: float
    """The peak of its largest process."""


def start(*arguments: object) -> subprocess.Popen:
    line = [*COMMAND, *map(str, arguments)]
    return subprocess.Popen(line, stdout=subprocess.DEVNULL, env=environment())


def timed(*arguments: object, statuses: tuple[int, ...] = (0,)) -> Took:
    began = time.perf_counter()
    process = start(*arguments)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - began
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in statuses:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Took(seconds, usage.ru_utime + usage.ru_stime, peak / 1e6)


def best(tries: int, *arguments: object, statuses: tuple[int, ...] = (0,)) -> Took:
    return min(timed(*arguments, statuses=statuses) for _ in range(tries))
