"""`tasks check` finds each sort of unsound task."""

from random import Random

import pytest
from msgspec.structs import replace

from delegate52.tasks.selection import load_tasks
from delegate52.tasks.soundness.check import check_task
from delegate52.tasks.storage import save_task
from delegate52.tasks.transforms.evidence import agreement
from tests.support.cli import cli, cli_json


@pytest.fixture(scope="module")
def task():
    return load_tasks("accounting/short")[0]


def faults(task, name, **changes):
    only = replace(task, source="", edits=(replace(task.edit(name), **changes),))
    return "\n".join(check_task(only).faults)


def test_an_inverse_that_loses_something(task):
    options = dict(task.edit("to-csv").options)
    options["columns"] = {k: v for k, v in options["columns"].items() if k != "Notes"}
    assert "the reference editor scores 0." in faults(task, "to-csv", options=options)


def test_an_edit_that_changes_nothing(task):
    options = {"changes": [{"fields": ["posting > amount"], "scale": "1"}]}
    assert "copies its input is not flagged" in faults(task, "minor-units", options=options)


def test_instructions_that_say_too_little_or_too_much(task):
    assert "does not mention 'chart.csv'" in faults(task, "account-numbers", backward="Undo it.")
    content = next(iter(task.original.values())).decode()
    assert "quote the document" in faults(task, "next-year", backward=content)
    assert "name the distractor" in faults(
        task, "next-year", forward=f"See {min(task.distractors)}"
    )


def test_the_command_names_the_fault_and_exits_with_1(task, tmp_path):
    save_task(replace(task, edits=task.edits[:3]), tmp_path)
    assert "6 to 10 edits" in cli("tasks", "check", tmp_path, status=1).stdout
    assert cli_json("tasks", "check", task.id)["sound"]


@pytest.mark.parametrize(("count", "labels"), [(12, "abc"), (20, "ab"), (60, "abcd")])
def test_guessing_rarely_beats_chance_and_a_good_judge_does(count, labels):
    rng = Random(count)
    right = [labels[at % len(labels)] for at in range(count)]
    lucky = sum(not agreement([(a, rng.choice(labels)) for a in right]) for _ in range(1000))
    assert lucky < 45
    assert agreement([(a, "a") for a in right])
    assert not agreement([(a, a if at % 6 else "a") for at, a in enumerate(right, 1)])
