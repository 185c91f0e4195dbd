"""Each way of improving a bundle by hand is caught, and named."""

import json

import pytest
from msgspec.structs import replace

import delegate52
from delegate52.leaderboard.verification import verify
from delegate52.tasks.selection import load_tasks, tasks_digest
from delegate52.tasks.storage import task_files
from tests.support.bundles import TASKS, Forgery, blob_name, checked, model_run, packed, said
from tests.support.relays import NOTES

STOCK = "spreadsheet/stock, repeat 0"
PERFECT = {"method": "exact", "score": 1.0, "intact": True, "loss": {}, "held": 1.0}


def changed_score(forgery):
    forgery.step(20)["verdict"]["score"] = 0.999


def changed_intact(forgery):
    forgery.step(20)["verdict"]["intact"] = True


def impossible_score(forgery):
    forgery.step(20)["verdict"]["score"] = 1.5


def changed_file(forgery):
    address = json.loads(forgery.blob(forgery.step(20)["output"]))["stock.csv"]
    forgery.members[blob_name(address)] = TASKS[0].original["stock.csv"]


def missing_file(forgery):
    del forgery.members[blob_name(forgery.step(20)["output"])]


def mended_output(forgery):
    forgery.step(20).update(output=forgery.step(1)["input"], verdict=PERFECT)


def restart_from_the_original(forgery):
    forgery.step(19)["input"] = forgery.step(1)["input"]


def dropped_task(forgery):
    del forgery.manifest["tasks"][0], forgery.steps[:20]
    forgery.manifest["tasks_digest"] = tasks_digest(TASKS[1:])


def dropped_relay(forgery):
    del forgery.steps[:20]
    forgery.manifest["only"] = [["spreadsheet/tools", 0]]


def dropped_repeat(forgery):
    forgery.manifest["repeats"] = 2


def dropped_steps(forgery):
    del forgery.steps[18:20]


def repeated_step(forgery):
    forgery.steps.insert(20, forgery.step(20))


def swapped_lines(forgery):
    forgery.steps[2], forgery.steps[4] = forgery.steps[4], forgery.steps[2]


def swapped_steps(forgery):
    swapped_lines(forgery)
    forgery.step(3)["number"], forgery.step(5)["number"] = 3, 5


def easier_task_under_the_true_digest(forgery):
    easier = replace(TASKS[0], distractors={})
    forgery.manifest["tasks"][0]["files"] = forgery.add_files(task_files(easier))


def other_reply(forgery):
    forgery.rewrite_transcript(4, lambda turns: turns[1].update(text=["No"]))


def no_transcript(forgery):
    del forgery.step(20)["transcript"]


def easier_prompt(forgery):
    forgery.rewrite_transcript(2, lambda turns: turns[0].update(text=["?"]))


def second_try(forgery):
    forgery.rewrite_transcript(2, lambda turns: turns.append(turns[-1]))


def hint_in_the_prompt(forgery):
    forgery.rewrite_transcript(2, lambda turns: turns[0]["text"].append("Keep the last row."))


def hint_before_the_reply(forgery):
    hint = {"role": "user", "text": ["Keep the last row."]}
    forgery.rewrite_transcript(2, lambda turns: turns.insert(1, hint))


def emptied_distractor(forgery):
    notes = {"file": forgery.add(NOTES)}
    forgery.rewrite_transcript(2, lambda turns: turns[0]["text"].remove(notes))


def changed_outcome(forgery):
    forgery.step(2)["outcome"] = "bad_output"


def changed_kind_of_edit(forgery):
    forgery.step(2)["kind"] = "mechanical"


def refund(forgery):
    forgery.step(2)["usage"]["cost"] = -5


def kind_that_is_not_replayed(forgery):
    forgery.manifest["editor"]["kind"] = "agent"


def damaged_settings(forgery):
    forgery.manifest["editor"]["settings"]["verify"] = "many"


@pytest.mark.parametrize(
    ("tamper", "named"),
    [
        (changed_score, f"{STOCK}, step 20: its score is stored as 0.999;"),
        (changed_intact, f"{STOCK}, step 20: its `intact` is stored as True"),
        (impossible_score, "line 20: damaged"),
        (changed_file, "changed since it was stored [file]"),
        (missing_file, "missing, though the run names it [file]"),
        (mended_output, f"{STOCK}, step 20: 'stock.csv' does not follow from the recorded reply"),
        (restart_from_the_original, "step 19: it did not begin from the output of step 18"),
        (dropped_task, "spreadsheet/stock: this task of custom is missing"),
        (dropped_relay, f"{STOCK}: the relay is missing"),
        (dropped_repeat, "spreadsheet/stock, repeat 1: the relay is missing"),
        (dropped_steps, f"{STOCK}: step 19 is missing"),
        (repeated_step, f"{STOCK}: step 20 is out of order"),
        (swapped_lines, f"{STOCK}: step 5 is out of order"),
        (swapped_steps, "step 3: its edit is"),
        (easier_task_under_the_true_digest, "spreadsheet/stock: differs from the official task"),
        (other_reply, f"{STOCK}, step 4: 'stock.csv' does not follow from the recorded reply"),
        (no_transcript, "step 20: it has no transcript"),
        (easier_prompt, "step 2: its prompt does not hold the edit's instruction"),
        (hint_in_the_prompt, "step 2: its prompt is not the one that the llm editor sends"),
        (hint_before_the_reply, "step 2: it holds a further message before the first reply"),
        (emptied_distractor, "step 2: its prompt does not hold the distractor 'notes.txt'"),
        (second_try, "step 2: it took 2 turns, and the budget is 1"),
        (changed_outcome, "step 2: its outcome is recorded as bad_output"),
        (changed_kind_of_edit, "step 2: its domain, family or kind is not its edit's"),
        (refund, "step 2: its tokens, cost or time are negative"),
        (kind_that_is_not_replayed, "the llm editor is not of kind agent"),
        (damaged_settings, "the editor's settings are damaged"),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_tampering_is_named(bundle, tmp_path, tamper, named):
    forgery = Forgery(bundle)
    tamper(forgery)
    result = checked(forgery.save(tmp_path))
    assert named in said(result)
    assert result.entry is None
    assert "delegate52-verify-" not in said(result)


def test_repacking_alone_changes_nothing(bundle, entry, tmp_path):
    assert checked(Forgery(bundle).save(tmp_path)).entry.summary == entry.summary


def test_an_honest_run_of_an_easier_task_is_not_the_official_one(tmp_path):
    easier = replace(TASKS[0], original={"stock.csv": b"item,count\nnut,1\nbolt,2\npin,3\n"})
    run = model_run(tmp_path / "run", tasks=[easier, TASKS[1]], round_trips=1)
    found = said(checked(packed(run)))
    assert "spreadsheet/stock: differs from the official task" in found
    assert "the suite digest is" in found
    assert "step 1: it did not begin from the original" in found


def test_claiming_another_scorer_gains_nothing(bundle, entry, tmp_path):
    forgery = Forgery(bundle)
    forgery.renew_scores()
    forgery.step(20).update(verdict=PERFECT, behaviour=1.0)
    result = checked(forgery.save(tmp_path))
    assert result.entry.summary == entry.summary
    assert result.entry.scorer_digest == entry.scorer_digest
    assert "Another scorer" in result.notes[0]


@pytest.fixture(scope="module")
def tasks():
    return load_tasks("accounting/short")


@pytest.fixture(scope="module")
def lazy(tasks, tmp_path_factory):
    run = tmp_path_factory.mktemp("lazy") / "run"
    delegate52.run("lazy", tasks, out=run, round_trips=2)
    return packed(run)


def test_a_flag_cannot_be_removed(lazy, tasks, tmp_path):
    forgery = Forgery(lazy)
    del forgery.step(1)["verdict"]["flag"]
    found = said(checked(forgery.save(tmp_path), tasks))
    assert "step 1: it is stored as not flagged, but is flagged" in found


def test_a_baseline_is_what_it_is_called(lazy, tasks, tmp_path):
    forgery = Forgery(lazy)
    forgery.manifest["editor"]["name"] = "reference"
    found = said(checked(forgery.save(tmp_path), tasks))
    assert "is not what the simulated reference editor writes" in found


def test_a_baseline_takes_no_name_from_its_submitter(lazy, tasks, tmp_path):
    forgery = Forgery(lazy)
    forgery.submission.update(model="Famous 9", vendor="Famous")
    entry = checked(forgery.save(tmp_path), tasks).entry
    assert (entry.label, entry.vendor) == ("lazy (simulated)", None)


def test_a_baseline_passed_off_as_a_model_is_never_ranked(lazy, tasks, tmp_path):
    forgery = Forgery(lazy)
    forgery.manifest["editor"].update(simulated=False, model="famous", kind="agent")
    assert "it has no transcript" in said(checked(forgery.save(tmp_path), tasks))
    forgery.manifest["editor"]["kind"] = "custom"
    entry = checked(forgery.save(tmp_path), tasks).entry
    assert "an editor that records no model's replies" in entry.apart


def test_part_of_a_built_in_suite_is_named_as_such(lazy):
    assert "this task of smoke is missing" in said(verify(lazy))
