"""The built-in tasks, and fresh ones from the same generators."""

import pytest

from delegate52.domains.registry import built_in_specs
from delegate52.metrics.detect import detect_domain
from delegate52.tasks.generation.builder import generate_task
from delegate52.tasks.generation.material import load_material
from delegate52.tasks.generation.suite import write_suite
from delegate52.tasks.selection import load_tasks
from delegate52.tasks.soundness.check import check_task
from delegate52.tasks.soundness.wording import suite_faults
from delegate52.tasks.storage import files_tokens, task_tokens
from tests.support.cli import cli, cli_json

each_domain = pytest.mark.parametrize("domain", built_in_specs())


@each_domain
def test_six_tasks_of_the_promised_size(domain):
    tasks = load_tasks(domain)
    assert len(tasks) == 6
    for task in tasks:
        assert 3_000 <= task_tokens(task) <= 5_000, task.id
        assert 8_000 <= files_tokens(task.distractors) <= 12_000, task.id
        assert list(suite_faults(task)) == []
        assert detect_domain(task.original) == domain, task.id
        shown = [*task.original.values(), *task.distractors.values()]
        assert not any(task.canary.encode() in content for content in shown)


@each_domain
def test_the_stored_task_is_what_its_seed_generates(domain):
    task = load_tasks(domain)[-1]
    assert generate_task(domain, task.id.partition("/")[2], seed=0) == task


@each_domain
def test_a_fresh_task_is_sound_and_new(domain):
    """`delegate52 tasks check v1` proves all stored ones, which takes too long for a test."""
    subject = min(load_material(domain).subjects)
    task = generate_task(domain, subject, seed=1)
    assert check_task(task).faults == []
    assert task.original != load_tasks(f"{domain}/{subject}")[0].original


def test_generate_writes_a_suite_that_lists_and_shows(tmp_path):
    options = ("--seed", 7, "--tokens", 800, "--domain", "accounting", "--out", tmp_path)
    suite = cli_json("tasks", "generate", *options)
    assert suite["not_held_out"] == []
    listed = cli_json("tasks", "list", tmp_path)
    assert {task["id"]: task["tokens"] for task in listed} == suite["tasks"]
    assert all(600 < task["tokens"] < 1000 and task["edits"] == 7 for task in listed)
    assert "chart.csv" in cli("tasks", "show", tmp_path / "accounting" / "farm").stdout
    assert "--force" in cli("tasks", "generate", *options, status=2).stderr


def test_a_short_task_that_chance_has_sorted_is_drawn_again(tmp_path):
    assert check_task(generate_task("fonteng", "book", seed=1, tokens=500)).faults
    list(write_suite(tmp_path, ["fonteng"], seed=1, tokens=500, name="book"))
    assert [check_task(task).faults for task in load_tasks(tmp_path)] == [[]]
