"""A real run of the `noisy` editor, as large as the full benchmark's: 6,720 steps or a few more."""

import math
import tempfile
from pathlib import Path

import delegate52
from delegate52.metrics.spec import scorer_digest
from delegate52.tasks.selection import load_tasks, tasks_digest

RELAYS = 336


def large_run(rate: float = 0.35, relays: int = RELAYS) -> Path:
    """Suite `v1`, repeated as often as it takes. Making it takes minutes, so it is kept in the
    temporary folder for as long as the tasks and the scorer stay the same. Do not change it.
    """
    tasks = load_tasks("v1")
    repeats = math.ceil(relays / len(tasks))
    name = f"{tasks_digest(tasks)[:8]}-{scorer_digest()[:8]}-{rate}-{repeats}"
    folder = Path(tempfile.gettempdir(), "delegate52-benchmarks", name)
    summary = delegate52.run("noisy", tasks, out=folder, repeats=repeats, rate=rate)
    if not summary.complete:
        raise RuntimeError(f"{folder}: incomplete: {summary.stopped or summary.parked}")
    return folder


if __name__ == "__main__":
    print(large_run())
