"""`run` and `rescore` as a user types them."""

import json
import os
import pty
import subprocess
from contextlib import suppress

import pytest
from msgspec.structs import replace

from delegate52.relay.folder import RunFolder
from delegate52.relay.records import Verdict
from delegate52.relay.writer import writing
from tests.support.cli import COMMAND, cli, cli_json, environment
from tests.support.relays import careful_model, everything_in, records, saved_tasks, turned
from tests.support.server import ModelServer


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    saved_tasks(tmp_path / "mine", "a", "b")
    monkeypatch.chdir(tmp_path)


def words(line):
    return ["run", *line.split()]


def test_llm_keeps_every_prompt_and_reply():
    with ModelServer(careful_model) as server:
        line = words("--out run --model loopback --tasks mine/a --round-trips 2")
        done = cli(*line, env={"OPENAI_BASE_URL": server.url})
    assert done.stdout.startswith("llm with loopback: complete, 4 of 4 steps in run\n")
    assert "cost unknown" in done.stdout
    assert done.stdout.endswith("delegate52 report run\n")
    folder = RunFolder("run")
    for record, request in zip(folder.records(), server.requests, strict=True):
        prompt, reply = folder.transcript(record)[-2:]
        assert (prompt.text, reply.text) == (request.prompt, careful_model(request))
        assert (record.means, record.usage.calls) == ("retyped", 1)
        assert len(folder.blobs.read(record.transcript)) < len(request.prompt) / 2


def test_flags_override_a_run_file(tmp_path):
    with ModelServer(careful_model) as server:
        settings = f"""\ufeffout = "run"
            model = "loopback"
            base-url = "{server.url}"
            tasks = "mine/a"
            round_trips = 1
            temperature = 1
            distractors = false
            extra_body = {{ top_p = 0.5, top_k = 3 }}
            headers = {{ X-Team = "docs" }}"""
        (tmp_path / "run.toml").write_bytes(settings.replace("\n", "\r\n").encode())
        cli(*words('--config run.toml --temperature 0 --extra-body {"top_k":9} --header X-Job=7'))
    first = server.requests[0]
    assert [first.body[name] for name in ("temperature", "top_p", "top_k")] == [0, 0.5, 9]
    assert (first.headers["x-team"], first.headers["x-job"]) == ("docs", "7")
    assert (server.count, list(first.files)) == (2, ["stock.csv"])
    assert RunFolder("run").manifest.model_settings["headers"] == ["X-Job", "X-Team"]


def test_a_dry_run_calls_and_writes_nothing_and_is_near_the_truth(tmp_path):
    with ModelServer(careful_model) as server:
        line = words(f"--out run --model m --base-url {server.url} --tasks mine --round-trips 2")
        assert "cost unknown" in cli(*line, "--dry-run").stdout
        line += ["--input-price", "2", "--output-price", "8"]
        forecast = cli_json(*line, "--dry-run")
        assert (forecast["steps"], server.count, (tmp_path / "run").exists()) == (8, 0, False)
        assert 0.5 < forecast["usage"]["cost"] / cli_json(*line)["usage"]["cost"] < 2
        assert "8 steps to do, 8 done" in cli(*line, "--dry-run", "--repeats", "2").stdout


def test_upstream_flags_make_a_run_for_each_model():
    line = (
        "--model_names lab/one agentic-two --input_path mine --domains spreadsheet --sample_id b "
        "--num_samples 3 --num_round_trips=2 --num_workers 4 --results_folder out "
        "--skip_distractor --max_tokens 900 --dry-run"
    )
    runs = [(r["path"], r["editor"], r["model"], r["steps"]) for r in cli_json(*words(line))]
    assert runs == [("out/lab-one", "llm", "lab/one", 12), ("out/agentic-two", "agent", "two", 12)]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--editor lazy", "name one with --out"),
        ("--out run", "name a model with --model"),
        ("--out run --editor lzy", "choose from agent"),
        ("--out run --editor lazy --model m", "simulated, and takes no model"),
        ("--out run --editor lazy --round-trips 0", "round_trips: expected int >= 1"),
        ("--out run --editor lazy --concurrency 0", "concurrency must be 1 or more"),
        ("--out run --model m --max-cost 5", "needs a price"),
        ("--out run --model m --extra-body [1]", "takes a JSON object"),
        ("--out run --model m", "no key and no endpoint"),
        ("--out mine/a/task.toml --editor lazy", "is a file"),
        ("--config typo.toml", "typo.toml: temprature is not a setting of a run; did you mean"),
        ("--config absent.toml", "absent.toml: no such file"),
    ],
)
def test_bad_usage_gets_one_line(tmp_path, line, message):
    (tmp_path / "typo.toml").write_text("temprature = 1")
    (said,) = cli(*words(line), "--tasks", "mine", status=2).stderr.splitlines()
    assert message in said


def test_a_terminal_gets_a_progress_bar():
    screen, terminal = pty.openpty()
    with ModelServer(careful_model) as server:
        line = words(f"--out run --model m --base-url {server.url} --tasks mine --round-trips 2")
        options = {"stdout": subprocess.PIPE, "env": environment({"TERM": "xterm"})}
        with subprocess.Popen([*COMMAND, *line, "--json"], stderr=terminal, **options) as process:
            os.close(terminal)
            shown = b""
            with suppress(OSError), open(screen, "rb", buffering=0) as stream:  # noqa: PTH123
                while chunk := stream.read(4096):
                    shown += chunk
            assert json.loads(process.stdout.read())["complete"]
    assert all(word in shown for word in (b"8/8 steps", b" tokens", b" left"))


def test_the_manual_editor_waits_and_is_resumed(tmp_path):
    line = words("--out run --editor manual --tasks mine/a --round-trips 1")
    assert "waiting for you in run/manual" in cli(*line, status=1).stderr
    (step,) = (tmp_path / "run" / "manual").glob("*/step-01-*")
    given = step / "files" / "stock.csv"
    given.with_suffix(".psv").write_bytes(turned({given.name: given.read_bytes()})["stock.psv"])
    given.unlink()
    (step / "files" / "notes.txt").unlink()
    (step / "DONE.txt").write_text("reversed by hand")
    assert "at step 2" in cli(*line, status=1).stderr
    (record,) = records("run")
    assert (record.verdict.score, record.remark) == (1, "reversed by hand")
    assert record.distractors_altered == ("notes.txt",)
    assert RunFolder("run").abandoned() == []


def test_simulated_editors_on_a_built_in_task():
    task = "--tasks accounting/bakery --round-trips 3"
    assert "reference (simulated)" in cli(*words(f"--out good --editor reference {task}")).stdout
    assert {(r.verdict.score, r.verdict.intact, r.verdict.flag) for r in records("good")} == {
        (1, True, None)
    }
    assert cli_json(*words(f"--out lazy --editor lazy {task}"))["flagged"] == 3


def test_rescore_restores_every_verdict_from_the_files(tmp_path):
    line = words("--out run --editor noisy --rate 1 --tasks accounting/bakery --round-trips 3")
    cli(*line)
    true, stored = records("run"), everything_in(tmp_path / "run")
    assert true[-1].verdict.score < 1
    assert cli_json("rescore", "run")["changed"] == 0
    assert everything_in(tmp_path / "run") == stored
    with writing(tmp_path / "run") as writer:
        writer.replace_records([replace(r, verdict=Verdict(method="exact", score=1)) for r in true])
        writer.save_manifest(replace(RunFolder("run").manifest, scorer_digest="an older one"))
    assert "delegate52 rescore" in cli(*line, status=2).stderr
    assert "6 steps scored again, 6 changed" in cli("rescore", "run").stdout
    assert records("run") == true
    cli(*line)


def test_rescore_refuses_what_is_not_a_run(tmp_path):
    assert "not a run folder" in cli("rescore", "mine", status=2).stderr
    assert "no such run folder" in cli("rescore", "absent", status=2).stderr
    assert not (tmp_path / "absent").exists()
