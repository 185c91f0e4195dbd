"""`rescore` of the large run, which it leaves as it is."""

from benchmarks.command import timed
from benchmarks.large_run import large_run
from delegate52.relay.folder import RunFolder


def measure() -> dict[str, float]:
    run = large_run()
    took = timed("rescore", run)
    return {
        "seconds": took.seconds,
        "cores": took.cpu_seconds / took.seconds,
        "cpu_ms": 1000 * took.cpu_seconds / len(RunFolder(run).records()),
    }
