"""What the harness adds to a model's own time."""

import tempfile
from itertools import count
from pathlib import Path

from benchmarks.load import REPLY_SECONDS, Watched, save_tables, watch_run
from tests.support.relays import turned
from tests.support.server import ModelServer, blocks

RELAYS = 256
ROUND_TRIPS = 10


def measure() -> dict[str, float]:
    slips = count(10)

    def model(request):
        ((name, content),) = turned(request.files).items()
        return blocks({name: content.replace(b"shelf 1 ", b"shelf %d " % next(slips), 1)})

    with (
        tempfile.TemporaryDirectory() as scratch,
        ModelServer(model, delay=REPLY_SECONDS, record=False) as server,
    ):
        tasks = save_tables(Path(scratch), RELAYS)
        flags = ("--tasks", tasks, "--concurrency", RELAYS, "--round-trips", ROUND_TRIPS)
        run = watch_run(server, *flags)
    assert len({record.output for record in run.records}) == len(run.records)
    return overhead(run)


def overhead(run: Watched) -> dict[str, float]:
    steps = len(run.records)
    at_start = max(sample.cpu_seconds for sample in run.samples if not sample.requests)
    return {
        "over_ideal": 100 * (run.seconds / (2 * ROUND_TRIPS * REPLY_SECONDS) - 1),
        "cpu_ms": 1000 * (run.samples[-1].cpu_seconds - at_start) / steps,
        "disk_kb": run.disk_bytes / steps / 1e3,
    }
