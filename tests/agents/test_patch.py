import random

import pytest

from delegate52.agents.editor import Message
from delegate52.agents.replay import replay
from tests.support.editing import TABLE, edit, make_step
from tests.support.server import ModelServer, script


def change(search, replacement, name="in.csv"):
    return f"```{name}\n<<<<<<< SEARCH\n{search}=======\n{replacement}>>>>>>> REPLACE\n```\n"


def patched(text, reply):
    step = make_step({"in.csv": text}, distractors={})
    files = replay("patch", step, [Message("assistant", reply)], {})
    return {name: content.decode() for name, content in files.items()}


def work(*replies):
    step = make_step()
    with ModelServer(script(*replies)) as server:
        result = edit("patch", step, server.settings())
    assert replay("patch", step, result.transcript, result.details) == result.files
    return result, server.requests


def test_changes_apply_in_order():
    reply = "Here.\n" + change("Ada\n", "Ida\n") + "RENAME in.csv -> out.csv\n```new.txt\nx\n```"
    result, requests = work(reply)
    assert result.files == {
        "out.csv": TABLE.replace("Ada", "Ida").encode(),
        "new.txt": b"x\n",
        "memo.txt": b"Unrelated.\n",
    }
    assert (result.outcome, result.means, result.remark) == ("ok", "retyped", "Here.")
    assert requests[0].files["in.csv"] == TABLE


@pytest.mark.parametrize(
    ("reply", "problem"),
    [
        (change("00\n", "x\n"), "more than once"),
        (change("Alan\n", "x\n"), "was not found"),
        (change("", "x\n"), "was not found"),
        (change("Ada\n", "x\n", name="absent.csv"), "no such file"),
        ("```in.csv\n<<<<<<< SEARCH\nAda\n=======\nx\n```", "lacks its"),
        ("RENAME in.csv -> ../out.csv", "the form is"),
        ("I sorted it.", "no change"),
    ],
)
def test_a_change_that_cannot_be_made_is_sent_back_and_changes_nothing(reply, problem):
    result, requests = work(reply)
    assert problem in requests[1].messages[-1]["content"]
    assert (result.outcome, result.means, len(requests)) == ("bad_output", "none", 3)
    assert result.files["in.csv"] == TABLE.encode()


def test_a_second_reply_mends_the_first_and_keeps_what_applied():
    first = change("Ada\n", "Ida\n") + change("Gracie\n", "Mary\n")
    result, _ = work(first, change("Grace\n", "Mary\n") + "DELETE memo.txt")
    assert result.files == {"in.csv": TABLE.replace("Ada", "Ida").replace("Grace", "Mary").encode()}
    assert (result.outcome, result.usage.calls) == ("ok", 2)


@pytest.mark.parametrize(
    ("text", "reply", "after"),
    [
        ("11,a\n1,a\n", change("1,a\n", "2,b\n"), "11,a\n2,b\n"),
        ("a\r\nb\r\nc\r\n", change("a\nb\n", "x\n"), "x\nc\n"),
        ("a\nb", change("b\n", ""), "a\n"),
        ("Title\n=======\nx\n", change("Title\n=======\n", "# Title\n"), "# Title\nx\n"),
        ("a\n", change("a\n", "b\n", name="diff"), "b\n"),
        ("a\n", change("a\n", "DELETE in.csv\n"), "DELETE in.csv\n"),
    ],
)
def test_awkward_texts(text, reply, after):
    assert patched(text, reply) == {"in.csv": after}


def test_replacing_a_run_of_lines_touches_no_other():
    rng = random.Random(3)
    for _ in range(200):
        lines = [f"{number}\n" for number in rng.sample(range(130), 12)]
        start, end = sorted(rng.sample(range(13), 2))
        reply = change("".join(lines[start:end]), "new\n")
        after = "".join([*lines[:start], "new\n", *lines[end:]])
        assert patched("".join(lines), reply) == {"in.csv": after}
