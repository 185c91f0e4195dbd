"""The `reference` editor over all of `v1`."""

import tempfile

from benchmarks.command import timed


def measure() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as out:
        return {"seconds": timed("run", "--editor", "reference", "--out", out).seconds}
