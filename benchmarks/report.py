"""`delegate52 report` on a run of 6,720 steps, start-up included: the best of three, in seconds."""

import tempfile
from pathlib import Path

from benchmarks.command import best
from benchmarks.large_run import large_run

REPEATS = 3


def measure(run: Path | None = None) -> dict[str, float]:
    run = run or large_run()
    with tempfile.TemporaryDirectory() as scratch:
        page = Path(scratch, "report.html")
        return {
            "report_s": best(REPEATS, "report", run).seconds,
            "report_html_s": best(REPEATS, "report", run, "--html", page).seconds,
            "report_html_mb": page.stat().st_size / 1e6,
        }
