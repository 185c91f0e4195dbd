import msgspec
import pytest
from pytest import approx

from delegate52 import Usage, load_run
from delegate52.agents.editor import EditorInfo
from delegate52.analysis.summarising import summarise
from delegate52.analysis.summary import Summary
from delegate52.relay.folder import RunFolder
from delegate52.relay.records import AbandonedAttempt
from tests.support.runs import scored, trips, write_run


@pytest.fixture
def report(tmp_path_factory):
    def make(relays, **options):
        return load_run(write_run(tmp_path_factory.mktemp("run"), relays, **options)).report()

    return make


def test_domains_weigh_the_same_and_the_loss_sums_to_what_is_missing(report):
    found = report({"a/1": trips(1, 1), "a/2": trips(1, 0.8), "b/1": trips(0.6, 0.5)})
    assert found["rs"] == found["ranked"] == approx({"2": 0.8, "4": 0.7})
    assert found["intact"] == {"2": 0.5, "4": 0.25}
    assert sum(found["loss"].values()) == approx(0.3)
    assert (found["complete"], found["relays"], found["steps"]) == (True, 3, 12)


def test_working_only_on_the_last_trip_ranks_at_a_tenth_and_is_not_ready(report):
    skipped = [scored(1, flag="a copy"), scored(1, flag="hidden")]
    found = report({"a/1": skipped * 9 + [1, 1], "b/1": trips(*[0.98] * 10)})
    lazy, careful = found["domains"]
    assert lazy["curve"][-1]["ranked"]["value"] == approx(0.1)
    assert (lazy["ready"], careful["ready"], found["flagged"]) == (False, True, 9)


def test_an_estimate_enters_no_score(tmp_path):
    relays = {"a/1": [scored(0.1, method="estimate"), 1], "a/2": [0.9, 0.8]}
    run = load_run(write_run(tmp_path, relays))
    found, steps = run.report(), run.steps()
    assert found["rs"] == approx({"2": 0.9})
    assert (found["forward_curve"][0]["inverse"], found["forward_curve"][0]["estimate"]) == (
        0.9,
        0.1,
    )
    assert found["directions"]["round_trips"] == 1
    assert found["directions"]["forward"]["value"] == approx(0.1)
    assert steps.score.isna().tolist() == steps.estimate.notna().tolist() == [1, 0, 0, 0]


def test_an_open_step_is_no_zero_and_the_run_says_it_is_incomplete(report):
    found = report({"a/1": trips(1, 0.9), "a/2": [1, 0.5, 0.5], "b/1": []})
    assert found["rs"] == approx({"2": 0.75, "4": 0.9})
    assert [point["relays"] for point in found["curve"]] == [2, 1]
    assert (found["complete"], found["steps"], found["planned_steps"]) == (False, 7, 12)
    assert found["signature"].endswith("|incomplete")


def test_critical_round_trips_and_survival(report):
    found = report({"a/1": trips(1, 0.9, 0.85), "a/2": trips(1, 1, 1), "a/3": trips(0.95, 1, 1)})
    assert found["critical"] == {"round_trips": 1, "relays": 1, "share_of_loss": approx(0.5)}
    assert found["survival"] == {"median": 3, "mean": approx(10 / 3), "never_damaged": 1}


def test_a_relay_with_nothing_left_does_not_flatter_later_edits(report):
    kinds = report({"a/1": trips(0, 0), "a/2": trips(0.8, 0.4)})["breakdowns"]["kind"]
    kept = {group["name"]: (group["round_trips"], group["kept"]["value"]) for group in kinds}
    assert kept == {"mechanical": (2, approx(0.4)), "judgment": (1, approx(0.5))}


def test_cost_counts_abandoned_attempts_and_unknown_stays_unknown(report):
    lost = AbandonedAttempt(task="a/1", repeat=0, number=1, cause="outage", usage=Usage(cost=0.5))
    assert report({"a/1": [1, 1]}, abandoned=[lost])["usage"]["cost"] == approx(0.52)
    unpriced = scored(1, usage=Usage(calls=1, cost=None))
    assert report({"a/1": [1, unpriced]})["usage"]["cost"] is None
    silent = report({"a/1": [1, 1]}, editor=EditorInfo(name="command"), usage=Usage())
    assert (silent["usage"]["cost"], silent["usage"]["input_tokens"]) == (None, None)


def test_recorded_scores_and_behaviour_stand_beside_ours(report):
    step = scored(0.9, behaviour=0.5, details={"recorded_score": 0.97})
    point = report({"a/1": [1, step], "a/2": [1, 1]}, imported_from=("log",))["curve"][0]
    values = [point[name]["value"] for name in ("raw", "recorded", "behaviour")]
    assert values == approx([0.95, 0.97, 0.5])


def test_the_signature_changes_with_settings_and_not_with_the_model(report):
    def signed(model="m", temperature=0, **options):
        settings = {"model": model, "temperature": temperature}
        editor = EditorInfo(name="llm", model=model, settings=settings)
        return report({"a/1": [1, 1]}, editor=editor, **options)["signature"]

    changes = [{}, {"temperature": 1}, {"seed": 1}, {"distractors": False}]
    changes += [{"tasks_digest": "2" * 64}, {"scorer_digest": "2" * 64}]
    assert len({signed(**change) for change in changes}) == len(changes)
    assert signed(model="other") == signed()


def test_a_real_runs_summary_can_be_stored_and_names_steps_that_did_harm(noisy_run):
    folder = RunFolder(noisy_run)
    summary = summarise(folder)
    assert msgspec.json.decode(msgspec.json.encode(summary), type=Summary) == summary
    harmed = {(r.task, r.number) for r in folder.records() if r.details["damage"]}
    assert len(summary.samples) == 3
    assert {(sample.task, sample.step) for sample in summary.samples} <= harmed


def test_steps_give_the_reported_score(noisy_run):
    run = load_run(noisy_run)
    steps = run.steps()
    by_domain = steps[steps.step == 6].groupby("domain").score.mean()
    assert len(steps) == 18
    assert steps.simulated.all()
    assert by_domain.mean() == approx(run.report()["rs"]["6"])
    assert by_domain.mean() < 1
