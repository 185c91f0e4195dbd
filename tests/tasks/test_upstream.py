"""Upstream's tasks: read from each of their forms, and written."""

import base64
import json
import subprocess
import sys

import pytest

from delegate52 import load_tasks
from delegate52.errors import InputError
from delegate52.tasks.referee import Referee
from delegate52.tasks.upstream.logs import read_log
from tests.support.cli import cli, cli_json, environment
from tests.support.upstream import STOCK, sample, write_lines

PICTURE = b"\x89PNG\0\xff"
CUES = "".join(f"{n}\n00:00:0{n},100 --> 00:00:0{n},900\nLine {n}\n\n" for n in range(1, 7))


@pytest.fixture
def offline(tmp_path):
    return {"HF_HUB_OFFLINE": "1", "HF_DATASETS_OFFLINE": "1", "HF_HOME": str(tmp_path / "cache")}


def test_a_logged_cost_of_0_is_unknown(tmp_path):
    step = {"sample_id": "a", "model_name": "m", "rid_chain": ["r"], "target_state_id": "s"}
    lines = [step | {"raw_llm_response": "", "total_usd": cost} for cost in (0.0, 0.25)]
    (tmp_path / "log.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    assert [step.total_usd for step in read_log(tmp_path / "log.jsonl")[0]] == [None, 0.25]


def with_picture():
    row = sample()
    row["files"]["distractor_context/logo.png"] = "base64:" + base64.b64encode(PICTURE).decode()
    return row


def test_lines_and_folder_are_the_same_task(tmp_path):
    row = with_picture()
    (task,) = load_tasks(write_lines(tmp_path / "tasks.jsonl", [row]))
    assert (task.id, task.original) == ("spreadsheet/spreadsheet1", {"stock.csv": STOCK.encode()})
    assert task.distractors == {"logo.png": PICTURE, "memo.txt": b"Lunch is at one."}
    assert task.edit("parts").forward_files == ("part_*.txt",)
    folder = tmp_path / "samples" / "spreadsheet1"
    for inner, files in (("basic_state", task.original), ("distractor_context", task.distractors)):
        (folder / inner).mkdir(parents=True)
        for name, content in files.items():
            (folder / inner / name).write_bytes(content)
    heading = {key: row[key] for key in row if key not in ("files", "metadata")} | row["metadata"]
    (folder / "sample.json").write_text(json.dumps(heading))
    assert load_tasks(folder) == load_tasks(folder.parent) == [task]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_lines_as_windows_saves_them(tmp_path, encoding):
    saved = tmp_path / "SAVED.JSONL"
    saved.write_bytes(f"\r\n{json.dumps(sample())}\r\n\r\n".encode(encoding))
    assert load_tasks(saved) == load_tasks(write_lines(tmp_path / "plain.jsonl", [sample()]))


def test_backward_step_may_name_another_file(tmp_path):
    row = sample(files={"basic_state/hall.csv": STOCK})
    (task,) = load_tasks(write_lines(tmp_path / "tasks.jsonl", [row]))
    assert task.expected(task.edits[0], forward=False) == ("stock.csv",)
    assert Referee(task).backward(task.edits[0], {"stock.csv": STOCK.encode()}, 1).intact


@pytest.mark.parametrize(
    ("forward", "start", "intact"),
    [
        ("Adjust for 1.25× playback speed.", "03,101", True),
        ("Adjust for 1.25× playback speed.", "03,110", False),
        ("Split it by topic.", "03,101", False),
    ],
)
def test_forgives_only_the_rounding_of_an_edit_that_rounds(tmp_path, forward, start, intact):
    row = sample("subtitles1", "film.srt", CUES, forward)
    (task,) = load_tasks(write_lines(tmp_path / "tasks.jsonl", [row]))
    files = {"film.srt": CUES.replace("03,100", start).encode()}
    assert Referee(task).backward(task.edits[0], files, 1).intact is intact


@pytest.mark.parametrize(("amount", "intact"), [("12.51", True), ("12.60", False)])
def test_forgives_a_cent_after_a_change_of_currency(tmp_path, amount, intact):
    ledger = "2025/01/03 Baker\n    Expenses:Food  $12.50\n    Assets:Cash  $-12.50\n"
    row = sample("accounting1", "club.ledger", ledger, "Convert all amounts to EUR at 0.92.")
    (task,) = load_tasks(write_lines(tmp_path / "tasks.jsonl", [row]))
    files = {"club.ledger": ledger.replace("12.50", amount).encode()}
    assert Referee(task).backward(task.edits[0], files, 1).intact is intact


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"sample_type": "knitting"}, "no domain 'knitting'"),
        ({"files": {"basic_state/../../x.csv": STOCK}}, "outside the task's folder"),
        ({"files": {"basic_state/stock.csv": "base64:!"}}, "not valid base64"),
        ({"files": {}}, "no file under basic_state/"),
        ({"states": sample()["states"][:1]}, "no state 'parts'"),
        ({"states": 3}, "not a task in upstream's form"),
    ],
)
def test_bad_row_is_named_with_its_cause(tmp_path, changes, cause):
    path = write_lines(tmp_path / "tasks.jsonl", [sample("spreadsheet2"), sample(**changes)])
    with pytest.raises(InputError, match=rf"tasks\.jsonl, line 2: .*{cause}"):
        load_tasks(path)


def test_data_set_whose_rows_have_different_keys(tmp_path, offline):
    (tmp_path / "set").mkdir()
    rows = [with_picture(), sample("subtitles1", "film.srt", CUES, metadata={"year": 2020})]
    lines = write_lines(tmp_path / "set" / "delegate52.jsonl", rows)
    shown = cli_json("tasks", "show", f"hf:{lines.parent}", env=offline)
    assert shown == cli_json("tasks", "show", lines)
    assert len(shown) == 2
    refusal = cli("tasks", "list", "hf:nobody/nothing", env=offline, status=2)
    assert "hf:nobody/nothing: cannot be loaded" in refusal.stderr


def test_export_reads_back_as_the_same_tasks(tmp_path, offline):
    lines = write_lines(tmp_path / "theirs.jsonl", [with_picture()])
    selection = [*(load_tasks(domain)[0].id for domain in ("accounting", "python", "xlsx")), lines]
    cli("tasks", "export", *selection, "--out", tmp_path / "set")
    cli("tasks", "export", *selection, "--out", tmp_path / "folders", "--folders")
    tasks = load_tasks(*selection)
    assert load_tasks(tmp_path / "set") == load_tasks(tmp_path / "folders") == tasks
    script = (
        "import sys, datasets; from delegate52 import load_tasks; folder = sys.argv[1]\n"
        "print(len(datasets.load_dataset(folder)['train']),"
        " load_tasks('hf:' + folder) == load_tasks(folder))"
    )
    command = [sys.executable, "-c", script, tmp_path / "set"]
    assert subprocess.check_output(command, env=environment(offline)).split() == [b"4", b"True"]


def test_instruction_changed_in_an_export_is_the_one_that_counts(tmp_path):
    cli("tasks", "export", load_tasks("accounting")[0].id, "--out", tmp_path / "set")
    row = json.loads((tmp_path / "set" / "delegate52.jsonl").read_text())
    row["states"][0]["prompts"][0]["prompt"] = "Do otherwise."
    (task,) = load_tasks(write_lines(tmp_path / "changed.jsonl", [row]))
    assert (task.edits[0].forward, task.edits[0].transform) == ("Do otherwise.", "")


def test_a_data_set_without_the_library_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "datasets", None)
    with pytest.raises(InputError, match="pip install datasets"):
        load_tasks("hf:owner/name")
