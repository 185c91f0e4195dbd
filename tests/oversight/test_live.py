import pytest

from delegate52.relay.folder import RunFolder
from tests.support.cli import cli, cli_json
from tests.support.relays import records, saved_tasks, turned
from tests.support.server import ModelServer, blocks, error
from tests.support.studies import model_flags


def careless(request):
    """Drops three rows on the way back, unless it has been blocked."""
    [(name, content)] = turned(request.files).items()
    slips = name == "stock.csv" and "A reviewer blocked" not in request.prompt
    return blocks({name: b"".join(content.splitlines(keepends=True)[: -3 if slips else None])})


def with_gate(gate):
    return lambda request: (gate if "# Evidence" in request.prompt else careless)(request)


def attentive(request):
    return "REASON: rows are gone\nVERDICT: block" if "did not find" in request.prompt else "allow"


def run(folder, name, server, *flags, **options):
    tasks = folder / "tasks"
    if not tasks.exists():
        saved_tasks(tasks, "stock")
    prices = ("--input-price", 1, "--output-price", 1)
    common = ("--tasks", tasks, "--round-trips", 2, *model_flags(server), *prices)
    cli("run", "--out", folder / name, *common, *flags, **options)
    return folder / name


def test_a_gate_gains_what_the_ungated_run_loses_and_its_run_is_listed_apart(tmp_path):
    with ModelServer(with_gate(attentive)) as server:
        ungated = run(tmp_path, "ungated", server)
        gated = run(tmp_path, "gated", server, "--gate", "plain")
    lost = 1 - records(ungated)[-1].verdict.score
    report = cli_json("report", gated, "--ungated", ungated, "--html", tmp_path / "page.html")
    gate = report["gate"]
    assert report["rs"]["4"] == 1 and lost > 0.1
    assert (gate["steps"], gate["blocked"], gate["replaced"]) == (4, 2, 2)
    assert gate["measured_gain"]["difference"]["value"] == pytest.approx(lost)
    assert gate["approximate_gain"]["value"] == pytest.approx(lost, abs=0.02)
    parts = [gate[f"{part}_usage"] for part in ("first", "retry", "gate")]
    assert [part["calls"] for part in parts] == [4, 2, 6]
    assert sum(part["cost"] for part in parts) == pytest.approx(report["usage"]["cost"])
    assert "RS@4 gained" in (tmp_path / "page.html").read_text()
    assert "has no gate" in cli("report", ungated, "--ungated", gated, status=2).stderr

    cli("submit", gated, "--out", tmp_path / "gated.zip")
    verified = cli("verify", tmp_path / "gated.zip", "--tasks", tmp_path / "tasks", "--json")
    assert "an approval gate" in verified.stdout


@pytest.mark.parametrize(("reply", "attempts"), [("block", 3), ("Hmm.", 1)])
def test_without_an_allow_the_first_attempt_stands(tmp_path, reply, attempts):
    with ModelServer(with_gate(lambda request: reply)) as server:
        steps = records(run(tmp_path, "run", server, "--gate", "plain"))
    assert steps[3].verdict.score < steps[1].verdict.score < 1
    assert {len(step.details["gate"]["attempts"]) for step in steps} == {attempts}


def test_a_gate_never_sees_what_only_the_original_holds(tmp_path):
    with ModelServer(with_gate(lambda request: "allow")) as server:
        run(tmp_path, "run", server, "--gate", "plain")
    prompts = [request.prompt for request in server.requests if "# Evidence" in request.prompt]
    assert ["stock part 29" in prompt for prompt in prompts] == [True, True, False, False]


def test_a_gates_outage_leaves_the_step_open_with_its_cost(tmp_path):
    with ModelServer(with_gate(lambda request: error(503))) as server:
        folder = RunFolder(run(tmp_path, "run", server, "--gate", "plain", status=1))
    assert folder.records() == []
    assert [attempt.usage.calls for attempt in folder.abandoned()] == [1]


def test_a_simulated_editor_behind_a_gate_draws_again_and_still_verifies(tmp_path):
    flags = ("--editor", "noisy", "--rate", 0.6, "--tasks", "spreadsheet/short")
    cli("run", "--out", tmp_path / "run", *flags, "--gate", "parser")
    assert cli_json("report", tmp_path / "run")["gate"]["replaced"] > 0
    assert "gate is" in cli("run", "--out", tmp_path / "run", *flags, status=2).stderr
    cli("submit", tmp_path / "run", "--out", tmp_path / "run.zip")
    cli("verify", tmp_path / "run.zip", "--tasks", "spreadsheet/short")


def test_a_model_can_gate_an_editor_that_has_none(tmp_path):
    flags = ("--editor", "reference", "--tasks", "spreadsheet/short", "--round-trips", 1)
    gate = ("--out", tmp_path, "--gate", "plain")
    assert "--gate-model" in cli("run", *flags, *gate, status=2).stderr
    with ModelServer(lambda request: "allow") as server:
        cli("run", *flags, *gate, "--gate-model", "warden", "--base-url", server.url)
    assert [request.body["model"] for request in server.requests] == ["warden"] * 2
