"""The memory of a thousand relays at once, on the built-in tasks."""

import math
from itertools import count

from benchmarks.load import watch_run
from delegate52.tasks.selection import load_tasks
from delegate52.tasks.suites import suite_ids
from tests.support.server import ModelServer, blocks

RELAYS = 1_000
ROUND_TRIPS = 4
REPLY_SECONDS = 20  # long enough for every relay to have a request in flight


def measure() -> dict[str, float]:
    repeats, replies = math.ceil(RELAYS / len(suite_ids("v1"))), count()
    originals = {name for task in load_tasks("v1") for name in task.original}

    def model(request):
        own = {name: text for name, text in request.files.items() if name in originals}
        return blocks({name: f"{text}{next(replies)}\n" for name, text in own.items()})

    with ModelServer(model, delay=REPLY_SECONDS, record=False) as server:
        flags = ("--repeats", repeats, "--concurrency", 2 * RELAYS, "--round-trips", ROUND_TRIPS)
        run = watch_run(server, "--tasks", "v1", *flags)
    assert server.most_in_flight >= RELAYS
    peak = max(sample.megabytes for sample in run.samples)
    half_way = max(s.megabytes for s in run.samples if s.requests <= server.count / 2)
    return {"peak_mb": peak, "growth": 100 * (peak / half_way - 1)}
