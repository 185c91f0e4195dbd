"""Tasks made of someone's own files."""

import io
import json
from datetime import date, timedelta
from random import Random

import docx
import openpyxl
import pytest

import delegate52
from delegate52.errors import InputError
from delegate52.resources import benchmark_folder
from delegate52.tasks.fitting.standard import standard_edits
from delegate52.tasks.fitting.wording import wording
from delegate52.tasks.procedure import Procedure
from delegate52.tasks.soundness.check import check_task
from delegate52.tasks.storage import task_digest
from tests.support.cli import cli, cli_json

DOMAINS = [
    *("accounting", "calendar", "dns", "earncall", "foodmenu", "geotrack", "hamradio", "jobboard"),
    *("markdown", "playlist", "spreadsheet", "subtitles", "transit", "translation", "xlsx"),
]
CLIENTS = ["Åse Lund", "Bram Visser", "Chiara Neri", "Dov Amit", "Efua Mensah", "Farid Aziz"]
WORK = ["Fix the gutter", "Paint two doors", "Lay oak floor", "Rewire a lamp", "Tile the porch"]


@pytest.fixture(scope="module")
def workbook(tmp_path_factory):
    """A title, formulas, a total, a note, and a second sheet of the same width."""
    rng, book = Random(1), openpyxl.Workbook()
    jobs = book.active
    jobs.title = "Jobs"
    jobs.append(["Jobs of the spring"])
    jobs.append(["Client", "Region", "Work", "Hours", "Date", "Fee"])
    for row in range(3, 23):
        cells = [rng.choice(choices) for choices in (CLIENTS, ["North", "South", "West"], WORK)]
        day = date(2025, 3, 1) + timedelta(rng.randrange(90))
        jobs.append([*cells, rng.randrange(2, 80) / 2, day, f"=D{row}*40"])
    jobs.append(["Total", None, None, "=SUM(D3:D22)", None, "=SUM(F3:F22)"])
    jobs.append(["Fees are before tax."])
    stock = book.create_sheet("Stock")
    stock.append(["Part", "Shelf", "Maker", "Count", "Unit", "Price"])
    for number in range(5):
        stock.append([f"P{number}", "top", "Acme", 3 + number, "box", 2.5])
    path = tmp_path_factory.mktemp("own") / "my jobs.xlsx"
    book.save(path)
    return path


def sheets(content):
    book = openpyxl.load_workbook(io.BytesIO(content))
    return {sheet.title: list(sheet.values) for sheet in book}


def test_reference_editor_scores_1_on_files_of_many_domains(tmp_path):
    paths = [benchmark_folder("metrics") / "examples" / domain for domain in DOMAINS]
    tasks = delegate52.load_tasks(*paths)
    assert [task.domain for task in tasks] == DOMAINS
    assert [verdict for verdict in map(check_task, tasks) if verdict.faults] == []
    assert sum(len(task.edits) for task in tasks) >= 4 * len(tasks)
    flags = [word for path in paths for word in ("--tasks", path)]
    cli("run", *flags, "--editor", "reference", "--round-trips", 8, "--out", tmp_path)
    report = cli_json("report", tmp_path)
    assert (report["complete"], report["flagged"], set(report["rs"].values())) == (True, 0, {1})


def test_workbook_edits_name_its_own_columns_and_leave_other_sheets_alone(workbook):
    (task,) = delegate52.load_tasks(workbook)
    assert len({edit.family for edit in task.edits}) >= 6
    assert "`Region`" in task.edit("split").forward
    assert "`Client`" in task.edit("pseudonymise").forward
    sort = task.edit("sort")
    assert "the sheet `Jobs` by `Hours`" in sort.forward
    before = sheets(workbook.read_bytes())
    result = sheets(after(task, "sort"))
    assert result["Stock"] == before["Stock"]
    assert result["Jobs"][1][-1] == "Seq"
    hours = [row[3] for row in before["Jobs"][2:22]]
    assert [row[3] for row in result["Jobs"][2:23]] == [*sorted(hours)[::-1], "=SUM(D3:D22)"]


def test_new_writes_the_very_task_that_run_makes_and_resumes(workbook, tmp_path):
    folder, run = tmp_path / "task", tmp_path / "run"
    cli("tasks", "new", workbook, "--out", folder, env={"PYTHONHASHSEED": "1"})
    cli("tasks", "check", folder)
    for trips, source in enumerate([folder, workbook], 1):
        flags = ["--editor", "reference", "--round-trips", trips, "--out", run]
        cli("run", "--tasks", source, *flags, env={"PYTHONHASHSEED": "2"})
    assert cli_json("report", run)["rs"] == {"2": 1, "4": 1}
    assert "exists already" in cli("tasks", "new", workbook, "--out", folder, status=2).stderr


def table(separator=",", end="\n"):
    rng = Random(2)
    rows = [[rng.choice(CLIENTS), rng.choice(WORK), str(rng.randrange(900))] for _ in range(24)]
    return "".join(separator.join(row) + end for row in [["Client", "Work", "Fee"], *rows])


def test_table_saved_by_excel_gets_the_same_instructions(tmp_path):
    path, found = tmp_path / "jobs.csv", []
    for text in (table(), "\ufeff" + table(";", "\r\n")):
        path.write_bytes(text.encode())
        found.append([edit.forward for edit in delegate52.load_tasks(path)[0].edits])
    assert found[0] == found[1]
    assert len(found[0]) >= 6


def fitted(path):
    (task,) = delegate52.load_tasks(path)
    return task


def after(task, edit):
    return Procedure(task, task.edit(edit)).forward(task.original)[task.title]


def saved_sheet(path, rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)
    return path


def test_an_edit_keeps_to_one_of_a_sheets_tables_and_leaves_its_total(tmp_path):
    rows = [["Budget"], ["Source", "Sum", "Tax"], *([n, 7, 1] for n in CLIENTS[:4])]
    rows += [["Total", "=SUM(B3:B6)"], [], ["Work", "Hours", "Fee"]]
    rows += [[work, 3 + at, 20 + at] for at, work in enumerate(WORK)]
    task = fitted(saved_sheet(tmp_path / "budget.xlsx", [*rows, ["All", 25, "=SUM(C10:C14)"]]))
    assert "the table headed `Work`, `Hours`, `Fee`" in task.edit("scale").forward
    before, scaled = (sheets(c)["Sheet"] for c in (task.original[task.title], after(task, "scale")))
    changed = [at for at, row in enumerate(before, 1) if row != scaled[at - 1]]
    assert changed == [10, 11, 12, 13, 14]


def test_rows_with_a_running_balance_are_not_moved(tmp_path):
    rows = [[work, 9 - at % 3 * at, f"=C{at + 1}+B{at + 2}"] for at, work in enumerate(WORK * 2)]
    task = fitted(saved_sheet(tmp_path / "bank.xlsx", [["Work", "Sum", "Balance"], *rows]))
    assert {"annotate", "notation"} <= {edit.family for edit in task.edits}
    assert {"sort", "split"}.isdisjoint(edit.family for edit in task.edits)


def test_a_typed_total_is_no_data_row(tmp_path):
    (tmp_path / "jobs.csv").write_text(table() + "Total,,9000\n", encoding="utf-8")
    task = fitted(tmp_path / "jobs.csv")
    for edit in ("sort", "scale", "pseudonymise"):
        assert after(task, edit).splitlines()[-1] == b"Total,,9000"


@pytest.mark.parametrize(
    ("day", "order"), [(13, "The month stands before the day."), (1, None)], ids=["clear", "not"]
)
def test_dates_are_shifted_only_if_day_and_month_can_be_told_apart(tmp_path, day, order):
    rows = "".join(f"03/{day + at:02}/2025,{at * 37}\n" for at in range(12))
    (tmp_path / "days.csv").write_text("Day,Visitors\n" + rows)
    shifts = [edit for edit in fitted(tmp_path / "days.csv").edits if edit.name == "shift"]
    assert [order in edit.backward for edit in shifts] == ([True] if order else [])


def test_records_under_a_root_object_get_varied_edits(tmp_path):
    jobs = [{"client": CLIENTS[n % 6], "work": WORK[n % 5], "fee": n * 7} for n in range(12)]
    (tmp_path / "jobs.json").write_text(json.dumps({"year": 2025, "jobs": jobs}))
    task = fitted(tmp_path / "jobs.json")
    assert {"annotate", "factor", "notation", "rename"} <= {edit.family for edit in task.edits}
    assert [job["seq"] for job in json.loads(after(task, "sort"))["jobs"]] == [*range(12, 0, -1)]
    scaled = json.loads(after(task, "scale"))
    assert scaled == {"year": 2025, "jobs": [job | {"fee": job["fee"] * 1000} for job in jobs]}


def test_a_word_file_gets_edits_on_its_sections_and_its_table(tmp_path):
    document = docx.Document()
    document.add_heading("Report", 0)
    for client, work in zip(CLIENTS, WORK, strict=False):
        document.add_heading(work, 1)
        document.add_paragraph(f"{client} asked for this, and has paid.")
    grid = document.add_table(0, 3)
    for line in table().splitlines()[:9]:
        for cell, text in zip(grid.add_row().cells, line.split(","), strict=True):
            cell.text = text
    document.save(tmp_path / "report.docx")
    task = fitted(tmp_path / "report.docx")
    assert "level-1 section" in task.edit("split").forward
    sorted_table = docx.Document(io.BytesIO(after(task, "sort"))).tables[0]
    fees = [int(row.cells[2].text) for row in sorted_table.rows[1:]]
    assert fees == sorted((int(row.cells[2].text) for row in grid.rows[1:]), reverse=True)


def test_plain_text_is_edited_as_markdown(tmp_path):
    notes = (
        f"{c} wants us to {w.lower()} for 1,{n}50 euros."
        for n, (c, w) in enumerate(zip(CLIENTS, WORK, strict=False))
    )
    (tmp_path / "notes.txt").write_text("\n\n".join(notes), encoding="utf-8")
    task = fitted(tmp_path / "notes.txt")
    assert "for ⟦1,250⟧ euros." in after(task, "figures").decode()
    assert "CHIARA" in after(task, "capitals").decode()


def test_a_standard_edit_that_would_change_nothing_is_left_out(tmp_path):
    code = "".join(
        f"function {work.split()[0].lower()}(hours) {{\n"
        f"  return hours * {rate}; // {work}, as agreed with {client}\n}}\n"
        for rate, (work, client) in enumerate(zip(WORK, CLIENTS, strict=False), 37)
    )
    (tmp_path / "fees.js").write_text(code, encoding="utf-8")
    edits = {edit.name for edit in fitted(tmp_path / "fees.js").edits}
    assert "obfuscate" in edits
    assert "const-to-var" not in edits


def test_each_standard_edit_is_one_of_its_domains_and_needs_no_answer_key():
    for domain, entries in wording().standard.items():
        for name, *patterns in map(str.split, entries):
            edits = standard_edits(domain, (patterns or ["mine"])[0].replace("*", "mine"))
            assert {edit.name: edit.kind for edit in edits}[name] == "mechanical"


def test_other_files_of_a_folder_are_distractors(tmp_path):
    (tmp_path / "jobs.csv").write_text(table(), encoding="utf-8")
    (tmp_path / "notes.md").write_text("# Notes\n\nCall the roofer.\n")
    (task,) = delegate52.load_tasks(tmp_path)
    assert (list(task.original), list(task.distractors)) == (["jobs.csv"], ["notes.md"])
    assert task_digest(task) == task_digest(delegate52.load_tasks(tmp_path)[0])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        ("a,b\n1,2\n", "too small to edit"),
        ("a\n" + "1\n" * 200, "too uniform"),
        (table() * 600, "too large to edit"),
    ],
    ids=["empty", "small", "uniform", "large"],
)
def test_says_why_a_file_cannot_be_edited(tmp_path, text, reason):
    (tmp_path / "mine.csv").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=rf"mine\.csv: .*{reason}"):
        delegate52.load_tasks(tmp_path / "mine.csv")
