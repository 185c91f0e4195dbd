"""`run --shard` and `merge`."""

import pytest

import delegate52
from delegate52.relay.folder import RunFolder
from tests.support.cli import cli, cli_json
from tests.support.relays import Scripted, everything_in, records, saved_tasks


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    saved_tasks(tmp_path / "mine", "a", "b", "c")
    monkeypatch.chdir(tmp_path)


def run(out, **settings):
    return delegate52.run(Scripted(), "mine", out=out, **{"round_trips": 1} | settings)


def results(folder):
    return [(r.relay, r.number, r.edit, r.output, r.verdict) for r in records(folder)]


def test_merged_shards_are_the_whole_run():
    line = ["run", "--editor", "noisy", "--tasks", "mine", "--round-trips", "2", "--repeats", "3"]
    assert cli_json(*line, "--out", "1", "--shard", "1/2")["relays"] == 5
    assert cli_json(*line, "--out", "2", "--shard", "2/2")["relays"] == 4
    cli(*line, "--out", "whole")
    assert "complete, 36 of 36 steps" in cli("merge", "2", "1", "--out", "merged").stdout
    assert results("merged") == results("whole")
    assert RunFolder("merged").manifest.only is None
    assert cli_json("rescore", "merged")["changed"] == 0


def test_a_missing_shard_leaves_a_run_that_resumes():
    run("1", shard="1/3")
    cli("report", "1")
    assert cli_json("merge", "1", "--out", "merged", status=1)["steps"] == 2
    assert run("merged").steps == 6


def test_a_shard_takes_more_repeats_but_no_other_shard():
    run("1", shard="1/2")
    assert run("1", shard="1/2", repeats=2).relays == 3
    with pytest.raises(ValueError, match="not in this shard"):
        run("1", shard="2/2", repeats=2)


@pytest.mark.parametrize("shard", ["0/2", "3/2", "1", "a/b", "1/0", "", "4/9"])
def test_a_bad_shard_is_refused(shard):
    with pytest.raises(ValueError, match="shard"):
        run("run", shard=shard)


def test_merge_refuses_what_is_not_one_run(tmp_path):
    run("1", shard="1/2")
    run("2", shard="2/2")
    run("overlap", shard="1/3")
    run("seeded", shard="2/2", seed=7)
    run("longer", shard="2/2", round_trips=2)
    before = everything_in(tmp_path)
    for line, cause in {
        "1 overlap --out new": "both hold spreadsheet/a",
        "1 seeded --out new": "seed is 0 there and 7 here",
        "1 longer --out new": "round_trips",
        "1 2 --out 1": "is one of the shards",
        "1 2 --out seeded": "holds a run already",
    }.items():
        assert cause in cli("merge", *line.split(), status=2).stderr
    assert everything_in(tmp_path) == before
