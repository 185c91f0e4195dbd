import random

import pytest

from delegate52.agents.editor import Message, ParkRelayError
from delegate52.agents.registry import EditorOptions, create_editor
from delegate52.agents.replay import replay
from tests.support.editing import TABLE, edit, make_step
from tests.support.server import Answer, ModelServer, blocks, echo, error, script

README = "# Use\n\n```bash\nmake\n```\n\nThen:\n\n```\nrun\n```\n\nDone.\n"
OVERFLOW = error(400, "Too long.", code="context_length_exceeded")


def read(reply, **step):
    files = replay("llm", make_step(**step), [Message("assistant", reply)], {})
    return {name: content.decode() for name, content in files.items()}


@pytest.mark.parametrize("api", ["chat", "responses"])
def test_a_step_is_one_user_message_of_named_blocks(api):
    step = make_step()
    with ModelServer(lambda r: "Sorted.\n" + blocks({"out.csv": r.files["in.csv"]})) as server:
        result = edit("llm", step, server.settings(api=api))
    (request,) = server.requests
    assert [message["role"] for message in request.messages] == ["user"]
    assert request.files == {"in.csv": TABLE, "memo.txt": "Unrelated.\n"}
    assert request.prompt.count("```") == 4
    assert "out.csv" in request.prompt
    assert request.prompt.endswith(step.instruction)
    assert result.files == {"out.csv": TABLE.encode()}
    assert (result.outcome, result.means, result.remark) == ("ok", "retyped", "Sorted.")
    assert result.transcript[0].text == request.prompt
    assert replay("llm", step, result.transcript, result.details) == result.files


def test_file_order_holds_through_a_relay_and_hides_the_distractors():
    others = {f"{letter}.txt": "x" for letter in "abc"}

    def order(task, number=1):
        edit("llm", make_step(distractors=others, task=task, number=number), server.settings())
        return list(server.requests[-1].files)

    with ModelServer(echo) as server:
        assert order("a/b", 1) == order("a/b", 2)
        assert {order(f"a/{n}").index("in.csv") for n in range(16)} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    "reply",
    [
        "```out.csv\na,b\n```",
        "Sure!\n\n```csv\na,b\n```\n\nAnything else?",
        "```\na,b\n```",
        "```csv out.csv\na,b\n```",
        "```csv:out.csv\na,b\n```",
        '```csv title="out.csv"\na,b\n```',
        "``` ./out.csv \na,b\n```",
        "**out.csv**\n```csv\na,b\n```",
        "I turned `in.csv` into `out.csv`:\n```csv\na,b\n```",
        "```csv\nout.csv\na,b\n```",
        "```out.csv\r\na,b\r\n```\r\n",
        "~~~out.csv\na,b\n~~~",
        "1. Result:\n   ```out.csv\n   a,b\n   ```",
        "```out.csv\na,b",
        "```out.csv\na,b```",
        "````out.csv\na,b\n```\nDone.",
        "Here it is: ```out.csv\na,b\n```",
        "````markdown\n```out.csv\na,b\n```\n````",
        "```out.csv\ndraft\n```\nOops:\n```out.csv\na,b\n```",
        "```out.csv\na,b\n```\nThe header of out.csv is:\n```\na\n```",
        "```out.csv\na,b\n```\nTo look:\n```bash\ncat out.csv\n```",
        "```out.csv\na,b\n```\n```../../etc/x.csv\nno\n```\n```/tmp/y.csv\nno\n```",
    ],
)
def test_one_file_as_models_write_it(reply):
    assert read(reply) == {"out.csv": "a,b\n"}


@pytest.mark.parametrize(
    "reply",
    [
        "```a.csv\n1\n```\n```b c.csv\n2\n```",
        "```a.csv\n1\n```b c.csv\n2\n```",
        "### a.csv\n```\n1\n```\n\n### b c.csv\n```\n2\n```",
        "File: `a.csv`\n```csv\n1\n```\n```csv b c.csv\n2\n```",
    ],
)
@pytest.mark.parametrize("expected", [("a.csv", "b c.csv"), ("*.csv",)])
def test_several_files(reply, expected):
    assert read(reply, expected=expected) == {"a.csv": "1\n", "b c.csv": "2\n"}


@pytest.mark.parametrize("expected", [("*",), ("*.csv",), ("a.csv", "b.csv")])
@pytest.mark.parametrize("tag", ["csv", "python3.11", "c++", "text/csv", "{.csv}", ""])
def test_a_language_tag_never_becomes_a_name(tag, expected):
    assert read(f"```{tag}\n1\n```", expected=expected) == {}


def test_names_without_an_extension_and_misnamed_files_are_kept():
    assert read("```Makefile\nall:\n```", expected=["Makefile", "x"]) == {"Makefile": "all:\n"}
    assert read("```wrong.csv\n1\n```") == {"wrong.csv": "1\n"}


@pytest.mark.parametrize("fence", ["```", "````"])
@pytest.mark.parametrize("after", ["", "\nHope it helps.", "\nTry:\n```sh\nls\n```"])
@pytest.mark.parametrize("label", ["b.md", "markdown"])
def test_a_file_with_fences_is_whole_even_inside_a_short_fence(fence, after, label):
    reply = f"{fence}{label}\n{README}{fence}{after}"
    assert read(reply, files={"a.md": README}, expected=["b.md"]) == {"b.md": README}


def test_two_files_with_fences_inside_short_fences():
    reply = f"```b.md\n{README}```\n\n```c.md\n{README}```"
    assert read(reply, files={"a.md": README}, expected=["*.md"]) == dict.fromkeys(
        ["b.md", "c.md"], README
    )


def test_any_text_comes_back_as_it_was_sent():
    rng = random.Random(1)
    lines = ["```", "````", "```a.md", "```py", "~~~", "", "a.md", "  x", "é\u2028", "b.txt:", "`"]
    for _ in range(400):
        files = {
            name: "".join(f"{line}\n" for line in rng.choices(lines, k=rng.randrange(8)))
            for name in ("a.md", "b.txt")
        }
        assert read(blocks(files), files=files, expected=list(files)) == files


def test_a_cut_off_reply_is_paid_for_and_leaves_what_it_held():
    with ModelServer(script(Answer("```out.csv\nid,name\n007,A", finish="length"))) as server:
        result = edit("llm", make_step(), server.settings())
    assert (result.outcome, result.files) == ("truncated", {"out.csv": b"id,name\n007,A\n"})
    assert result.usage.calls == server.count == 1


def test_a_binary_file_is_named_and_carried_over_but_a_reply_without_files_leaves_nothing():
    step = make_step({"in.csv": TABLE, "logo.png": bytes(range(32))})
    with ModelServer(script("```out.csv\n1\n```", "I would rather not.")) as server:
        result = edit("llm", step, server.settings())
        assert edit("llm", step, server.settings()).files == {}
    assert result.files == {"out.csv": b"1\n", "logo.png": bytes(range(32))}
    assert "logo.png" in server.requests[0].prompt
    assert "logo.png" not in server.requests[0].files


def test_half_a_surrogate_pair_and_stray_bytes_are_carried_to_the_next_step():
    with ModelServer(script("```out.csv\ncaf\ud83d\n```")) as server:
        first = edit("llm", make_step({"in.csv": b"caf\xe9\n"}), server.settings())
        edit("llm", make_step(first.files, instruction="\udc80"), server.settings())
    assert server.requests[0].files["in.csv"] == "café\n"
    assert server.requests[1].files["out.csv"] == "caf\ufffd\n"
    assert first.transcript[1].text.encode()


@pytest.mark.parametrize("name", ["llm", "patch"])
def test_an_overflow_is_the_editors_fault_only_after_its_own_growth(name):
    with ModelServer(script(OVERFLOW)) as server:
        with pytest.raises(ParkRelayError, match=r"too long for the model.*--no-distractors"):
            edit(name, make_step(), server.settings())
        result = edit(name, make_step(grown=True), server.settings())
    assert result.outcome == "budget"
    assert [message.role for message in result.transcript][-1] == "user"
    assert replay(name, make_step(), result.transcript, {}) == result.files


def test_an_estimate_needs_no_call_and_is_near_the_truth():
    step = make_step({"in.csv": "The quick brown fox jumps over the dog.\n" * 200})
    with ModelServer(echo) as server:
        settings = server.settings(input_price=1, output_price=2)
        estimate = create_editor("llm", EditorOptions(model=settings)).estimate(step)
        assert server.count == 0
        assert estimate.cost == pytest.approx(edit("llm", step, settings).usage.cost, rel=0.3)
