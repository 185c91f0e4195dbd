import asyncio
import json

import pytest

from delegate52.agents.editor import ParkRelayError, StopRunError
from delegate52.agents.registry import EditorOptions, create_editor
from delegate52.sandbox.engine import connect
from tests.support.editing import TABLE, edit, make_step, rows, variant, workbook
from tests.support.sandbox import containers
from tests.support.server import Answer, ModelServer, call, error, script

pytestmark = pytest.mark.docker

KEY = "sk-planted-0123456789abcdef"
FINISH = Answer(calls=[call("finish", summary="Done.")])
LIST = Answer(calls=[call("list_files")])
RENAME = call("run_python", code="import os; os.rename('in.csv', 'out.csv')")


def work(*answers, editor="agent", step=None, **settings):
    with ModelServer(script(*answers)) as server:
        result = edit(editor, step or make_step(), server.settings(**settings))
    return result, server.requests


def test_python_changes_a_real_workbook():
    code = """
import openpyxl, os
book = openpyxl.load_workbook("in.xlsx")
book.active["B2"] = book.active["B2"].value * 100
book.save("out.xlsx")
os.remove("in.xlsx")
print(book.active.max_row, "rows")
"""
    step = make_step({"in.xlsx": workbook()}, ["out.xlsx"], domain="xlsx")
    result, requests = work(Answer(calls=[call("run_python", code=code)]), FINISH, step=step)
    assert rows(result.files["out.xlsx"]) == rows(workbook(first=1050))
    assert sorted(result.files) == ["memo.txt", "out.xlsx"]
    assert requests[1].tool_results == ["4 rows"]
    assert (result.outcome, result.means, result.read) == ("ok", "code", ("in.xlsx",))
    assert (result.remark, result.usage.calls) == ("Done.", 2)


@pytest.mark.parametrize(("api", "stream"), [("chat", False), ("responses", True)])
def test_parallel_calls_run_in_order_and_reasoning_is_handed_back(api, stream):
    calls = [
        call("read_file", path="/workspace/memo.txt"),
        call("write_file", path="./out.csv", content="a,1\nb,2\n"),
        call("replace_in_file", path="out.csv", old="b,2", new="b,3"),
        call("delete_file", path="in.csv"),
        call("list_files"),
    ]
    result, requests = work(
        Answer(calls=calls, reasoning="A plan."), FINISH, api=api, stream=stream
    )
    assert result.files == {"memo.txt": b"Unrelated.\n", "out.csv": b"a,1\nb,3\n"}
    assert requests[1].tool_results[0] == "Unrelated.\n"
    assert requests[1].tool_results[4] == "memo.txt (11 bytes)\nout.csv (8 bytes)"
    assert ("A plan." if api == "chat" else "sealed") in json.dumps(requests[1].messages)
    assert (result.means, "memo.txt" in result.read) == ("retyped", True)


def test_bad_calls_get_readable_errors_and_change_nothing():
    bad = {
        "not a JSON object": call("write_file", '{"path": "x", "content": '),
        "content must be a string": call("write_file", path="x", content=7),
        "no tool is named 'shell'": call("shell", line="ls"),
        "more than once": call("replace_in_file", path="in.csv", old="00", new="x"),
        "was not found": call("replace_in_file", path="in.csv", old="Alan", new="x"),
        "no such file": call("read_file", path="absent.csv"),
        "inside the workspace": call("write_file", path="../x", content=""),
        "ZeroDivisionError": call("run_python", code="1 / 0"),
    }
    result, requests = work(Answer(calls=list(bad.values())), Answer(calls=[call("finish", "{{")]))
    for expected, output in zip(bad, requests[1].tool_results, strict=True):
        assert expected in output
    assert requests[1].messages[2]["tool_calls"][0]["function"]["arguments"] == "{}"
    assert result.files == {"in.csv": TABLE.encode(), "memo.txt": b"Unrelated.\n"}
    assert (result.outcome, result.means) == ("ok", "none")


def test_the_turn_budget_ends_the_step_and_keeps_the_work():
    result, requests = work(Answer(calls=[RENAME]), LIST)
    assert (result.outcome, len(requests)) == ("budget", 25)
    assert result.files["out.csv"] == TABLE.encode()


def test_the_token_budget_ends_the_step():
    result, requests = work(Answer(calls=LIST.calls, usage={"input": 200_000}))
    assert (result.outcome, len(requests)) == ("budget", 3)


def test_a_server_without_usage_does_not_lift_the_token_budget(tmp_path):
    editor = variant(tmp_path, 'extends = "agent"\nbudget.tokens = 50')
    result, requests = work(Answer(calls=LIST.calls, usage=False), editor=editor)
    assert (result.outcome, len(requests), result.usage.input_tokens) == ("budget", 1, None)


def test_a_script_that_meets_a_limit_is_a_tool_error_and_the_step_goes_on(tmp_path):
    editor = variant(tmp_path, 'extends = "agent"\nbudget.seconds = 2')
    scripts = ["while True: pass", "print('x' * 50_000)"]
    calls = [call("run_python", code=code) for code in scripts]
    result, requests = work(Answer(calls=[*calls, RENAME]), FINISH, editor=editor)
    endless, flood, _ = requests[1].tool_results
    assert "time limit of 2 seconds" in endless
    assert "output cut to 10,000" in flood
    assert len(flood) < 10_200
    assert (result.outcome, "out.csv" in result.files) == ("ok", True)


@pytest.mark.parametrize(
    ("answers", "outcome", "turns"),
    [
        ([Answer(calls=[RENAME]), "All done."], "ok", 2),
        (["I will start now.", Answer(calls=[RENAME]), FINISH], "ok", 3),
        (["I only talk."], "ok", 2),
        ([LIST, error(400, "Too long.", code="context_length_exceeded")], "budget", 2),
        ([Answer(calls=[call("write_file", '{"pa')], finish="length")], "truncated", 1),
    ],
)
def test_how_a_step_ends_without_finish(answers, outcome, turns):
    result, requests = work(*answers)
    assert (result.outcome, len(requests)) == (outcome, turns)


def test_the_python_editor_changes_files_only_by_code():
    retype = call("write_file", path="out.csv", content="typed")
    result, requests = work(Answer(calls=[RENAME, retype]), FINISH, editor="python")
    offered = [tool["function"]["name"] for tool in requests[0].body["tools"]]
    assert offered == ["list_files", "read_file", "run_python", "finish"]
    assert "no tool is named 'write_file'" in requests[1].tool_results[1]
    assert (result.files["out.csv"], result.means) == (TABLE.encode(), "code")


def test_a_planted_key_reaches_the_endpoint_and_no_container(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    answers = script(
        Answer(calls=[call("run_python", code="import os; print(os.environ)")]), FINISH
    )
    inspected = []

    def respond(request):
        with connect() as engine:
            inspected.extend(map(engine.inspect_container, containers()))
        return answers(request)

    with ModelServer(respond) as server:
        result = edit("agent", make_step(), server.settings())
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert "OPENBLAS_NUM_THREADS" in server.requests[1].tool_results[0]
    assert "OPENBLAS_NUM_THREADS" in repr(inspected)
    assert KEY not in repr([inspected, result, server.requests[1].body])


def test_a_container_stopped_from_outside_is_noticed_before_the_next_paid_call():
    earlier = set(containers())

    def respond(request):
        with connect() as engine:
            for container in set(containers()) - earlier:
                engine.remove_container(container, force=True)
        return "Let me think."

    with ModelServer(respond) as server, pytest.raises(ParkRelayError) as raised:
        edit("agent", make_step(), server.settings())
    assert raised.value.usage.calls == server.count == 1


def test_without_docker_the_run_stops_before_any_call(monkeypatch, tmp_path):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/absent.sock")
    with ModelServer() as server, pytest.raises(StopRunError, match="cannot reach Docker"):
        edit("agent", make_step(), server.settings())
    assert server.count == 0


def test_steps_at_the_same_time_see_only_their_own_files():
    def respond(request):
        return FINISH if request.tool_results else Answer(calls=[RENAME])

    async def main(settings):
        async with create_editor("agent", EditorOptions(model=settings, concurrency=3)) as editor:
            assert editor.info().sandbox_image.startswith("sha256:")
            steps = (make_step({"in.csv": f"{n}\n"}, distractors={}) for n in range(3))
            return await asyncio.gather(*map(editor.edit, steps))

    with ModelServer(respond) as server:
        results = asyncio.run(main(server.settings()))
    assert [result.files for result in results] == [{"out.csv": b"%d\n" % n} for n in range(3)]
