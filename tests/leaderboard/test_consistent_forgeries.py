"""Bundles whose addresses and scores were all made to fit the change."""

import json

import pytest

from delegate52.agents.definition import built_in_definitions, load_definition
from tests.support.bundles import TASKS, Forgery, checked, model_run, packed, said
from tests.support.relays import turned
from tests.support.server import Answer, blocks, call

ONE = TASKS[:1]
TABLE = ONE[0].original["stock.csv"].decode()


def forgery_of(folder, respond, editor, round_trips=1, **settings):
    run = model_run(folder, respond, editor, ONE, round_trips=round_trips, **settings)
    return Forgery(packed(run))


def found_in(forgery, tmp_path):
    forgery.renew_scores()
    return said(checked(forgery.save(tmp_path), ONE))


def rewriting(lost_rows):
    """A model for `llm` and `patch`, which loses so many rows on the way back."""

    def respond(request):
        ((name, content),) = turned(request.files).items()
        rows = content.splitlines(keepends=True)
        kept = rows[: len(rows) - lost_rows] if name == "stock.csv" else rows
        (old,) = request.files.keys() - {"notes.txt"}
        return f"{blocks({name: b''.join(kept)})}\n\nDELETE {old}"

    return respond


def typing(last_table, script=None):
    """An agent that types its files out, perhaps after a script."""

    def respond(request):
        old, new = ("csv", "psv") if "use bars" in request.prompt else ("psv", "csv")
        content = last_table if new == "csv" else turned({"stock.csv": TABLE})["stock.psv"].decode()
        calls = [call("run_python", code=script)] if script else []
        calls += [
            call("write_file", path=f"stock.{new}", content=content),
            call("delete_file", path=f"stock.{old}"),
            call("finish", summary="Done"),
        ]
        return Answer(calls=calls)

    return respond


@pytest.mark.parametrize(
    ("editor", "careless", "careful"),
    [
        ("llm", rewriting(5), rewriting(0)),
        ("patch", rewriting(5), rewriting(0)),
        pytest.param("agent", typing(TABLE[:200]), typing(TABLE), marks=pytest.mark.docker),
    ],
    ids=["llm", "patch", "agent"],
)
def test_the_end_of_a_better_run_cannot_be_grafted_on(tmp_path, editor, careless, careful):
    forgery = forgery_of(tmp_path / "careless", careless, editor, round_trips=2)
    better = forgery_of(tmp_path / "careful", careful, editor, round_trips=2)
    forgery.members |= better.members
    forgery.steps[2:] = better.steps[2:]
    forgery.step(3)["input"] = forgery.step(2)["output"]
    found = found_in(forgery, tmp_path)
    assert "step 3: its prompt does not hold 'stock.csv' as the step received it" in found


@pytest.mark.parametrize(
    ("editor", "prompt", "named"),
    [
        ("llm", "task", "its prompt is not the one that the llm editor sends"),
        ("patch", "system", "its system prompt is not that of the patch editor"),
    ],
)
def test_ones_own_prompts_cannot_pass_for_the_official_ones(tmp_path, editor, prompt, named):
    official = load_definition(built_in_definitions()[editor])
    own = tmp_path / "own.toml"
    text = json.dumps(f"Count the rows twice. {official.prompts[prompt]}")
    own.write_text(f'extends = "{editor}"\n[prompts]\n{prompt} = {text}\n')
    forgery = forgery_of(tmp_path / "run", rewriting(0), str(own))
    forgery.manifest["editor"].update(name=editor, digest=official.digest)
    assert f"step 1: {named}" in found_in(forgery, tmp_path)


@pytest.mark.docker
def test_a_script_does_not_free_an_agent_from_its_other_calls_or_its_budget(tmp_path):
    forgery = forgery_of(tmp_path / "run", typing(TABLE[:200], script="print(1)"), "agent")
    assert found_in(forgery, tmp_path) == ""

    def lengthen(turns):
        long_file = {"role": "tool", "text": [TABLE * 300]}
        reading = {"role": "assistant", "tool_calls": [call("read_file", path="stock.csv")]}
        turns[2:2] = [reading, long_file] * 8

    forgery.rewrite_transcript(1, lengthen)
    forgery.step(2)["output"] = forgery.step(1)["input"]
    found = found_in(forgery, tmp_path)
    assert "step 1: its transcript goes on well past the budget of 500,000 tokens" in found
    assert "step 2: 'stock.csv' does not follow from the recorded reply" in found
