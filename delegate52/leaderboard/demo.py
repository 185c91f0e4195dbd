"""The whole benchmark in small: simulated editors, their reports and their leaderboard."""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from delegate52.agents.simulated import SIMULATED
from delegate52.analysis.html.report import write_report
from delegate52.errors import Delegate52Error, InputError
from delegate52.leaderboard.entries import Entry
from delegate52.leaderboard.official import Official, named_tasks
from delegate52.leaderboard.packing import pack
from delegate52.leaderboard.site import build_site
from delegate52.leaderboard.verification import verify
from delegate52.metrics.spec import scorer_digest
from delegate52.relay.api import run
from delegate52.relay.records import Manifest
from delegate52.relay.writer import stored_run
from delegate52.tasks.model import Task
from delegate52.tasks.selection import load_tasks
from delegate52.tasks.suites import suite_ids
from delegate52.version import __version__

DOMAINS = ("accounting", "spreadsheet", "markdown", "python", "xlsx")

_MARK = ".demo"
"""In a run folder: the demo made it, and may make it anew."""


class Demo(Struct, frozen=True):
    entries: dict[str, Entry]
    """By editor, as are the reports."""
    reports: dict[str, Path]
    leaderboard: Path


def demo_tasks() -> list[Task]:
    """The short ones, without their tests, which would want Docker."""
    ids = [id for id in suite_ids("smoke") if id.partition("/")[0] in DOMAINS]
    return [replace(task, tests={}) for task in load_tasks(*ids)]


def run_demo(out: Path, announce: Callable[[str], None]) -> Demo:
    """`announce` is told each editor's name as its turn begins."""
    if out.exists() and not out.is_dir():
        raise InputError(f"{out}: is a file, and the demo needs a folder")
    official = named_tasks(demo_tasks(), "demo")
    entries, reports = {}, {}
    for editor in SIMULATED:
        announce(editor)
        folder, reports[editor] = out / "runs" / editor, out / f"report-{editor}.html"
        _run(editor, official, folder)
        entries[editor] = _verified(folder, official)
        write_report(folder, reports[editor])
    return Demo(entries, reports, build_site(entries.values(), out / "leaderboard"))


def _run(editor: str, official: Official, folder: Path) -> None:
    """An earlier demo's run is resumed, or replaced if it was another release's."""
    if stored := stored_run(folder):
        manifest = stored.manifest
        if (
            manifest.editor.simulated
            and (folder / _MARK).exists()
            and _is_stale(manifest, official)
        ):
            shutil.rmtree(folder)
    summary = run(editor, official.tasks.values(), out=folder)
    (folder / _MARK).touch()
    if not summary.complete:
        cause = summary.stopped or "; ".join(relay.cause for relay in summary.parked)
        raise Delegate52Error(f"{folder}: the demo could not finish: {cause}")


def _is_stale(manifest: Manifest, official: Official) -> bool:
    made_by = (manifest.version, manifest.tasks_digest, manifest.scorer_digest)
    return made_by != (__version__, official.digest, scorer_digest())


def _verified(folder: Path, official: Official) -> Entry:
    with tempfile.TemporaryDirectory(prefix="delegate52-demo-") as scratch:
        bundle = Path(scratch, "bundle.zip")
        pack(folder, bundle)
        result = verify(bundle, official, sandbox=False)
    if result.entry is None:
        raise Delegate52Error(f"{folder}: does not verify: {result.problems[0]}")
    return result.entry
