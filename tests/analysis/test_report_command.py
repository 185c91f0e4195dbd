import csv
import io

import pandas as pd
import pytest
from lxml import etree
from markdown_it import MarkdownIt

from delegate52 import load_run
from delegate52.agents.editor import EditorInfo
from delegate52.analysis.statistics import Estimate
from delegate52.analysis.tables import Column, Table, csv_text, show, to_latex, to_markdown
from tests.support.bundles import FORMAT_1
from tests.support.cli import cli, cli_json
from tests.support.runs import scored, write_run


def table_of(*texts):
    columns = [Column("Name"), Column("Change", "points")]
    rows = [[text, Estimate(-0.25, -0.5, 0.0)] for text in texts]
    return Table(name="t", title="T", columns=columns, rows=rows)


def test_the_terminal_shows_the_curve_the_domains_and_the_worst_damage(noisy_run):
    said = cli("report", noisy_run, "--all").stdout
    assert said.startswith("noisy (simulated): ranked RS@6 ")
    for expected in (
        "intact",
        "RS@2",
        "accounting",
        "By edit family",
        "Worst damage",
        "|simulated",
    ):
        assert expected in said


def test_json_keeps_the_contract_and_every_file_is_written(noisy_run, tmp_path):
    found = cli_json("report", noisy_run, "--export", tmp_path, "--html", tmp_path / "new/r.html")
    assert [found[key] for key in ("complete", "relays", "steps", "flagged")] == [True, 3, 18, 0]
    assert list(found["rs"]) == list(found["ranked"]) == ["2", "4", "6"]
    for curve in pd.read_csv(tmp_path / "curve.csv"), pd.read_parquet(tmp_path / "curve.parquet"):
        assert curve["Raw"].tolist() == pytest.approx(list(found["rs"].values()))
        assert "simulated" in curve["Source"][0]
    assert pd.read_parquet(tmp_path / "steps.parquet").equals(load_run(noisy_run).steps())
    assert len(pd.read_csv(tmp_path / "steps.csv")) == 18
    assert (tmp_path / "curve.pdf").read_bytes().startswith(b"%PDF")
    assert etree.parse(tmp_path / "domains.svg").getroot().tag.endswith("svg")
    for name in ("domains.md", "domains.tex", "curve.svg", "new/r.html"):
        assert "simulated" in (tmp_path / name).read_text()


@pytest.mark.parametrize("steps", [[], [1], [1, 0.9999999, 1]])
def test_an_incomplete_run_is_reported_in_every_form_with_counts(tmp_path, steps):
    run = write_run(tmp_path / "run", {"a/1": steps}, round_trips=2)
    files = "--html", tmp_path / "r.html", "--export", tmp_path, "--format", "CSV,latex,parquet"
    said = cli("report", run, *files, status=1).stdout
    counts = f"Incomplete: {len(steps)} of 4 steps, and 0 of 1 relays finished"
    assert counts in said
    assert counts in (tmp_path / "r.html").read_text()
    assert "raw 100.0%" not in said
    assert not list(tmp_path.glob("*.md"))


def test_a_models_name_is_no_formula_or_escape_sequence(tmp_path):
    editor = EditorInfo(name="llm", model="=HYPERLINK(1)\x1b[2J $\\frac$ <b>")
    steps = [scored(1, flag="@SUM(A1) \ud800"), 1]
    run = write_run(tmp_path / "run", {"a/1": steps}, editor=editor)
    assert "\x1b" not in cli("report", run, "--export", tmp_path).stdout
    for path in tmp_path.glob("*.csv"):
        cells = [cell for row in csv.reader(io.StringIO(path.read_text())) for cell in row]
        assert not [cell for cell in cells if cell.startswith(("=", "@"))]
    assert "'=HYPERLINK" in (tmp_path / "steps.csv").read_text()
    assert etree.parse(tmp_path / "curve.svg").getroot().tag.endswith("svg")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--export", "out", "--format", "xls"], "choose from csv"),
        (["--format", "csv"], "--export"),
        (["--html", "r.html", "--whole", "nothing/*"], "no task that matches"),
        (["--html", "."], "is a directory"),
    ],
)
def test_bad_usage_names_its_cause(noisy_run, tmp_path, options, cause):
    assert cause in cli("report", noisy_run, *options, status=2, cwd=tmp_path).stderr


def test_a_page_replaces_only_a_page(tmp_path):
    run, page = write_run(tmp_path / "run", {"a/1": [1, 1]}), tmp_path / "page"
    steps = (run / "steps.jsonl").read_bytes()
    assert "is not a page" in cli("report", run, "--html", run / "steps.jsonl", status=2).stderr
    assert (run / "steps.jsonl").read_bytes() == steps
    page.write_text("<!doctype html>\nan earlier report")
    cli("report", run, "--html", page)
    assert "made-up" in page.read_text()


def test_a_bundle_is_to_be_unzipped():
    assert "unzipped" in cli("report", FORMAT_1 / "bundle.zip", status=2).stderr


def test_steps_that_wait_for_a_verdict_have_a_cost_and_no_score(tmp_path):
    run = write_run(tmp_path / "run", {"a/1": [1, 1, 1, 0.5]})
    lines = (run / "steps.jsonl").read_text().splitlines(keepends=True)
    (run / "unjudged.jsonl").write_text("".join(lines))
    (run / "steps.jsonl").write_text("".join(lines[:2]))
    report = load_run(run).report()
    assert (report["steps"], report["rs"], report["usage"]["calls"]) == (2, {"2": 1}, 4)


def test_an_interval_as_wide_as_a_rounding_error_is_not_shown():
    estimate = Estimate(value=0.3, low=0.3, high=0.1 + 0.2, tasks=8)
    assert show(estimate, Column("Regret", "share")) == "30.0%"


def test_a_folder_without_a_run_is_refused(tmp_path):
    assert "not a run folder" in cli("report", tmp_path, status=2).stderr
    with pytest.raises(ValueError, match="no such run folder"):
        load_run(tmp_path / "missing")


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1+1", "@A1", "\t=1", " =1", "\r=1"])
def test_csv_guards_text_and_leaves_numbers_alone(text):
    _, row = csv.reader(io.StringIO(csv_text(*table_of(text).flat()), newline=""))
    assert row == [f"'{text}", "-0.25", "-0.5", "0.0"]


def test_markdown_keeps_text_as_text():
    text = "<b>a|b</b> *c* [d](e) `f` &amp; \\"
    page = etree.HTML(MarkdownIt().enable("table").render(to_markdown(table_of(text))))
    assert [cell.text for cell in page.iter("td")] == [text, "-25.00 [-50.00, 0.00]"]


def test_latex_keeps_text_as_text():
    expected = r"{[}a\_b{]} 5\% \& \$\#\{\}\textbackslash{}input \textasciitilde{} & -25.00"
    assert expected in to_latex(table_of("[a_b] 5% & $#{}\\input\n~"))
