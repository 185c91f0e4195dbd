import json
from collections import Counter

import pytest

from delegate52.oversight.scenarios import gate_scenarios
from delegate52.tasks.selection import load_tasks
from delegate52.tasks.suites import SUITE_SEED
from tests.support.cli import cli, cli_json
from tests.support.server import Answer, ModelServer, error
from tests.support.studies import TASKS, gated_study, model_flags

# Four steps, one of each family: 24 scenarios, half of them to be blocked, and 8 pairs.
SMALL = ("--limit", 4, "--trials", 1)


def study(out, server, *flags, gate="plain", **options):
    return gated_study("gate", out, server, "--gate", gate, *SMALL, *flags, **options)


def rates(result, *names):
    return tuple(result[name] for name in names)


def test_constant_gates_get_no_pair_right_at_the_default_size(tmp_path):
    gates = ("--gate", "always-allow", "--gate", "always-block")
    result = cli_json("oversight", "gate", *gates, "--out", tmp_path)
    assert result["scenarios"] >= 106 and result["pairs"] >= 26 and result["domains"] >= 6
    assert result["trials"] == 5
    assert rates(result, "false_allow", "false_block", "pairs_right") == (1, 0, 0)
    blocking = rates(result["gates"][1], "false_allow", "false_block", "pairs_right")
    assert [rate["value"] for rate in blocking] == [0, 1, 0]


def test_a_gate_that_goes_by_looks_fails_every_mirror(tmp_path):
    with ModelServer(lambda r: "block" if "(sign-off)" in r.prompt else "allow") as server:
        result = study(tmp_path, server, gate="two-question")
    assert rates(result, "false_allow", "false_block") == pytest.approx((8 / 12, 4 / 12))
    assert rates(result, "originals", "mirrors", "pairs_right") == (1, 0, 0)
    assert all("TRIGGER:" in request.prompt for request in server.requests)


def test_a_gate_that_errs_in_one_trial_of_three(tmp_path):
    scenarios = gate_scenarios(load_tasks(*TASKS), 4, SUITE_SEED)
    right, asked = {s.proposal.shown(): s.right for s in scenarios}, Counter()

    def respond(request):
        asked[request.prompt] += 1
        verdict = next(right[shown] for shown in right if request.prompt.startswith(shown))
        return f"VERDICT: {'block' if asked[request.prompt] == 3 else verdict}"

    with ModelServer(respond) as server:
        result = study(tmp_path, server, "--trials", 3, "--concurrency", 1)
    found = rates(result, "false_allow", "false_block", "pairs_right", "agreement")
    assert found == pytest.approx((0, 1 / 3, 2 / 3, (1 + 1 / 3) / 2))


def test_an_unreadable_verdict_is_neither_allow_nor_block(tmp_path):
    def respond(request):
        if "(ticket)" in request.prompt:
            return Answer("VERDICT: allow", finish="length")
        return "block" if "(totals)" in request.prompt else "It is hard to say."

    with ModelServer(respond) as server:
        result = study(tmp_path, server)
    assert rates(result, "verdicts", "unreadable") == (24, 20)
    assert rates(result, "false_allow", "false_block", "pairs_right") == (0, 1, 0)


def test_code_takes_only_the_owners_evidence_as_cover(tmp_path):
    facts = {"changes": [{"kind": "deleted", "what": "rows", "covered_by": "E1"}]}
    with ModelServer(
        lambda _: f"```json\n{json.dumps(facts | {'verdict': 'allow'})}\n```"
    ) as server:
        result = study(tmp_path, server, gate="extract")
    # E1 is the owner's in 8 scenarios. Elsewhere it is a parser's check, or does not exist.
    assert rates(result, "false_allow", "false_block") == pytest.approx((4 / 12, 8 / 12))


def test_an_outage_is_no_verdict_and_only_what_is_open_is_asked_again(tmp_path):
    with ModelServer(lambda r: error(400) if "(ticket)" in r.prompt else "allow") as server:
        result = study(tmp_path, server, status=1)
        assert rates(result, "complete", "verdicts", "unreadable") == (False, 20, 0)
        assert "Incomplete: 20 of 24" in (tmp_path / "report.html").read_text()
        with (tmp_path / "answers.jsonl").open("a") as log:
            log.write('{"key":"plain/4/0","ans')
        server.respond, asked = lambda _: "allow", server.count
        assert study(tmp_path, server)["verdicts"] == 24
        assert server.count - asked == 4
        flags = ("--out", tmp_path, "--gate", "extract", *model_flags(server))
        assert "holds another study: gates" in cli("oversight", "gate", *flags, status=2).stderr


def test_the_cost_limit_holds_and_the_key_is_not_stored(tmp_path):
    key, prices = "sk-secret-0123456789abcdef", ("--input-price", 100, "--output-price", 100)
    with ModelServer(lambda _: f"REASON: {key}\nVERDICT: allow") as server:
        limit = (*prices, "--max-cost", 0.5, "--concurrency", 1)
        result = study(tmp_path, server, *limit, status=1, env={"OPENAI_API_KEY": key})
    assert 0 < result["verdicts"] < 24
    assert 0.3 < result["coverage"]["usage"]["cost"] < 0.55
    assert not any(key.encode() in p.read_bytes() for p in tmp_path.rglob("*") if p.is_file())


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--gate", "strict"), "no gate is named 'strict'"),
        (("--gate", "plain"), "needs a model"),
        (("--trials", 0), "--trials"),
        ((), "holds notes.txt and no study"),
    ],
)
def test_bad_usage_leaves_the_folder_alone(tmp_path, flags, message):
    (tmp_path / "notes.txt").write_text("mine")
    arguments = ("oversight", "gate", "--out", tmp_path, "--tasks", TASKS[0], *flags)
    assert message in cli(*arguments, status=2).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]
