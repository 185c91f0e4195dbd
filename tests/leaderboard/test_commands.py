"""From a run to the site, as a submitter and a maintainer go."""

import json

import pytest

from delegate52.tasks.storage import save_task
from tests.support.bundles import TASKS, Forgery
from tests.support.cli import cli, cli_json


@pytest.fixture(scope="module")
def tasks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tasks")
    for task in TASKS:
        save_task(task, folder / task.id)
    return folder


def test_a_built_in_suite_verifies_as_a_baseline(tmp_path):
    run, bundle = tmp_path / "run", tmp_path / "bundle.zip"
    cli("run", "--editor", "noisy", "--tasks", "smoke", "--round-trips", 1, "--out", run)
    assert "simulated" in cli("submit", run, "--out", bundle, "--model", "Famous", status=2).stderr
    assert "baseline" in cli("submit", run, "--out", bundle).stdout
    result = cli_json("verify", bundle)
    assert (result["verified"], result["standing"]) == (True, "baseline")
    assert result["entry"]["board"] == "smoke"


def test_an_entry_is_saved_checked_and_published(bundle, tasks, tmp_path):
    official, url = ("--tasks", tasks, "--board", "upstream"), "https://example.org/bundle.zip"
    done = cli("verify", bundle, *official, "--save", tmp_path / "entries", "--url", url)
    assert "Loopback (llm) on the board upstream: ranked" in done.stdout
    (path,) = (tmp_path / "entries").iterdir()
    cli("verify", bundle, *official, "--entry", path)

    site = tmp_path / "site"
    cli("leaderboard", "build", "--entries", path.parent, "--out", site)
    assert url in (site / f"entry-{path.stem}.html").read_text()

    entry = json.loads(path.read_text())
    entry["summary"]["curve"][-1]["ranked"]["value"] += 0.001
    path.write_text(json.dumps(entry))
    done = cli("verify", bundle, *official, "--entry", path, status=1)
    assert "`summary.curve` is not what the bundle gives" in done.stdout


def test_a_forged_bundle_fails_and_builds_no_site(bundle, tasks, tmp_path):
    forgery = Forgery(bundle)
    forgery.step(20)["verdict"]["score"] = 1.0
    forged, site = forgery.save(tmp_path), tmp_path / "site"
    result = cli_json("verify", forged, "--tasks", tasks, "--save", tmp_path / "entries", status=1)
    assert [problem["check"] for problem in result["problems"]] == ["score"]
    done = cli("leaderboard", "build", bundle, forged, "--tasks", tasks, "--out", site, status=1)
    assert "step 20" in done.stderr
    assert not site.exists() and not (tmp_path / "entries").exists()


@pytest.mark.parametrize(
    ("content", "message"), [(None, "no such file"), (b"", "not a readable zip"), ("dir", "folder")]
)
def test_what_is_no_bundle_is_bad_input(tmp_path, content, message):
    path = tmp_path / "bundle.zip"
    if content is not None:
        path.mkdir() if content == "dir" else path.write_bytes(content)
    assert message in cli("verify", path, status=2).stderr
