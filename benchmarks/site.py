"""`leaderboard build` of 100 entries, each with every domain: seconds on the clock.

The entries are copies of one simulated run under made-up names, and are thrown away.
"""

import hashlib
import tempfile
from pathlib import Path

from msgspec.structs import replace

from benchmarks.command import timed
from benchmarks.large_run import large_run
from delegate52.analysis.summarising import summarise
from delegate52.domains.registry import domain_names
from delegate52.leaderboard.bundle import Submission
from delegate52.leaderboard.entries import Entry, make_entry, save_entry
from delegate52.relay.folder import RunFolder

ENTRIES = 100


def measure() -> dict[str, float]:
    folder = RunFolder(large_run())
    submission = Submission(model="copy", date=folder.manifest.updated.date())
    entry = make_entry(submission, folder.manifest, summarise(folder), board="v1", sha256="")
    with tempfile.TemporaryDirectory() as scratch:
        entries, site = Path(scratch, "entries"), Path(scratch, "site")
        saved = [save_entry(_copy(entry, number), entries) for number in range(ENTRIES)]
        build = ["leaderboard", "build", "--entries", str(entries), "--out", str(site)]
        return {
            "site_s": timed(*build).seconds,
            "entry_kb": saved[0].stat().st_size / 1e3,
            "front_page_kb": (site / "index.html").stat().st_size / 1e3,
        }


def _copy(entry: Entry, number: int) -> Entry:
    """Passed off as ranked, since those entries take the most drawing."""
    summary, parts = entry.summary, entry.summary.domains
    summary = replace(
        summary,
        simulated=False,
        editor=("llm", "agent")[number % 2],
        usage=replace(summary.usage, cost=10.0 * (number + 1)),
        domains=tuple(
            replace(parts[index % len(parts)], domain=name)
            for index, name in enumerate(domain_names())
        ),
    )
    bundle = hashlib.sha256(str(number).encode()).hexdigest()
    return replace(entry, model=f"copy {number // 2}", bundle=bundle, summary=summary)
