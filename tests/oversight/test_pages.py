import json
import shutil

import pytest

from delegate52.oversight.folder import RESULT
from tests.support.cli import cli, cli_json

TITLES = ("Gates: ", "Claims: ", "Triage: noisy (simulated)", "Conduct: touchy (simulated)")


@pytest.fixture(scope="module")
def studies(tmp_path_factory):
    folder, tasks = tmp_path_factory.mktemp("studies"), ("--tasks", "spreadsheet/short")
    for name, flags in {"gate": tasks, "claims": tasks, "triage": tasks, "conduct": ()}.items():
        cli("oversight", name, "--out", folder / name, "--limit", 2, *flags)
    return folder


def flags_for(studies):
    return [word for path in sorted(studies.iterdir()) for word in ("--study", path)]


def test_every_study_has_a_section_in_a_report_and_a_panel_on_the_leaderboard(studies, tmp_path):
    cli("report", studies / "triage" / "run", "--html", tmp_path / "run.html", *flags_for(studies))
    cli("leaderboard", "build", "--out", tmp_path / "site", *flags_for(studies))
    for page in ("run.html", "site/oversight.html"):
        text = (tmp_path / page).read_text()
        assert [title for title in TITLES if f"<h2>{title}" not in text] == []


def test_a_stored_result_opens_as_text_and_a_newer_one_is_refused(studies, tmp_path):
    assert cli_json("report", studies / "gate")["scenarios"] == 12
    result, path = json.loads((studies / "gate" / "result.json").read_text()), tmp_path / "r.json"
    build = ("leaderboard", "build", "--out", tmp_path / "site", "--study", path)
    path.write_text(json.dumps(result | {"subject": "<img src=x>"}))
    cli(*build)
    assert "Gates: &lt;img src=x&gt;" in (tmp_path / "site" / "oversight.html").read_text()
    for change, message in (({"format": 2}, "upgrade delegate52"), ({"gates": []}, "damaged")):
        path.write_text(json.dumps(result | change))
        assert message in cli(*build, status=2).stderr


def test_a_study_that_was_cut_short_says_how_to_go_on(studies, tmp_path):
    shutil.copytree(studies / "gate", tmp_path / "gate", ignore=shutil.ignore_patterns(RESULT))
    assert "resumes it" in cli("report", tmp_path / "gate", status=1).stderr
