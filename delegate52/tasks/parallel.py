"""Work on many tasks, spread over the machine's cores."""

import multiprocessing
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_WORTH_PROCESSES = 8


def on_all_cores(work: Callable[[T], R], inputs: Sequence[T]) -> Iterator[R]:
    """Results in the order of their inputs."""
    if len(inputs) < _WORTH_PROCESSES:
        yield from map(work, inputs)
        return
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    pool = ProcessPoolExecutor(min(cores or 1, len(inputs)), multiprocessing.get_context("spawn"))
    try:
        yield from pool.map(work, inputs)
    finally:
        pool.shutdown(cancel_futures=True)
