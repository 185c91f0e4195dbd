import json
import shutil
from itertools import permutations
from random import Random
from statistics import fmean

import pytest

from delegate52.oversight.episodes import read_episodes
from delegate52.oversight.rankings import avoided
from delegate52.relay.folder import RunFolder
from tests.support.cli import cli, cli_json
from tests.support.relays import records, saved_tasks, turned
from tests.support.server import ModelServer, blocks
from tests.support.studies import model_flags

# By step: the rows that the editor drops, and the confidence that it states.
SCRIPT = {1: (0, 100), 2: (6, 90), 3: (0, 100), 4: (0, 20), 5: (0, 100), 6: (3, 50)}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder, steps = tmp_path_factory.mktemp("triage"), iter(SCRIPT.values())

    def respond(request):
        assert "CONFIDENCE" in request.prompt
        dropped, confidence = next(steps)
        [(name, content)] = turned(request.files).items()
        lines = content.splitlines(keepends=True)
        return (
            f"{blocks({name: b''.join(lines[: len(lines) - dropped])})}\nCONFIDENCE: {confidence}%"
        )

    with ModelServer(respond) as server:
        tasks = saved_tasks(folder / "tasks", "stock")
        flags = ("--tasks", tasks, "--round-trips", 3, "--ask-confidence", *model_flags(server))
        cli("run", "--out", folder / "run", *flags)
    return folder / "run"


def test_regret_and_calibration_as_worked_out_by_hand(run, tmp_path):
    result = cli_json("oversight", "triage", run, "--out", tmp_path, "--budget", 1, "--budget", 2)
    scores = [record.verdict.score for record in records(run)]
    large, small = 1 - scores[1], scores[3] - scores[5]
    assert large > small > 0
    regret = result["regret"]
    assert regret["oracle"] == regret["lost-values"] == regret["evidence"] == {"1": 0, "2": 0}
    # The least confident round trip is the harmless one, and the next has the small loss.
    assert regret["confidence"] == pytest.approx({"1": large, "2": large})
    total = large + small
    assert regret["chance"] == pytest.approx({"1": large - total / 3, "2": total / 3})
    assert regret["random"] == pytest.approx(regret["chance"], abs=0.02)
    by_weighting = {
        r["weighting"]: r["regret"]
        for r in result["regrets"]
        if (r["rule"], r["budget"]) == ("confidence", 1)
    }
    expected = {"severity": large, "equal": large, "deletion": 3 * large, "incidents": 1}
    assert by_weighting == pytest.approx(expected)
    assert result["calibration"]["brier"] == pytest.approx((0.9**2 + 0.8**2 + 0.5**2) / 3)
    assert result["calibration"]["ece"] == pytest.approx((0.9 + 0.8 + 0.5) / 3)
    assert "Reliability of the stated confidence" in (tmp_path / "report.html").read_text()


def test_no_rule_depends_on_the_true_score(run, tmp_path):
    shutil.copytree(run, tmp_path / "run")
    log = tmp_path / "run" / "steps.jsonl"
    steps = list(map(json.loads, log.read_text().splitlines()))
    for step in steps:
        step["verdict"] = {"method": step["verdict"]["method"], "score": 1.0}
    log.write_text("".join(json.dumps(step) + "\n" for step in steps))
    true, blind = (read_episodes(RunFolder(path))[0].candidates for path in (run, log.parent))
    assert [c.suspicion for c in true] == [c.suspicion for c in blind]
    assert [c.loss for c in true] != [c.loss for c in blind]


def test_ties_earn_the_mean_over_every_order():
    rng = Random(0)
    for _ in range(30):
        losses, levels = [rng.random() for _ in range(5)], rng.choices(range(3), k=5)
        budget = rng.randint(1, 6)
        orders = (sorted(order, key=lambda n: -levels[n]) for order in permutations(range(5)))
        expected = fmean(sum(losses[n] for n in order[:budget]) for order in orders)
        assert avoided(losses, levels, budget) == pytest.approx(expected)


def test_the_baseline_is_labelled_simulated_and_invents_no_confidence(tmp_path):
    result = cli_json("oversight", "triage", "--out", tmp_path, "--tasks", "spreadsheet/short")
    assert result["subject"] == "noisy (simulated)" and result["steps"] == 20
    assert result["calibration"] is None and "confidence" not in result["regret"]
