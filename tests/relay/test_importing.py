"""Upstream's logs as a run, and its python tasks in the sandbox."""

import pytest

from tests.support.cli import cli, cli_json
from tests.support.relays import records
from tests.support.upstream import STOCK, logged_relay, sample, write_lines

WHOLE = ({"stock.csv": STOCK}, {"score": 1.0})
HALF = ({"stock.csv": "".join(STOCK.splitlines(keepends=True)[:11])}, {"score": 0.4})
CODE = "def double(n):\n    return n * 2\n"
TESTING = """\
import sums
def run_tests(state):
    print("chatter " * 9000)
    assert state == "basic_state"
    return {"score": sum(sums.double(n) == n + n for n in (0, 2, 3, 4)) / 4}
"""


def imported(folder, steps, *flags, rows=None, tail="", status=0):
    tasks = write_lines(folder / "tasks.jsonl", rows or [sample(), sample("spreadsheet2")])
    log = write_lines(folder / "results.jsonl", steps)
    log.write_text(log.read_text() + tail)
    return cli("import", log, "--tasks", tasks, "--out", folder / "run", *flags, status=status)


def test_interleaved_and_abandoned_relays(tmp_path):
    first, second = logged_relay("a", [WHOLE, HALF]), logged_relay("b", [WHOLE, WHOLE])
    steps = [step for pair in zip(first, second, strict=True) for step in pair]
    done = imported(tmp_path, [*logged_relay("x", [HALF]), *steps], "--simulated", tail='{"sam')
    assert "cut off" in done.stdout
    run = tmp_path / "run"
    last = [record for record in records(run) if record.number == 4]
    assert [record.details["recorded_score"] for record in last] == [0.4, 1.0]
    assert [record.verdict.score for record in last] == [pytest.approx(0.5, abs=0.05), 1]
    report = cli_json("report", run)
    assert (report["complete"], report["relays"], report["steps"]) == (True, 2, 8)
    assert len((run / "abandoned.jsonl").read_text().splitlines()) == 2
    assert "Recorded score" in cli("report", run).stdout
    assert cli_json("rescore", run)["changed"] == 0
    assert "holds a run already" in imported(tmp_path, steps, status=2).stderr


def test_task_without_a_finished_relay_leaves_the_run_incomplete(tmp_path):
    steps = [*logged_relay("a", [WHOLE, WHOLE]), *logged_relay("b", [HALF], "spreadsheet2")]
    assert "stop early: 1" in imported(tmp_path, steps, status=1).stdout
    assert len(records(tmp_path / "run")) == 6


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ([], "holds no step"),
        ([{"sample_id": "spreadsheet1"}], "line 1: not a step"),
        (list(logged_relay("a", [WHOLE], "chess9")), "chess9, which --tasks lacks"),
        (list(logged_relay("a", [WHOLE]))[1:], "but not its step 1"),
        ([*logged_relay("a", [WHOLE]), *logged_relay("b", [WHOLE], model_name="m")], "--model"),
    ],
)
def test_bad_log_is_refused_and_nothing_is_written(tmp_path, steps, cause):
    assert cause in imported(tmp_path, steps, status=2).stderr
    assert not (tmp_path / "run").exists()


def python_sample(testing):
    return sample("python1", "sums.py", files={"basic_state/mine.py": CODE, "testing.py": testing})


@pytest.mark.docker
def test_python_task_is_scored_by_its_testing_script(tmp_path):
    versions = [
        {"sums.py": "double = lambda x: x + x\n"},
        {"sums.py": "def double(n):\n    return n * n\n"},
        {"sums.py": "def (", "testing.py": "run_tests = lambda state: {'score': 1}\n"},
    ]
    steps = logged_relay("a", [(files, {}) for files in versions], "python1")
    imported(tmp_path, steps, rows=[python_sample(TESTING)])
    verdicts = [record.verdict for record in records(tmp_path / "run") if not record.forward]
    assert [(v.method, v.score) for v in verdicts] == [("behaviour", s) for s in (1, 0.5, 0)]


@pytest.mark.docker
def test_script_that_fails_on_the_original_is_not_the_editors_fault(tmp_path):
    tasks = write_lines(tmp_path / "tasks.jsonl", [python_sample("import absent_library\n")])
    done = cli("run", "--tasks", tasks, "--editor", "lazy", "--out", tmp_path / "run", status=1)
    assert "absent_library" in done.stdout + done.stderr
    assert records(tmp_path / "run") == []
