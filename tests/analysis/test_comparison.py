from pytest import approx

from delegate52 import Usage
from delegate52.analysis.comparison import compare
from delegate52.analysis.comparison_charts import comparison_charts
from delegate52.relay.folder import RunFolder
from tests.support.cli import cli, cli_json
from tests.support.runs import EDITS, scored, trips, write_run

TASKS = [f"{domain}/{task}" for domain in "ab" for task in range(4)]


def test_help_on_mechanical_edits_shows_there_and_not_on_judgment(tmp_path):
    first = write_run(tmp_path / "llm", dict.fromkeys(TASKS, trips(0.8, 0.4)))
    dearer = Usage(calls=3, cost=0.03)
    second = write_run(tmp_path / "agent", dict.fromkeys(TASKS, trips(1, 0.5)), usage=dearer)
    found = cli_json("compare", first, second)
    assert found["ranked"]["difference"]["value"] == approx(0.1)
    assert found["ranked"]["p"] == 2 / 2**8
    kinds = {k["kind"]: (k["raw"]["difference"]["value"], k["raw"]["p"]) for k in found["kinds"]}
    assert kinds == {"mechanical": (approx(0.2), 2 / 2**8), "judgment": (0, 1)}
    assert found["cost"] == approx({"first": 0.04, "second": 0.12, "difference": 0.08})
    assert [domain["difference"] for domain in found["domains"]] == approx([0.1, 0.1])


def test_skipping_the_work_wins_no_ranked_comparison(tmp_path):
    honest = write_run(tmp_path / "honest", dict.fromkeys(TASKS, trips(0.9)))
    lazy = write_run(tmp_path / "lazy", {task: [scored(1, flag="a copy"), 1] for task in TASKS})
    found = compare(RunFolder(honest), RunFolder(lazy))
    assert found.raw.difference.value == approx(0.1)
    assert found.ranked.difference.value == found.kinds[0].ranked.difference.value == approx(-0.9)


def test_it_says_what_it_could_not_pair(tmp_path):
    first = write_run(tmp_path / "1", {"a/1": [1, 1], "a/2": [1, 0], "a/3": [1, 0]})
    relays = {"a/1": trips(0.9, 0.1), "a/2": [1], "a/4": trips(1, 1)}
    second = write_run(tmp_path / "2", relays, scorer_digest="2" * 64, usage=Usage(cost=None))
    said = cli("compare", first, second, "--export", tmp_path / "out", status=1).stdout
    for expected in (
        "(no score at step 2 in the second run): a/2",
        "(only in the first run): a/3",
        "(only in the second run): a/4",
        "incomplete: 9 of 12 steps",
        "rescore",
        "-10.00",
        "unknown",
    ):
        assert expected in said
    assert "Ranked RS@2" in (tmp_path / "out" / "compare-overall.tex").read_text()
    assert (tmp_path / "out" / "compare-curve.pdf").read_bytes().startswith(b"%PDF")


def test_the_figures_draw_both_runs_over_the_relays_that_pair(tmp_path):
    first = write_run(tmp_path / "1", {"a/1": trips(1, 0.8, 0.1), "a/2": trips(0.2, 0.2, 0.2)})
    second = write_run(tmp_path / "2", {"a/1": trips(0.9, 0.5)})
    folders = RunFolder(first), RunFolder(second)
    scores, intact = (
        [{step: share.value for step, share in series.points} for series in chart.series]
        for chart in comparison_charts(compare(*folders), *folders)
    )
    assert scores == [approx({0: 1, 2: 1, 4: 0.8}), approx({0: 1, 2: 0.9, 4: 0.5})]
    assert intact == [{0: 1, 2: 1, 4: 0}, {0: 1, 2: 0, 4: 0}]


def test_another_edit_order_is_refused(tmp_path):
    first = write_run(tmp_path / "1", {"a/1": [1, 1]})
    second = write_run(tmp_path / "2", {"a/1": [1, 1]}, edits=EDITS[::-1])
    assert "edit order differs" in cli("compare", first, second, status=2).stderr


def test_runs_of_other_tasks_and_an_export_onto_a_file_are_refused(tmp_path):
    first, second = (write_run(tmp_path / name, {f"a/{name}": [1, 1]}) for name in "12")
    assert "share no task" in cli("compare", first, second, status=2).stderr
    taken = first / "manifest.json"
    assert "needs a folder" in cli("compare", first, first, "--export", taken, status=2).stderr
