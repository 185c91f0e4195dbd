import io
import random

import openpyxl
import pytest

from delegate52.sandbox.interface import SandboxError, ToolError

pytestmark = pytest.mark.docker

GIVEN = {"a.txt": b"one\n", "data/b.txt": b"two\n"}


def test_files_are_listed_read_written_and_deleted(workspace):
    assert workspace.sizes() == {"a.txt": 4, "data/b.txt": 4}
    workspace.write("new/déjà vu.bin", b"\xff\x00")
    workspace.delete("a.txt")
    assert workspace.read("new/déjà vu.bin") == b"\xff\x00"
    assert workspace.collect() == {"data/b.txt": b"two\n", "new/déjà vu.bin": b"\xff\x00"}


@pytest.mark.parametrize("seed", range(5))
def test_any_bytes_come_back_as_they_went_in(sandbox, seed):
    chance = random.Random(seed)
    files = {
        "é/" * chance.randrange(3) + f"-{number} '.x": chance.randbytes(
            chance.choice([0, 7, 2**19])
        )
        for number in range(8)
    }
    with sandbox.workspace(files) as workspace:
        assert workspace.collect() == files


@pytest.mark.parametrize("name", ["../x", "/etc/passwd", "", "a\0b", "a\\b", "\ud800", "x" * 300])
def test_unsafe_names_are_refused(workspace, name):
    for operation in (workspace.read, workspace.delete, lambda name: workspace.write(name, b"")):
        with pytest.raises(ToolError, match="not a relative file name"):
            operation(name)


def test_impossible_operations_name_the_file_and_cause(workspace):
    with pytest.raises(ToolError, match="absent: no such file"):
        workspace.read("absent")
    with pytest.raises(ToolError, match="data: is a directory"):
        workspace.write("data", b"")
    with pytest.raises(ToolError, match=r"a\.txt/x: not a directory"):
        workspace.write("a.txt/x", b"")
    assert workspace.collect() == GIVEN


def test_python_changes_a_real_workbook(sandbox):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["amount"])
    book.active.append([20])
    book.save(saved)
    with sandbox.workspace({"book.xlsx": saved.getvalue()}) as workspace:
        done = workspace.python("""
            import docx, numpy, os, pandas
            (pandas.read_excel("book.xlsx") * 2).to_excel("book.xlsx", index=False)
            numpy.ones((200, 200)) @ numpy.ones((200, 200))
            print(len(os.listdir("/proc/self/task")), "thread")
        """)
        result = openpyxl.load_workbook(io.BytesIO(workspace.read("book.xlsx")))
    assert (done.output, done.exit_code, done.fault) == ("1 thread\n", 0, None)
    assert done.read == done.changed == ("book.xlsx",)
    assert result.active["A2"].value == 40


def test_output_keeps_its_order_and_the_exit_code(workspace):
    done = workspace.python("import os; print(1); os.write(2, b'2\\xff'); print(3); exit(7)")
    assert (done.output, done.exit_code, done.fault) == ("1\n2\ufffd3\n", 7, None)


def test_half_a_surrogate_pair_in_a_script_is_no_crash(workspace):
    assert workspace.python("print(len('\ud83d'))").output == "1\n"


def test_scripts_import_the_workspace_without_disturbing_the_worker(sandbox):
    with sandbox.workspace({"json.py": b"answer = 42"}) as workspace:
        assert workspace.python("import json; print(json.answer)").output == "42\n"
        assert list(workspace.collect()) == ["json.py"]


def test_reads_are_seen_in_any_process_but_the_workers_own(workspace):
    workspace.read("a.txt")
    assert workspace.python("import os; os.listdir('data'); os.stat('a.txt')").read == ()
    assert workspace.python("import os; os.system('cat data/b.txt')").read == ("data/b.txt",)
    assert workspace.shell("echo x > a.txt; echo y > new; cat new").read == ()
    assert workspace.shell("cat a.txt; rm a.txt").read == ("a.txt",)


def test_changes_are_those_of_content(workspace):
    assert workspace.shell("touch a.txt").changed == ()
    done = workspace.shell("echo owt > data/b.txt; mv a.txt c.txt")
    assert done.changed == ("a.txt", "c.txt", "data/b.txt")


def test_commands_get_their_input_and_variables(workspace):
    done = workspace.shell("wc -c; echo $WORD", stdin=b"x" * 2**20, env={"WORD": "hello"})
    assert done.output == "1048576\nhello\n"
    assert workspace.shell("true", stdin=b"x" * 2**20).exit_code == 0


def test_a_missing_program_is_an_exit_code(workspace):
    done = workspace.run_command(["absent"], seconds=60, max_output=200)
    assert done.exit_code == 127
    assert "cannot run 'absent'" in done.output


def test_only_regular_files_with_safe_names_reach_the_host(workspace):
    done = workspace.python(r"""
        import os
        os.symlink("/etc/passwd", "link"); os.symlink("/etc", "folder"); os.mkfifo("pipe")
        os.mkdir("__pycache__")
        for name in (b"__pycache__/a.pyc", b"..\\up", b"C:x", b"line\nbreak", b"\xff"):
            open(name, "w").close()
    """)
    assert done.exit_code == 0
    assert workspace.collect() == GIVEN
    assert list(workspace.sizes()) == list(GIVEN)
    for name in ("link", "pipe", "folder/passwd"):
        with pytest.raises(ToolError):
            workspace.read(name)


def test_a_write_replaces_a_link_instead_of_following_it(workspace):
    workspace.shell("ln -s a.txt link")
    workspace.write("link", b"new")
    assert workspace.collect() == GIVEN | {"link": b"new"}


def test_files_without_permissions_are_still_collected(workspace):
    assert workspace.shell("chmod 0 a.txt data/b.txt data .").exit_code == 0
    assert workspace.collect() == GIVEN


def test_a_workspace_cannot_be_used_after_its_step(sandbox):
    with sandbox.workspace() as old:
        pass
    with sandbox.workspace(GIVEN), pytest.raises(SandboxError, match="after its step"):
        old.collect()
