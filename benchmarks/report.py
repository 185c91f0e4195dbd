"""`delegate52 report` on a run of 6,720 steps, start-up included: the best of three, in seconds."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.large_run import large_run
from delegate52.relay.folder import RunFolder

REPEATS = 3


def measure(run: Path | None = None) -> dict[str, float]:
    run = run or large_run()
    with tempfile.TemporaryDirectory() as scratch:
        page = Path(scratch, "report.html")
        return {
            "report_steps": len(RunFolder(run).records()),
            "report_s": min(_seconds(run) for _ in range(REPEATS)),
            "report_html_s": min(_seconds(run, "--html", page) for _ in range(REPEATS)),
            "report_html_mb": page.stat().st_size / 1e6,
        }


def _seconds(*arguments: str | Path) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "delegate52", "report", *map(str, arguments)]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    for name, value in measure(*map(Path, sys.argv[1:2])).items():
        print(f"{name}: {value:.2f}")
