import json

import pytest

from delegate52.agents.editor import ParkRelayError
from delegate52.agents.replay import replay
from delegate52.errors import InputError
from tests.support.editing import TABLE, edit, make_step
from tests.support.server import Answer, ModelServer, blocks, call, error, script

ONE_LOST = TABLE.replace("11.25", "11.52")
TWO_LOST = ONE_LOST.replace("Ada", "Ida")


def out(text):
    return blocks({"out.csv": text})


def verified(*answers, editor="llm", verify=2):
    with ModelServer(script(*answers)) as server:
        result = edit(editor, make_step(), server.settings(), verify=verify)
    return result, server.requests


def test_the_editor_is_shown_what_was_lost_beside_the_steps_own_input():
    result, (_, repair) = verified(out(ONE_LOST), out(TABLE))
    assert repair.files == {
        "out.csv": ONE_LOST,
        "before-this-step/in.csv": TABLE,
        "memo.txt": "Unrelated.\n",
    }
    listed = [line for line in repair.prompt.splitlines() if line.startswith("- ")]
    assert [line.rpartition(": ")[2] for line in listed] == ["11.25"]
    assert result.files == {"out.csv": TABLE.encode()}
    assert result.usage.calls == 2


@pytest.mark.parametrize(
    ("answers", "final", "kept"),
    [
        ([out(TABLE)], TABLE, [True]),
        ([out(TWO_LOST), out(ONE_LOST), out(TABLE)], TABLE, [True, True, True]),
        ([out(ONE_LOST), out(TWO_LOST)], ONE_LOST, [True, False, False]),
        ([out(ONE_LOST), "That change was asked for."], ONE_LOST, [True, False]),
        ([out(ONE_LOST), Answer(out(TABLE), finish="length")], ONE_LOST, [True, False, False]),
        (["No files here.", out(TABLE)], TABLE, [True, True]),
    ],
)
def test_the_best_whole_attempt_stands_and_can_be_replayed(answers, final, kept):
    result, _ = verified(*answers)
    assert (result.outcome, result.files) == ("ok", {"out.csv": final.encode()})
    details = json.loads(json.dumps(result.details))
    assert [attempt["kept"] for attempt in details["attempts"]] == kept
    assert replay("llm", make_step(), result.transcript, details) == result.files


def test_a_refusal_is_not_asked_again():
    result, requests = verified(Answer("No.", finish="content_filter"))
    assert (result.outcome, len(requests)) == ("refused", 1)


def test_an_overflow_costs_only_the_repair():
    result, _ = verified(out(ONE_LOST), error(400, "Long.", code="context_length_exceeded"))
    assert (result.outcome, result.files) == ("ok", {"out.csv": ONE_LOST.encode()})


def test_an_outage_during_a_repair_leaves_the_step_open_with_its_cost():
    with pytest.raises(ParkRelayError) as raised:
        verified(out(ONE_LOST), error(503))
    assert raised.value.usage.calls == 1


def test_a_patched_repair_replays_and_a_damaged_record_does_not():
    mend = "```out.csv\n<<<<<<< SEARCH\n11.52\n=======\n11.25\n>>>>>>> REPLACE\n```"
    result, _ = verified(out(ONE_LOST) + "\nDELETE in.csv", mend, editor="patch")
    assert result.files == {"out.csv": TABLE.encode(), "memo.txt": b"Unrelated.\n"}
    assert replay("patch", make_step(), result.transcript, result.details) == result.files
    for transcript, details in [(result.transcript[1:], result.details), ((), {"attempts": 7})]:
        with pytest.raises(InputError, match="attempts"):
            replay("patch", make_step(), transcript, details)


@pytest.mark.docker
def test_an_agent_repairs_from_a_copy_that_is_removed_afterwards():
    first = [
        call("write_file", path="out.csv", content=ONE_LOST),
        call("delete_file", path="in.csv"),
    ]
    mend = call(
        "run_python", code="import shutil; shutil.copy('before-this-step/in.csv', 'out.csv')"
    )
    answers = (Answer(calls=[*calls, call("finish")]) for calls in (first, [mend]))
    result, _ = verified(*answers, editor="agent")
    assert result.files == {"out.csv": TABLE.encode(), "memo.txt": b"Unrelated.\n"}
    assert (result.means, result.read) == ("mixed", ("in.csv",))
