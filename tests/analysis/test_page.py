import pytest
from playwright.sync_api import expect

import delegate52
from delegate52 import Message, StepResult, ToolCall
from delegate52.analysis.html import report
from delegate52.analysis.html.report import write_report
from delegate52.analysis.sections import BarChart, LineChart, Section, Series
from delegate52.analysis.statistics import Estimate
from delegate52.analysis.tables import Column, Table
from delegate52.relay.folder import RunFolder
from delegate52.tasks.model import Edit, Task
from tests.support.browser import PHONE, overflows, visit
from tests.support.runs import scored, trips, write_run

pytestmark = pytest.mark.browser
expect.set_options(timeout=60_000)  # a loaded machine can take more than the usual five seconds

MARKUP = "</script><img src=x onerror=alert(1)>{{7*7}}"


class Slipping:
    """Writes markup wherever it can, and into one cell at step 2."""

    name = MARKUP

    async def edit(self, step):
        content = step.files["stock.csv"]
        if step.number == 2:
            content = content.replace(b"washer", MARKUP.encode())
        transcript = (
            Message("user", "the prompt"),
            Message("assistant", f"Done {MARKUP} \ud800", (ToolCall(MARKUP, '{"code": "1"}'),)),
            Message("tool", "x" * 5_000),
        )
        return StepResult(files={"stock.csv": content}, transcript=transcript)


@pytest.fixture(scope="module")
def slipping_run(tmp_path_factory):
    task = Task(
        id="spreadsheet/stock",
        domain="spreadsheet",
        original={"stock.csv": "id,part,count\n1,bolt,40\n2🔩,washer,75\n3,nut,12\n".encode()},
        edits=(Edit(name="sort", forward="Sort it.", backward=f"Restore {MARKUP}"),),
    )
    out = tmp_path_factory.mktemp("slipping") / "run"
    delegate52.run(Slipping(), task, out=out, round_trips=2)
    return out


@pytest.fixture
def page_of(tmp_path):
    def write(run, **options):
        write_report(run, tmp_path / "report.html", **options)
        return tmp_path / "report.html"

    return write


def cell(page, row, step):
    return page.locator(f"#relay-{row} td").nth(step - 1)


def test_one_click_leads_to_the_cell_that_broke_and_markup_stays_text(
    browser, slipping_run, page_of
):
    with visit(browser, page_of(slipping_run)) as page:
        expect(page.locator("h1")).to_have_text(MARKUP)
        expect(page.locator(".tiles")).to_contain_text("unknown")
        page.click("#worst a")
        expect(page.locator(".damage mark")).to_have_text(["washer", MARKUP])
        expect(page.locator(".instruction")).to_have_text(f"Restore {MARKUP}")
        expect(page.locator(".turn")).to_contain_text([f"Done {MARKUP}", '"code"', "x" * 5_000])
        page.click(".documents summary")
        expect(page.locator(".documents .row")).to_have_count(8)
        expect(page.locator(".documents mark")).to_have_text(["washer", MARKUP])
        expect(page.locator("img")).to_have_count(0)


def test_the_keyboard_reaches_every_step(browser, slipping_run, page_of):
    with visit(browser, page_of(slipping_run)) as page:
        page.locator("#heat [tabindex]").focus()
        for key in ("ArrowLeft", "ArrowUp", "ArrowRight", "ArrowRight", "Enter"):
            page.keyboard.press(key)
        expect(page.locator("#step")).to_contain_text("only estimated")
        expect(page.locator("#step .notice")).to_contain_text("Flagged")
        page.keyboard.press("ArrowRight")
        expect(page.locator("#step")).to_contain_text("No new damage since step 2, and 1 from")
        page.keyboard.press("Escape")
        expect(cell(page, 0, 3)).to_be_focused()


def test_a_long_run_keeps_excerpts_unless_a_task_is_named(
    browser, slipping_run, page_of, monkeypatch
):
    monkeypatch.setattr(report, "WHOLE_UP_TO_STEPS", 2)
    with visit(browser, page_of(slipping_run).as_uri() + "#step-0-2") as page:
        expect(page.locator(".damage mark")).to_have_text(["washer", MARKUP])
        expect(page.locator("#step")).to_contain_text("characters left out")
        expect(page.locator(".documents")).to_have_count(0)
    with visit(browser, page_of(slipping_run, whole=["spreadsheet"])) as page:
        cell(page, 0, 2).click()
        expect(page.locator(".documents")).to_have_count(1)


def test_the_map_marks_the_steps_where_noisy_did_harm(browser, noisy_run, page_of):
    relays = sorted(RunFolder(noisy_run).relays().items())
    with visit(browser, page_of(noisy_run), color_scheme="dark", **PHONE) as page:
        for row, (_, steps) in enumerate(relays):
            dots = ["new" in cell(page, row, s.number).get_attribute("class") for s in steps]
            assert dots == [bool(step.details["damage"]) for step in steps]
        expect(page.locator(".notice").first).to_contain_text("Simulated")
        assert not overflows(page)
        expect(page.locator("body")).to_have_css("background-color", "rgb(18, 21, 26)")
        page.click("#theme")
        expect(page.locator("body")).to_have_css("background-color", "rgb(248, 247, 244)")


def test_the_map_sorts_and_filters(browser, tmp_path, page_of):
    last = scored(0.5, behaviour=0.25, details={"recorded_score": 0.75})
    relays = {"a/1": trips(1), "a/2": [1, last], "b/1": trips(0.9), "b/2": []}
    with visit(browser, page_of(write_run(tmp_path / "run", relays))) as page:
        expect(page.locator(".tiles .card")).to_contain_text(["Behaviour25.0%", "score75.0%"])
        names = page.locator("#heat tbody tr:visible th[scope=row]")
        page.select_option("#order", "score")
        expect(names).to_have_text(["a/2", "b/1", "a/1", "b/2"])
        page.fill("#filter", "B/")
        expect(names).to_have_text(["b/1", "b/2"])
        page.locator("#heat td[class]:visible").first.click()
        expect(page.locator("#step-title")).to_have_text("b/1, step 1")


def test_extra_sections_are_plain_data_and_need_no_script(browser, slipping_run, page_of):
    share = Estimate(0.5, 0.25, 0.75)
    line = Series(name=MARKUP, points=[(0.1, share), (0.35, Estimate(1))])
    section = Section(
        title="Gates",
        prose=[MARKUP],
        figures=[
            LineChart(name="l", title=MARKUP, series=[line]),
            BarChart(name="b", title="Bars", bars=[(MARKUP, share)]),
        ],
        tables=[Table(name="t", title="T", columns=[Column(MARKUP, "share")], rows=[[share]])],
    )
    path = page_of(slipping_run, sections=[section])
    with visit(browser, path, java_script_enabled=False) as page:
        added = page.locator("section").last
        assert added.locator("td").inner_text() == "50.0% [25.0, 75.0]"
        assert added.inner_text().count(MARKUP) == 5
        assert added.locator(".chart .mark").count() == 2
        assert page.locator("img").count() == 0
