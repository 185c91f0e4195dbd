"""`submit` and `verify` on a run of the full benchmark's size: seconds on the clock.

The run is `noisy`'s, whose every step is done again as well as scored again.
"""

import tempfile
from pathlib import Path

from benchmarks.command import timed
from benchmarks.large_run import RELAYS, large_run
from delegate52.relay.folder import RunFolder


def measure(relays: int = RELAYS) -> dict[str, float]:
    run = large_run(relays=relays)
    with tempfile.TemporaryDirectory() as scratch:
        bundle = Path(scratch, "bundle.zip")
        return {
            "bundle_steps": len(RunFolder(run).records()),
            "submit_s": timed("submit", run, "--out", bundle).seconds,
            "bundle_mb": bundle.stat().st_size / 1e6,
            "verify_s": timed("verify", bundle).seconds,
        }
