"""Runs that use the sandbox: for the editor's code, or for a task's tests."""

import pytest

import delegate52
from delegate52 import StepResult
from delegate52.relay.folder import RunFolder
from delegate52.tasks.model import Edit, Task
from tests.support.cli import cli
from tests.support.relays import Scripted, everything_in, records, saved_tasks
from tests.support.server import Answer, ModelServer, call

KEY = "sk-planted-0123456789abcdef"
TURN = """
import os, pathlib
names = ["stock.csv", "stock.psv"]
old, new = names if os.path.exists(names[0]) else names[::-1]
header, *rows = open(old).read().splitlines()
text = "\\n".join([header, *rows[::-1]]) + "\\n"
pathlib.Path(new).write_text(text.translate(str.maketrans(",|", "|,")))
os.remove(old)
print(open("notes.txt").readline(), "key seen:", "planted" in str(os.environ))
"""
MODULE = b"def double(n):\n    return 2 * n\n\n\ndef half(n):\n    return n / 2\n"
TESTS = b"""
import unittest, sums
class Sums(unittest.TestCase):
    def test_double(self): self.assertEqual(sums.double(4), 8)
    def test_half(self): self.assertEqual(sums.half(4), 2)
"""


def sums_task(**changes):
    return Task(
        id="python/sums",
        domain="python",
        original={"sums.py": MODULE},
        tests={"test_sums.py": TESTS},
        edits=(Edit(name="shout", forward="Use capitals.", backward="Use small letters."),),
        **changes,
    )


def breaking_editor():
    def work(step):
        source = step.files["sums.py"].swapcase()
        return StepResult(
            files={"sums.py": source.replace(b"2 *", b"3 *") if step.number == 4 else source}
        )

    return Scripted(work)


@pytest.mark.docker
def test_the_agent_works_in_a_container(tmp_path):
    def model(request):
        if request.tool_results:
            return Answer(calls=[call("finish", summary="turned")])
        return Answer(calls=[call("run_python", code=TURN)])

    tasks, out = saved_tasks(tmp_path / "tasks", "a"), tmp_path / "run"
    with ModelServer(model) as server:
        line = ["--editor", "agent", "--model", "m", "--base-url", server.url, "--round-trips", 2]
        done = cli("run", "--tasks", tasks, "--out", out, *line, env={"OPENAI_API_KEY": KEY})
    assert "1 of 1 finished relay intact, 0 round trips flagged, 0 failed steps" in done.stdout
    folder = RunFolder(out)
    assert folder.manifest.editor.sandbox_image.startswith("sha256:")
    for record in folder.records():
        assert (record.means, record.usage.calls) == ("code", 2)
        assert (record.distractors_read, record.distractors_altered) == (("notes.txt",), ())
        assert any("key seen: False" in turn.text for turn in folder.transcript(record))
    assert KEY.encode() not in b"".join(everything_in(out).values())


@pytest.mark.docker
def test_behaviour_stands_beside_the_score_on_even_steps(tmp_path):
    delegate52.run(breaking_editor(), sums_task(), out=tmp_path, round_trips=2)
    assert [step.behaviour for step in records(tmp_path)] == [None, 1, None, 0.5]
    assert records(tmp_path)[-1].verdict.method == "exact"


@pytest.mark.docker
def test_behaviour_can_be_the_score_and_rescoring_keeps_it(tmp_path):
    delegate52.run(breaking_editor(), sums_task(scored_by="behaviour"), out=tmp_path, round_trips=2)
    even = [(step.verdict.method, step.verdict.score) for step in records(tmp_path)[1::2]]
    assert even == [("behaviour", 1), ("behaviour", 0.5)]
    assert "0 changed" in cli("rescore", tmp_path).stdout


def test_without_docker_behaviour_is_unknown_and_never_a_score(tmp_path, monkeypatch):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/absent.sock")
    summary = delegate52.run(breaking_editor(), sums_task(), out=tmp_path / "a", round_trips=1)
    last = records(summary)[-1]
    assert (summary.complete, summary.untested_steps, last.behaviour) == (True, 1, None)
    assert "cannot reach Docker" in last.behaviour_note
    editor = breaking_editor()
    summary = delegate52.run(editor, sums_task(scored_by="behaviour"), out=tmp_path / "b")
    assert "cannot reach Docker" in summary.stopped
    assert editor.steps == []
