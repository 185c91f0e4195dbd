"""A run against a loopback model, watched from outside."""

import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.command import start
from delegate52.relay.folder import RunFolder
from delegate52.relay.records import StepRecord
from delegate52.tasks.storage import save_task
from tests.support.relays import table_task
from tests.support.server import ModelServer

REPLY_SECONDS = 5
_SAMPLE_SECONDS = 0.5


class Sample(NamedTuple):
    requests: int
    cpu_seconds: float
    """Of the main process, which does all but the scoring."""
    megabytes: float
    """Resident, in all processes, with the libraries that they share counted once."""


class Watched(NamedTuple):
    seconds: float
    samples: list[Sample]
    records: list[StepRecord]
    disk_bytes: int


def save_tables(folder: Path, count: int) -> Path:
    """Tasks whose prompts have 15,000 tokens, a quarter of them the document's. No two agree."""
    for task in range(count):
        rows = (
            f"t{task} part number {n},{100 + 7 * n},shelf {n % 5} beside the loading door\n"
            for n in range(250)
        )
        line = "Meeting {} of {}-{} moved to the larger room upstairs.\n"
        notes = {
            f"notes{k}.txt": "".join(line.format(n, task, k) for n in range(280)).encode()
            for k in range(3)
        }
        original = {"stock.csv": "".join(["item,count,place\n", *rows]).encode()}
        save_task(table_task(f"t{task}", original=original, distractors=notes), folder / f"t{task}")
    return folder


def watch_run(server: ModelServer, *arguments: object) -> Watched:
    with tempfile.TemporaryDirectory() as out:
        began, samples = time.perf_counter(), []
        run = start("run", "--out", out, "--model", "m", "--base-url", server.url, *arguments)
        main = psutil.Process(run.pid)
        while run.poll() is None:
            with suppress(psutil.NoSuchProcess):
                parts = [process.memory_info() for process in (main, *main.children())]
                shared = [getattr(part, "shared", 0) for part in parts]
                memory = sum(part.rss for part in parts) - sum(shared) + max(shared)
                samples.append(Sample(server.count, sum(main.cpu_times()[:2]), memory / 1e6))
            with suppress(subprocess.TimeoutExpired):
                run.wait(_SAMPLE_SECONDS)
        seconds = time.perf_counter() - began
        if run.returncode:
            raise subprocess.CalledProcessError(run.returncode, run.args)
        disk = sum(path.stat().st_blocks * 512 for path in Path(out).rglob("*"))
        return Watched(seconds, samples, RunFolder(out).records(), disk)
