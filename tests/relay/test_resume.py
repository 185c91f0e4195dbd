"""A run folder under resumption, extension, a second writer and a failing disk."""

import json
import random
import resource
import shutil
import subprocess
import sys
from contextlib import suppress

import pytest
from msgspec.structs import replace

import delegate52
from delegate52.agents.editor import StepResult, Usage
from delegate52.errors import InputError
from delegate52.relay.durable import append_log, mend_log, read_log
from delegate52.relay.folder import RunFolder
from delegate52.relay.plan import with_image
from delegate52.relay.summary import summarise
from delegate52.relay.writer import writing
from tests.support.cli import COMMAND, cli, environment
from tests.support.relays import Scripted, everything_in, records, saved_tasks, table_task, turned

A, B = table_task("a"), table_task("b")


def run(out, editor=None, tasks=(A, B), **settings):
    return delegate52.run(editor or Scripted(), tasks, out=out, **{"round_trips": 2} | settings)


def substance(folder):
    return [(r.relay, r.number, r.edit, r.input, r.output, r.verdict) for r in records(folder)]


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("finished")
    run(folder, model="first", temperature=0.5, repeats=2)
    return folder


def test_with_nothing_left_to_do_nothing_is_called_or_written(finished):
    before, editor = everything_in(finished), Scripted()
    summary = run(
        finished, editor, [B, A], model="first", temperature=0.5, repeats=2, concurrency=1
    )
    assert (summary.complete, editor.steps) == (True, [])
    assert everything_in(finished) == before


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"model": "second"}, 'model is "first" there and "second" here'),
        ({"seed": 7}, "seed is 0 there and 7 here"),
        ({"distractors": False}, "distractors is true there and false here"),
        ({"verify": 1}, "verify is not set there and 1 here"),
        ({"temperature": 0.7}, "temperature is 0.5 there and 0.7 here"),
        ({"editor": "llm"}, 'editor is "scripted" there and "llm" here'),
        ({"round_trips": 1}, "round_trips is 2 there and 1 here"),
        ({"repeats": 1}, "repeats is 2 there and 1 here"),
        ({"tasks": [A]}, "tasks left out here: spreadsheet/b"),
        ({"tasks": [A, replace(B, distractors={})]}, "tasks changed since: spreadsheet/b"),
    ],
)
def test_other_settings_are_refused_by_name(finished, change, named):
    before = everything_in(finished)
    with pytest.raises(InputError, match=named):
        run(finished, **{"model": "first", "temperature": 0.5, "repeats": 2} | change)
    assert everything_in(finished) == before


def test_an_extended_run_is_the_run_that_was_planned_so(tmp_path):
    run(tmp_path / "grown", tasks=[B], round_trips=1)
    editor = Scripted()
    run(tmp_path / "grown", editor, repeats=2)
    run(tmp_path / "whole", repeats=2)
    assert len(editor.steps) == 14
    assert substance(tmp_path / "grown") == substance(tmp_path / "whole")
    grown, whole = (RunFolder(tmp_path / name).manifest for name in ("grown", "whole"))
    assert grown.tasks_digest == whole.tasks_digest


def test_settings_are_free_until_a_step_is_recorded(tmp_path):
    assert run(tmp_path, Scripted(lambda step: 1 / 0), model="mistyped").steps == 0
    assert run(tmp_path, model="right").model == "right"


def test_a_rebuilt_image_is_recorded_but_a_changed_one_of_the_users_is_refused(finished):
    manifest = with_image(RunFolder(finished).manifest, "sha256:old")
    assert with_image(manifest, "sha256:new").earlier_images == ("sha256:old",)
    own = replace(manifest, editor=replace(manifest.editor, settings={"image": "vendor:latest"}))
    with pytest.raises(InputError, match="vendor:latest was sha256:old"):
        with_image(own, "sha256:new")


def test_a_torn_last_record_costs_that_step_alone(tmp_path):
    run(tmp_path, tasks=[A])
    whole, log = substance(tmp_path), tmp_path / "steps.jsonl"
    log.write_bytes(log.read_bytes()[:-40])
    assert len(records(tmp_path)) == 3
    editor = Scripted()
    run(tmp_path, editor, [A])
    assert [step.number for step in editor.steps] == [4]
    assert substance(tmp_path) == whole


def test_a_step_is_on_the_disk_before_the_next_begins(tmp_path):
    def check_the_folder(step):
        folder = RunFolder(tmp_path)
        kept = folder.unjudged({relay: [] for relay in folder.manifest.relays()})
        assert [record.number for record in kept] == list(range(1, step.number))
        assert not kept or folder.files(kept[-1].output) == step.files

    assert run(tmp_path, Scripted(check_the_folder), [A]).complete
    assert not (tmp_path / "unjudged.jsonl").exists()


def test_steps_that_a_kill_left_unjudged_are_not_paid_for_again(tmp_path):
    def paid(step):
        return StepResult(files=turned(step.files), usage=Usage(calls=1, cost=0.25))

    run(tmp_path, Scripted(paid), [A])
    whole, log = substance(tmp_path), tmp_path / "steps.jsonl"
    lines = log.read_text().splitlines(keepends=True)
    unjudged = [json.dumps({**json.loads(line), "verdict": None}) + "\n" for line in lines[:3]]
    (tmp_path / "unjudged.jsonl").write_text("".join(unjudged) + lines[3][:50])
    log.write_text(lines[0])
    assert summarise(tmp_path).usage.cost == 0.75

    editor = Scripted(paid)
    assert run(tmp_path, editor, [A]).usage.cost == 1
    assert [step.number for step in editor.steps] == [4]
    assert substance(tmp_path) == whole


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps a journal")
def test_blobs_that_a_power_cut_lost_come_back_from_the_journal(tmp_path):
    def cut_the_power(step):
        if step.number == 4:
            shutil.copytree(tmp_path / "whole", tmp_path / "cut", copy_function=copy_if_there)

    def copy_if_there(source, target):
        with suppress(FileNotFoundError):  # the last verdict is being written meanwhile
            shutil.copy(source, target)

    run(tmp_path / "whole", Scripted(cut_the_power), [A])
    for at, blob in enumerate(sorted(everything_in(tmp_path / "cut" / "blobs"))):
        blob.unlink() if at % 2 else blob.write_bytes(b"")
    with (tmp_path / "cut" / "blobs.journal").open("ab") as journal:
        journal.write((90).to_bytes(8) + b"torn")

    editor = Scripted()
    run(tmp_path / "cut", editor, [A])
    assert [step.number for step in editor.steps] == [4]
    assert substance(tmp_path / "cut") == substance(tmp_path / "whole")
    assert RunFolder(tmp_path / "cut").task(A.id) == A
    assert not list(tmp_path.glob("*/blobs.journal"))


def test_a_log_cut_at_any_byte_keeps_its_whole_entries(tmp_path):
    log, entries = tmp_path / "log", [{"n": n, "text": "é\n" * n} for n in range(4)]
    append_log(log, entries)
    content, rng = log.read_bytes(), random.Random(0)
    for cut in range(len(content) + 1):
        log.write_bytes(content[:cut] + b"\0" * rng.choice([0, 9]))
        kept = read_log(log, dict)
        assert kept == entries[: len(kept)]
        assert len(kept) >= content[:cut].count(b"\n")
        mend_log(log)
        append_log(log, [{"n": "next"}])
        assert read_log(log, dict) == [*kept, {"n": "next"}]


def test_a_disk_that_takes_no_more_stops_the_run_resumably(tmp_path):
    tasks = saved_tasks(tmp_path / "tasks", "a", "b")
    arguments = ["run", "--editor", "lazy", "--tasks", tasks, "--out", tmp_path / "run"]
    done = subprocess.run(
        [*COMMAND, *arguments],
        capture_output=True,
        text=True,
        env=environment({"PYTHONDONTWRITEBYTECODE": "1"}),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (6_000, 6_000)),
    )
    assert done.returncode == 1
    assert "Stopped: " in done.stderr and ".jsonl: cannot be written" in done.stderr
    assert 0 < len(records(tmp_path / "run")) < 40
    assert "complete, 40 of 40" in cli(*arguments).stdout


def test_a_second_writer_is_refused(finished):
    with writing(finished):
        assert "another process is writing" in cli("rescore", finished, status=2).stderr
        with pytest.raises(InputError, match="another process is writing"):
            run(finished)


def test_a_folder_in_other_use_is_left_alone(tmp_path):
    (tmp_path / "thesis.docx").write_text("mine")
    with pytest.raises(InputError, match=r"holds thesis\.docx and no run"):
        run(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.docx"]


def test_a_newer_format_is_refused(tmp_path):
    (tmp_path / "manifest.json").write_text(json.dumps({"format": 2, "editor": "in a new shape"}))
    with pytest.raises(InputError, match=r"has format 2.*upgrade"):
        RunFolder(tmp_path)


def test_damage_to_the_folder_is_named(tmp_path):
    run(tmp_path, tasks=[A])
    folder, log = RunFolder(tmp_path), tmp_path / "steps.jsonl"
    stored = {path.name for path in everything_in(tmp_path / "blobs")}
    assert folder.addresses(folder.records()) == stored
    output = folder.records()[0].output
    folder.blobs.path(output).write_text("{}")
    with pytest.raises(InputError, match="changed since it was stored"):
        folder.files(output)
    first, second, *rest = log.read_bytes().splitlines(keepends=True)
    log.write_bytes(b"".join([first, *rest]))
    with pytest.raises(InputError, match="step 3 of spreadsheet/a, repeat 0 is out of place"):
        folder.relays()
    log.write_bytes(b"".join([first, second[20:], *rest]))
    with pytest.raises(InputError, match=r"steps\.jsonl, line 2: damaged"):
        folder.records()
