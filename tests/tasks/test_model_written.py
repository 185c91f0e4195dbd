"""Correct work in a model's own way of writing scores 1 and is not flagged."""

from pathlib import Path

import pytest

from delegate52.documents.files import read_files
from delegate52.tasks.referee import Referee
from delegate52.tasks.storage import load_task

CASES = sorted(Path(__file__).parent.glob("fixtures/model-written/*/task"))


@pytest.mark.parametrize("folder", CASES, ids=lambda folder: folder.parent.name)
def test_a_round_trip(folder):
    task = load_task(folder)
    referee, [edit] = Referee(task), task.edits
    there = referee.forward(edit, task.original, read_files(folder.with_name("forward")))
    back = referee.backward(edit, read_files(folder.with_name("backward")), there.held)
    assert (there.method, there.intact, there.flag) == ("inverse", True, None)
    assert (back.intact, back.flag) == (True, None)
