"""Honest runs verify, and stand where their settings put them."""

import pytest
from msgspec.structs import replace

import delegate52
from delegate52.agents.editor import StepResult
from delegate52.errors import InputError
from delegate52.leaderboard.official import named_tasks
from delegate52.leaderboard.standing import reasons_apart
from delegate52.leaderboard.verification import verify
from delegate52.relay.folder import RunFolder
from delegate52.tasks.selection import load_tasks
from tests.support.bundles import TASKS, Forgery, checked, model_run, packed, said
from tests.support.relays import Scripted, careful_model, table_task, turned
from tests.support.server import Answer, blocks, call, echo

ONE = TASKS[:1]


def test_an_entry_holds_the_figures_of_the_runs_own_report(run, entry):
    report = delegate52.load_run(run).report()
    assert (entry.standing, entry.label, entry.vendor) == ("ranked", "Loopback (llm)", "Tests")
    assert 0.5 < entry.last.ranked.value == report["ranked"]["20"] < 0.8
    assert entry.summary.signature == report["signature"]
    assert entry.summary.usage.cost > 0
    assert entry.summary.samples[0].damage.kind == "deleted"


def test_tasks_of_no_suite_must_be_named(bundle):
    assert "name the official ones with --tasks" in said(verify(bundle))


def test_other_tasks_cannot_take_a_suites_board():
    with pytest.raises(InputError, match="built-in suite"):
        named_tasks(TASKS, "v1")


@pytest.mark.parametrize(
    ("editor", "respond", "settings", "outcomes"),
    [
        ("llm", lambda request: "I would rather not.", {}, {"bad_output": 1, "not_asked": 3}),
        ("llm", lambda request: Answer("```stock.psv\nitem|co", finish="length"), {}, None),
        ("llm", echo, {"distractors": False, "seed": 7, "repeats": 2}, None),
        (
            "llm",
            lambda request: blocks({"stock.psv": "a|b", "stock.csv": "a"}),
            {"verify": 1},
            None,
        ),
        ("patch", careful_model, {}, None),
    ],
    ids=["no files", "cut off", "copies", "repairs", "patch"],
)
def test_a_messy_run_verifies(tmp_path, editor, respond, settings, outcomes):
    run = model_run(tmp_path / "run", respond, editor, ONE, round_trips=2, **settings)
    result = checked(packed(run), ONE)
    assert said(result) == ""
    assert result.entry.standing == "apart"
    assert result.entry.summary.outcomes == (
        outcomes or delegate52.load_run(run).report()["outcomes"]
    )
    if "verify" in settings:
        forgery = Forgery(packed(run))
        forgery.manifest["editor"]["settings"]["verify"] = 0
        assert "it records repairs" in said(checked(forgery.save(tmp_path), ONE))


def test_office_files_follow_from_their_text(tmp_path):
    tasks = load_tasks("xlsx/short")
    run = model_run(tmp_path / "run", echo, tasks=tasks, round_trips=1)
    assert said(checked(packed(run), tasks)) == ""


@pytest.mark.parametrize(
    ("changes", "editor_changes", "setting", "reason"),
    [
        ({"seed": 3}, {}, {}, "seed 3"),
        ({"round_trips": 2}, {}, {}, "2 of 10 round trips"),
        ({"round_trips": 50}, {}, {}, "50 round trips"),
        ({"distractors": False}, {}, {}, "no distractors"),
        ({}, {"open_network": True}, {}, "open network"),
        ({}, {"digest": "other"}, {}, "its own prompts, tools or budgets"),
        ({}, {}, {"verify": 2}, "repairs after each step (--verify)"),
        ({}, {}, {"gate": "always-allow"}, "an approval gate"),
        ({}, {}, {"image": "mine"}, "its own sandbox image"),
        ({}, {}, {"ask_confidence": True}, "asked for its confidence"),
        ({}, {}, {"extra_body": {"top_p": 1, "system": "?"}}, "`system` added to each request"),
        ({}, {}, {"hints": True}, "the setting hints"),
    ],
)
def test_unofficial_settings_are_listed_apart(run, changes, editor_changes, setting, reason):
    manifest = RunFolder(run).manifest
    editor = replace(manifest.editor, settings=manifest.editor.settings | setting, **editor_changes)
    assert reasons_apart(manifest) == []
    assert reasons_apart(replace(manifest, editor=editor, **changes)) == [reason]


@pytest.mark.docker
def test_an_agent_verifies_within_its_budgets(tmp_path):
    def agent(request):
        old, new = ("csv", "psv") if "use bars" in request.prompt else ("psv", "csv")
        code = f"import os; os.rename('stock.{old}', 'stock.{new}')"
        return Answer(calls=[call("run_python", code=code), call("finish", summary="Done")])

    bundle = packed(model_run(tmp_path / "run", agent, "agent", ONE, round_trips=1))
    entry = checked(bundle, ONE).entry
    assert entry.apart == ("1 of 10 round trips",)
    assert entry.sandbox_image.startswith("sha256:")

    forgery = Forgery(bundle)
    forgery.step(1)["usage"]["calls"] = 26
    forgery.step(2)["usage"]["input_tokens"] = 2_000_000
    forgery.manifest["editor"]["settings"]["seconds"] = 3_000
    assert "the budget of seconds is 3000" in said(checked(forgery.save(tmp_path), ONE))
    forgery.manifest["editor"]["settings"]["seconds"] = 30
    found = said(checked(forgery.save(tmp_path), ONE))
    assert "step 1: it took 26 turns, and the budget is 25" in found
    assert "step 2: it read 2,000,000 tokens" in found


@pytest.mark.docker
def test_an_agent_that_ran_no_python_is_held_to_its_tool_calls(tmp_path):
    def agent(request):
        old, new = ("csv", "psv") if "use bars" in request.prompt else ("psv", "csv")
        calls = [
            call("write_file", path=f"./stock.{new}", content="a,b\n1,2\n"),
            call("replace_in_file", path=f"stock.{new}", old="1,2", new="3,4"),
            call("replace_in_file", path=f"stock.{new}", old="absent", new="5"),
            call("write_file", path="../outside", content="refused"),
            call("delete_file", path=f"stock.{old}"),
        ]
        return Answer(calls=[*calls, call("finish", summary="Done")])

    bundle = packed(model_run(tmp_path / "run", agent, "agent", ONE, round_trips=1))
    assert said(checked(bundle, ONE)) == ""
    forgery = Forgery(bundle)
    forgery.step(2)["output"] = forgery.step(1)["input"]
    found = said(checked(forgery.save(tmp_path), ONE))
    assert "step 2: 'stock.csv' does not follow from the recorded reply" in found


def test_a_run_cannot_claim_distractors_or_hide_a_setting(tmp_path):
    tasks = [replace(ONE[0], distractors={"memo.txt": b"Unrelated.\n"})]
    run = model_run(tmp_path / "run", tasks=tasks, round_trips=1, distractors=False)
    forgery = Forgery(packed(run))
    forgery.manifest["distractors"] = True
    forgery.step(2)["details"] = {"confidence": 0.9}
    found = said(checked(forgery.save(tmp_path), tasks))
    assert "step 1: its prompt does not hold the distractor 'memo.txt'" in found
    assert "step 2: it records a stated confidence, which the run's settings do not" in found


TESTS = b"""
import unittest

class Stock(unittest.TestCase):
    def test_header(self):
        self.assertIn("item,count", open("stock.csv").read())

    def test_last_row(self):
        self.assertIn("part 29", open("stock.csv").read())
"""


@pytest.mark.docker
def test_scores_by_behaviour_are_tested_again_or_marked_unverified(tmp_path):
    def loses_a_row(step):
        files = {n: c.replace(b"part 29", b"part") for n, c in turned(step.files).items()}
        return StepResult(files=files)

    tasks = [table_task(tests={"test_stock.py": TESTS}, scored_by="behaviour")]
    delegate52.run(Scripted(loses_a_row), tasks, out=tmp_path / "run", round_trips=1)
    bundle = packed(tmp_path / "run")
    entry = checked(bundle, tasks).entry
    assert (entry.last.raw.value, entry.unverified) == (0.5, ())

    forgery = Forgery(bundle)
    forgery.step(2)["behaviour"] = 1.0
    forgery.step(2)["verdict"].update(score=1.0, intact=True, loss={})
    forged = forgery.save(tmp_path)
    assert "step 2: its score is stored as 1.0; the tests give 0.5" in said(checked(forged, tasks))
    untested = checked(forged, tasks, sandbox=False).entry
    assert untested.unverified == ("spreadsheet/stock",)
    assert any(reason.startswith("unverified") for reason in untested.apart)
