"""`submit` and `verify` on a run of the full benchmark's size: seconds on the clock.

The run is `noisy`'s, whose every step is done again as well as scored again.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.large_run import RELAYS, large_run
from delegate52.relay.folder import RunFolder


def measure(relays: int = RELAYS) -> dict[str, float]:
    run = large_run(relays=relays)
    with tempfile.TemporaryDirectory() as scratch:
        bundle = Path(scratch, "bundle.zip")
        return {
            "bundle_steps": len(RunFolder(run).records()),
            "submit_s": _seconds("submit", run, "--out", bundle),
            "bundle_mb": bundle.stat().st_size / 1e6,
            "verify_s": _seconds("verify", bundle),
        }


def _seconds(*arguments: object) -> float:
    command = [sys.executable, "-m", "delegate52", *map(str, arguments)]
    began = time.perf_counter()
    subprocess.run(command, check=True, stdout=sys.stderr)
    return time.perf_counter() - began


if __name__ == "__main__":
    for name, value in measure().items():
        print(f"{name}: {value:.1f}")
