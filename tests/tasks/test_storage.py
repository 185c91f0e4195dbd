import pytest
from msgspec.structs import replace

from delegate52.errors import InputError
from delegate52.tasks.order import edit_order
from delegate52.tasks.selection import load_tasks, suite_name
from delegate52.tasks.storage import read_task, save_task, task_digest, task_files

TYPED = 'version = 1\n[[edits]]\nname = "a"\nforward = "Do."\nbackward = "Undo."\n'
TABLE = {"original/t.csv": b"a,b\n1,2\n3,4\n"}


@pytest.fixture(scope="module")
def task():
    return load_tasks("accounting/bakery")[0]


def test_a_task_comes_back_from_its_folder_unchanged(task, tmp_path):
    save_task(task, tmp_path / "any")
    [loaded] = load_tasks(tmp_path)
    assert loaded == task
    assert task_digest(loaded) == task_digest(task)


def test_the_digest_sees_a_changed_answer_key(task):
    edits = tuple(replace(edit, key={}) for edit in task.edits)
    assert task_digest(replace(task, edits=edits)) != task_digest(task)
    assert read_task(task_files(task), "x").edits[0].key


def test_a_typed_task_needs_only_its_instructions():
    saved_on_windows = b"\xef\xbb\xbf" + TYPED.replace("\n", "\r\n").encode()
    task = read_task({"task.toml": saved_on_windows, **TABLE}, "My prices")
    assert (task.id, task.domain) == ("spreadsheet/My-prices", "spreadsheet")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TYPED.replace("= 1", "= 2"), "newer delegate52"),
        (TYPED.replace("version = 1", ""), "version = 1"),
        (TYPED.replace("forward", "froward"), "froward"),
        (TYPED + 'forward_files = ["../x"]', "outside"),
        (TYPED + TYPED.partition("\n")[2], "two edits"),
        ("version = 1", "no [[edits]]"),
        ("version = ", "not valid TOML"),
    ],
)
def test_a_faulty_task_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError) as refusal:
        read_task({"task.toml": text.encode(), **TABLE}, "mine")
    assert "mine/task.toml" in str(refusal.value)
    assert cause in str(refusal.value)


def test_selections():
    assert len(load_tasks("accounting")) == len(load_tasks("acc*", "Accounting/farm")) == 6
    assert [task.id for task in load_tasks("accounting/c*")] == [
        "accounting/choir",
        "accounting/consultancy",
    ]
    assert suite_name(load_tasks("smoke")) == "smoke"
    assert suite_name(load_tasks("accounting/c*")) is None
    with pytest.raises(InputError, match="did you mean accounting"):
        load_tasks("acounting")


def test_edits_come_in_shuffled_full_cycles(task):
    order = [edit.name for edit in edit_order(task, 0, 0, 14)]
    assert sorted(order[:7]) == sorted(order[7:]) == sorted(edit.name for edit in task.edits)
    assert order[:7] != order[7:]
    assert [edit.name for edit in edit_order(task, 0, 0, 10)] == order[:10]
    assert edit_order(task, 1, 0, 10) != edit_order(task, 0, 0, 10) != edit_order(task, 0, 1, 10)
