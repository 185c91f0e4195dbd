"""What users stored with a release opens, whole. The run's replies came from a script."""

import shutil
from pathlib import Path

import pytest

import delegate52
from delegate52.tasks.storage import task_digest
from tests.support.cli import cli, cli_json

STORED = Path(__file__).with_name("fixtures") / "format-1"
SCORES = pytest.approx([1, 1, 1, 0.906], abs=0.001)


def test_the_task_opens_and_is_sound():
    [task] = delegate52.load_tasks(STORED / "task")
    assert (task.id, len(task.edits), list(task.distractors)) == (
        "accounting/stored",
        7,
        ["memo.txt"],
    )
    assert task_digest(task) in (STORED / "run" / "manifest.json").read_text()
    cli("tasks", "check", STORED / "task")


def test_the_run_opens_and_scores_again(tmp_path):
    run = shutil.copytree(STORED / "run", tmp_path / "run")
    assert list(delegate52.load_run(run).steps()["score"]) == SCORES
    cli("rescore", run)
    assert list(delegate52.load_run(run).steps()["score"]) == SCORES
    cli("report", run, "--html", tmp_path / "report.html")
    assert cli_json("report", run)["complete"]


def test_the_bundle_verifies():
    assert cli_json("verify", STORED / "bundle.zip", "--tasks", STORED / "task")["verified"]


def test_the_entry_reaches_the_site(tmp_path):
    cli("leaderboard", "build", "--entries", STORED / "entries", "--out", tmp_path)
    assert "simulated-script" in (tmp_path / "entries.csv").read_text()
