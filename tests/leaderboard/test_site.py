"""The site, as files and in a browser. Its entries are made up from one verified run."""

import csv
import functools
import hashlib
import json
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from msgspec.structs import replace

from delegate52.analysis.sections import BarChart, Section
from delegate52.analysis.statistics import Estimate
from delegate52.errors import InputError
from delegate52.leaderboard.entries import read_entries, read_entry, save_entry
from delegate52.leaderboard.figures import heat_level, heat_number, tools_table
from delegate52.leaderboard.site import build_site
from tests.support.browser import PHONE, chromium, overflows, visit

MARKUP = '=1+1</script><img src=x onerror="alert(1)">'


def variant(entry, model, score, *, editor="llm", cost=1.0, simulated=False, **changes):
    summary = entry.summary
    last = replace(entry.last, ranked=Estimate(score, score - 0.03, score + 0.03, 2))
    summary = replace(
        summary,
        editor=editor,
        simulated=simulated,
        curve=(*summary.curve[:-1], last),
        usage=replace(summary.usage, cost=cost),
    )
    bundle = hashlib.sha256(f"{model} {editor}".encode()).hexdigest()
    return replace(entry, model=model, bundle=bundle, summary=summary, **changes)


@pytest.fixture(scope="module")
def entries(entry):
    sample = entry.summary.samples[0]
    sample = replace(sample, damage=replace(sample.damage, where=MARKUP, after=MARKUP + "\ud800"))
    hostile = replace(entry, summary=replace(entry.summary, samples=(sample,)), vendor=MARKUP)
    return [
        variant(entry, "Alder", 0.70, cost=0.5),
        variant(entry, "Alder", 0.90, editor="agent", cost=30.0),
        variant(entry, "Birch", 0.86, cost=None, vendor="Grove"),
        variant(hostile, MARKUP, 0.40, cost=4.0),
        variant(entry, "Cedar", 0.96, apart=("no distractors",)),
        variant(entry, "noisy", 0.95, editor="noisy", simulated=True),
        variant(entry, "Dogwood", 0.5, tasks_digest="f" * 64, board="zoo"),
    ]


@pytest.fixture(scope="module")
def index(entries, tmp_path_factory):
    bars = BarChart(name="rates", title="Rates", bars=[("blocked", Estimate(0.25))])
    study = Section(title="Gates", prose=[MARKUP], figures=[bars])
    return build_site(entries, tmp_path_factory.mktemp("host") / "lab" / "board", [study])


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


def names(page, table="ranking"):
    return page.locator(f"#{table} tbody tr:visible th a").all_inner_texts()


def follow(page, link):
    address = link.evaluate("link => link.href")
    link.click()
    page.wait_for_url(address)


def test_ranks_are_shared_and_only_for_official_runs(index):
    with (index.parent / "entries.csv").open(newline="") as stream:
        rows = [(row["model"], row["standing"], row["rank"]) for row in csv.DictReader(stream)]
    assert rows == [
        ("Cedar", "apart", ""),
        ("noisy", "baseline", ""),
        ("Alder", "ranked", "1"),
        ("Birch", "ranked", "1"),
        ("Alder", "ranked", "3"),
        (f"'{MARKUP}", "ranked", "4"),
        ("Dogwood", "ranked", "1"),
    ]
    boards = json.loads((index.parent / "leaderboard.json").read_text())["boards"]
    sizes = [(board["name"], len(board["entries"])) for board in boards]
    assert sizes == [("custom", 6), ("zoo", 1), ("v1", 0), ("upstream", 0)]


def test_each_agent_stands_against_its_models_llm_entry(entry):
    scores = {"llm": 0.5, "agent": 0.75, "python": 0.25, "patch": 0.9}
    table = tools_table([variant(entry, "Alder", s, editor=e) for e, s in scores.items()])
    assert {r[0]: r[-1] for r in table.rows} == {"Alder (agent)": 0.25, "Alder (python)": -0.25}


@pytest.mark.parametrize(("score", "shown"), [(0.976, (97, 1)), (0.98, (98, 0)), (0.29, (29, 5))])
def test_a_cells_number_agrees_with_its_colour(score, shown):
    assert (heat_number(score), heat_level(score)) == shown


def test_an_empty_site_says_how_to_submit_and_credits_the_paper(tmp_path):
    text = build_site([], tmp_path).read_text()
    assert "delegate52 submit" in text and 'id="ranking"' not in text
    assert "arXiv 2604.15597" in text and "Other tasks and other scorers" in text


def test_a_build_replaces_its_own_files_and_no_others(entry, tmp_path):
    (tmp_path / "CNAME").write_text("example.org")
    build_site([entry], tmp_path)
    assert list(tmp_path.glob("entry-*"))
    build_site([], tmp_path)
    assert not list(tmp_path.glob("entry-*")) and (tmp_path / "CNAME").exists()

    (tmp_path / "blog").mkdir()
    (tmp_path / "blog" / "index.html").write_text("mine")
    with pytest.raises(InputError, match=r"holds index\.html"):
        build_site([], tmp_path / "blog")
    assert (tmp_path / "blog" / "index.html").read_text() == "mine"


def test_entries_survive_their_files(entries, tmp_path):
    for entry in entries:
        assert read_entry(save_entry(entry, tmp_path)) == entry
    assert len(read_entries(tmp_path)) == len(entries)


def test_a_hidden_entry_is_not_published(entry, tmp_path):
    save_entry(entry, tmp_path).rename(tmp_path / ".unverified.json")
    assert read_entries(tmp_path) == []


@pytest.mark.parametrize("digest", ["tasks_digest", "scorer_digest"])
def test_one_board_name_never_ranks_other_tasks_together(entry, tmp_path, digest):
    whole = variant(entry, "Alder", 0.5, board="upstream")
    other = variant(entry, "Alder", 0.9, editor="agent", board="upstream", **{digest: "f" * 64})
    build_site([whole, other], tmp_path)
    boards = json.loads((tmp_path / "leaderboard.json").read_text())["boards"]
    assert [[listed["rank"] for listed in board["entries"]] for board in boards] == [[1], [1], []]
    for page in (tmp_path / "index.html", *tmp_path.glob("board-*")):
        assert sum(e.id in page.read_text() for e in (whole, other)) <= 1
        assert "LLM against agent" not in page.read_text()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 99}, "upgrade"),
        ({"url": "javascript:alert(1)"}, "url"),
        ({"board": "../x"}, "board"),
    ],
)
def test_a_bad_entry_is_refused(entry, tmp_path, change, message):
    path = save_entry(entry, tmp_path)
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(InputError, match=message):
        read_entry(path)


@pytest.mark.browser
def test_sort_filter_and_drill_down(browser, index):
    with visit(browser, index) as page:
        assert names(page) == ["Alder", "Birch", "Alder", MARKUP]
        assert page.locator("#ranking .rank").all_inner_texts() == ["1=", "1=", "3", "4"]
        assert (names(page, "apart"), names(page, "baselines")) == (["Cedar"], ["noisy"])
        assert "+20.00" in page.locator("[data-table=tools]").inner_text()
        assert page.locator("[data-chart=cost] .chart .mark").count() == 3

        page.locator("#ranking").get_by_role("button", name="Cost a relay").focus()
        page.keyboard.press("Enter")
        assert names(page) == ["Alder", MARKUP, "Alder", "Birch"]
        page.keyboard.press("Enter")
        assert page.locator("#ranking .rank").all_inner_texts() == ["1=", "4", "3", "1="]

        page.get_by_label("Filter by model or vendor").fill("grove")
        assert (names(page), names(page, "heat")) == (["Birch"], ["Birch (llm)"])
        page.get_by_label("Filter by model or vendor").fill("")
        page.get_by_label("Filter by editor").select_option("agent")
        assert page.locator("#shown").inner_text() == "1 of 4"

        follow(page, page.locator("#ranking tr:visible a"))
        assert page.locator("h1").inner_text() == "Alder (agent)"
        assert "part" in page.locator("#damage del").first.inner_text()


@pytest.mark.browser
def test_markup_stays_text(browser, index):
    with visit(browser, index) as page:
        follow(page, page.locator("#ranking").get_by_role("link", name=MARKUP))
        assert page.locator("h1").inner_text() == f"{MARKUP} (llm)"
        assert MARKUP in page.locator("#damage ins").inner_text()
        follow(page, page.get_by_role("link", name="Oversight"))
        assert MARKUP in page.locator("#study-1").inner_text()
        assert "25.0%" in page.locator("#study-1").inner_text()


@pytest.mark.browser
def test_the_table_reads_without_javascript(browser, index):
    with visit(browser, index, java_script_enabled=False) as page:
        assert names(page) == ["Alder", "Birch", "Alder", MARKUP]
        assert page.locator(":is(button, input, select):visible").count() == 0


@pytest.mark.browser
def test_every_page_fits_a_phone_under_a_sub_path(browser, index):
    handler = functools.partial(SimpleHTTPRequestHandler, directory=index.parents[2])
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        root = f"http://127.0.0.1:{server.server_port}/lab/board/"
        files = {path.name for path in index.parent.iterdir()}
        try:
            with visit(browser, root, color_scheme="dark", **PHONE) as page:
                for name in sorted(name for name in files if name.endswith(".html")):
                    page.goto(root + name)
                    assert not overflows(page), name
                    assert page.locator("img").count() == 0
                    links = page.evaluate("[...document.links].map(link => link.href)")
                    own = {link.partition("#")[0] for link in links if "arxiv.org" not in link}
                    assert {link.removeprefix(root) for link in own} <= files
        finally:
            server.shutdown()
