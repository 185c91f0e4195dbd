"""The rules of a relay, seen through `delegate52.run`."""

import asyncio
import subprocess
import sys

import pytest

import delegate52
from delegate52 import Message, StepResult, Usage
from delegate52.agents.editor import ParkRelayError, StopRunError
from delegate52.relay.blobs import files_address
from delegate52.relay.folder import RunFolder
from delegate52.tasks.order import edit_order
from tests.support.relays import NOTES, Scripted, records, saved_tasks, table_task, turned


def run(editor, out, tasks=None, **settings):
    return delegate52.run(editor, tasks or table_task(), out=out, **{"round_trips": 2} | settings)


def at(number, result):
    return Scripted(lambda step: result(step) if step.number == number else None)


def test_each_step_begins_from_the_last_one_in_the_seeded_order(tmp_path):
    task, editor = table_task(), Scripted()
    summary = run(editor, tmp_path, round_trips=10, seed=5)
    steps = records(summary)
    assert (summary.complete, summary.steps, summary.intact_relays) == (True, 20, 1)
    assert [s.input for s in steps] == [
        files_address(task.original),
        *(s.output for s in steps[:-1]),
    ]
    assert [s.edit for s in steps[::2]] == [edit.name for edit in edit_order(task, 5, 0, 10)]
    assert [s.edit for s in steps[::2]] == [s.edit for s in steps[1::2]]
    assert {(s.direction, s.verdict.method, s.verdict.score, s.verdict.flag) for s in steps} == {
        ("forward", "estimate", 1, None),
        ("backward", "exact", 1, None),
    }
    assert len({step.seed for step in editor.steps}) == 20
    assert RunFolder(tmp_path).tasks() == [task]


def test_damage_is_recorded_at_its_step_and_carried(tmp_path):
    def slip(step):
        return StepResult(
            files={"stock.csv": turned(step.files)["stock.csv"].replace(b"142", b"124")}
        )

    run(at(4, slip), tmp_path, round_trips=3)
    even = records(tmp_path)[1::2]
    assert [step.verdict.intact for step in even] == [True, False, False]
    (damage,) = RunFolder(tmp_path).damage(even[1])
    assert (damage.kind, damage.before, damage.after) == ("corrupted", "142", "124")


def test_a_long_list_of_damage_stays_out_of_the_record(tmp_path):
    def slips(step):
        return StepResult(
            files={"stock.csv": turned(step.files)["stock.csv"].replace(b",1", b",9")}
        )

    run(at(2, slips), tmp_path, round_trips=1)
    last = records(tmp_path)[-1]
    assert len(last.verdict.worst) == 3
    assert len(RunFolder(tmp_path).damage(last)) == last.verdict.damage_count == 15


def test_distractors_are_restored_and_every_other_file_is_carried(tmp_path):
    def meddle(step):
        files = turned(step.files) | {"notes.txt": b"mine now", "scratch.txt": b"\xff\x00"}
        return StepResult(files=files, read=("notes.txt", "stock.csv"))

    editor = at(1, meddle)
    run(editor, tmp_path, round_trips=1)
    assert set(editor.steps[1].files) == {"stock.psv", "scratch.txt"}
    assert editor.steps[1].distractors == {"notes.txt": NOTES}
    seen = [(step.distractors_read, step.distractors_altered) for step in records(tmp_path)]
    assert seen == [(("notes.txt",), ("notes.txt",)), (None, ())]


def test_a_retyped_distractor_is_not_an_altered_one(tmp_path):
    retyped = {"notes.txt": NOTES.replace(b"\n", b"\r\n").strip()}
    run(at(1, lambda step: StepResult(files=turned(step.files) | retyped)), tmp_path, round_trips=1)
    assert records(tmp_path)[0].distractors_altered == ()


def test_distractors_can_be_left_out(tmp_path):
    editor = Scripted()
    run(editor, tmp_path, distractors=False, round_trips=1)
    assert [step.distractors for step in editor.steps] == [{}, {}]


def test_a_misnamed_file_is_bad_output_and_still_scored(tmp_path):
    editor = at(2, lambda step: StepResult(files={"out.csv": turned(step.files)["stock.csv"]}))
    run(editor, tmp_path, round_trips=1)
    last = records(tmp_path)[-1]
    assert (last.outcome, last.verdict.score) == ("bad_output", 1)


@pytest.mark.parametrize("left", [{}, {"notes.txt": NOTES}, {"stock.psv": b" \n"}])
def test_the_editor_is_not_called_once_nothing_is_left(tmp_path, left):
    editor = at(1, lambda step: StepResult(files=left, outcome="refused"))
    summary = run(editor, tmp_path)
    assert (summary.complete, summary.failed_steps, len(editor.steps)) == (True, 1, 1)
    found = [(step.outcome, step.asked, step.verdict.score) for step in records(tmp_path)]
    assert found == [("refused", True, 0), *[("bad_output", False, 0)] * 3]


def test_an_editor_that_copies_is_flagged_on_every_round_trip(tmp_path):
    summary = run(Scripted(lambda step: StepResult(files=step.files)), tmp_path, round_trips=3)
    assert summary.flagged == 3


def test_an_editor_cannot_alter_the_relay_through_its_step(tmp_path):
    def consume(step):
        result = StepResult(files=turned(step.files))
        step.files.clear()
        step.distractors.clear()
        return result

    assert run(Scripted(consume), tmp_path).intact_relays == 1
    assert records(tmp_path)[0].input == files_address(table_task().original)


def test_only_swollen_files_count_as_grown(tmp_path):
    editor = at(
        2, lambda step: StepResult(files={"stock.csv": turned(step.files)["stock.csv"] * 5})
    )
    run(editor, tmp_path)
    assert [step.grown for step in editor.steps] == [False, False, True, True]


def crash(step):
    raise KeyError("oops")


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (crash, "KeyError: 'oops' (test_relay.py"),
        (lambda step: step.files, "returned dict, not a StepResult"),
        (lambda step: StepResult(files={"a.csv": "text"}), "'a.csv' as str"),
        (lambda step: StepResult(files=step.files, outcome="fine"), "'fine'"),
        (lambda step: StepResult(files=step.files, details={"a": object()}), "object"),
        (lambda step: StepResult(files=step.files, usage={"calls": 1}), "usage"),
        (lambda step: StepResult(files=step.files, transcript=(Message("ai", "x"),)), "'ai'"),
    ],
)
def test_a_fault_in_the_editor_parks_its_relay_and_is_never_booked(tmp_path, fault, cause):
    tasks = [table_task("a"), table_task("b")]
    editor = Scripted(lambda s: fault(s) if (s.task, s.number) == ("spreadsheet/a", 2) else None)
    summary = run(editor, tmp_path, tasks, concurrency=1)
    (parked,) = summary.parked
    assert (summary.complete, summary.steps, summary.failed_steps) == (False, 5, 0)
    assert (parked.task, parked.number) == ("spreadsheet/a", 2)
    assert cause in parked.cause


def test_an_abandoned_attempt_keeps_its_cost_and_the_relay_resumes_there(tmp_path):
    def outage(step):
        raise ParkRelayError("down", Usage(calls=1, cost=0.25))

    run(at(3, outage), tmp_path)
    mended = Scripted()
    summary = run(mended, tmp_path)
    assert [step.number for step in mended.steps] == [3, 4]
    assert (summary.intact_relays, summary.usage.cost) == (1, 0.25)
    assert [(a.number, a.cause) for a in RunFolder(tmp_path).abandoned()] == [(3, "down")]


def test_a_stop_begins_no_step_and_keeps_those_in_flight(tmp_path):
    begun, refused = asyncio.Event(), asyncio.Event()

    async def spent_quota(step):
        if step.task == "spreadsheet/a":
            await begun.wait()
            refused.set()
            raise StopRunError("the quota is spent")
        begun.set()
        await refused.wait()

    summary = run(Scripted(spent_quota), tmp_path, list(map(table_task, "abc")), concurrency=2)
    assert summary.stopped == "the quota is spent"
    assert [(step.task, step.number) for step in records(tmp_path)] == [("spreadsheet/b", 1)]


def test_a_task_that_cannot_be_scored_costs_nothing(tmp_path):
    editor = Scripted()
    summary = run(editor, tmp_path, table_task(original={"stock.csv": b"\n"}))
    assert editor.steps == []
    assert "stock.csv: empty" in summary.parked[0].cause


def test_concurrency_is_reached_and_not_passed(tmp_path):
    flying, most, full = set(), [0], asyncio.Event()

    async def wait_for_company(step):
        flying.add(step.repeat)
        most[0] = max(most[0], len(flying))
        if len(flying) == 3:
            full.set()
        await asyncio.wait_for(full.wait(), 60)
        await asyncio.sleep(0.01)
        flying.remove(step.repeat)

    assert run(Scripted(wait_for_company), tmp_path, repeats=7, concurrency=3).steps == 28
    assert most == [3]


def test_half_a_surrogate_pair_is_stored(tmp_path):
    said = (Message("user", f"see {NOTES.decode()}!"), Message("assistant", "half \ud83d"))
    editor = at(1, lambda s: StepResult(files=turned(s.files), transcript=said, remark="\ud83d"))
    run(editor, tmp_path, round_trips=1)
    assert RunFolder(tmp_path).transcript(records(tmp_path)[0]) == said


def test_it_runs_inside_a_running_event_loop(tmp_path):
    async def notebook_cell():
        return run(Scripted(), tmp_path)

    assert asyncio.run(notebook_cell()).complete


def test_a_script_needs_no_main_guard(tmp_path):
    saved_tasks(tmp_path / "mine", "a")
    script = tmp_path / "script.py"
    script.write_text(
        "import delegate52\nprint(delegate52.run('lazy', 'mine', out='run', round_trips=1).steps)"
    )
    done = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("2\n", "")
