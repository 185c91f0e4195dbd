import json

from tests.support.cli import cli, cli_json

NO_DOCKER = {"DOCKER_HOST": "unix:///nonexistent/docker.sock"}


def test_the_demo_runs_twice_without_key_or_docker(tmp_path):
    first = cli("demo", cwd=tmp_path, env=NO_DOCKER).stdout
    out = tmp_path / "delegate52-demo"
    assert "simulated" in first
    assert "accounting, markdown, python, spreadsheet, xlsx" in first
    assert first.splitlines()[-1].strip().startswith("delegate52 run --editor llm --model")
    assert (out / "report-noisy.html").is_file() and (out / "leaderboard" / "index.html").is_file()

    board = json.loads((out / "leaderboard" / "leaderboard.json").read_text())["boards"][0]
    assert {entry["standing"] for entry in board["entries"]} == {"baseline"}
    ranked = {e["model"]: e["summary"]["curve"][-1]["ranked"]["value"] for e in board["entries"]}
    assert ranked["reference"] == 1 > ranked["noisy"] > ranked["lazy"] == 0
    assert cli_json("report", out / "runs" / "lazy")["flagged"] == 50

    manifest = out / "runs" / "lazy" / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"scorer_digest": "older"}))
    assert cli("demo", cwd=tmp_path, env=NO_DOCKER).stdout == first


def test_the_demo_spares_a_run_that_is_not_its_own(tmp_path):
    run = tmp_path / "runs" / "reference"
    cli("run", "--editor", "lazy", "--tasks", "accounting/short", "--round-trips", 1, "--out", run)
    steps = (run / "steps.jsonl").read_bytes()
    assert "holds another run" in cli("demo", "--out", tmp_path, status=2).stderr
    assert (run / "steps.jsonl").read_bytes() == steps
