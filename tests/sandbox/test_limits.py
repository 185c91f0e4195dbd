import pytest

from delegate52.documents.files import MAX_FOLDER_FILES
from delegate52.sandbox.interface import SandboxError, ToolError

pytestmark = pytest.mark.docker

OTHERS = "import os; print([p for p in os.listdir('/proc') if p.isdigit()][1:-1])"


@pytest.mark.parametrize(
    ("script", "fault"),
    [
        ("hog = [b'x' * 2**20 for _ in range(600)]", "out of memory: the limit is 256 MiB"),
        ("for _ in range(10**5): print('x' * 999)", "printing more than 1 MiB"),
        ("open('/tmp/filler', 'wb').write(b'x' * 2**25)", "disk is full"),
        ("for n in range(20_000): open(f'/tmp/{n}', 'w').close()", "disk is full"),
        ("import os, time\nfor _ in range(7): os.fork()\ntime.sleep(1)", "limit of 32 processes"),
        ("open('sparse', 'w').truncate(2**40)", "more than can be kept"),
    ],
)
def test_a_limit_is_a_readable_fault_and_the_step_goes_on(workspace, script, fault):
    done = workspace.python(script)
    assert fault in done.fault
    assert not done.timed_out
    assert workspace.python(OTHERS).output == "[]\n"
    assert workspace.collect()["a.txt"] == b"one\n"


def test_a_timeout_ends_the_script_and_its_children_and_keeps_the_container(workspace):
    container = workspace.container()
    done = workspace.run_command(
        ["sh", "-c", "trap '' TERM; setsid sleep 99 & echo begun; sleep 99"],
        seconds=2,
        max_output=100,
    )
    assert (done.timed_out, done.exit_code, done.output) == (True, None, "begun\n")
    assert "time limit of 2 seconds" in done.fault
    assert workspace.python(OTHERS).output == "[]\n"
    assert workspace.container() == container


def test_a_child_that_holds_the_output_open_is_not_waited_for(workspace):
    done = workspace.shell("sleep 999 & echo done")
    assert (done.output, done.exit_code, done.fault) == ("done\n", 0, None)


@pytest.mark.parametrize("count", [101, 150, 5_000, 200_000])
def test_long_output_keeps_both_ends_and_says_that_it_was_cut(workspace, count):
    done = workspace.python(f"print('<' + '€' * {count - 2} + '>', end='')", max_output=100)
    start, note, end = done.output.split("\n")
    assert (start, end) == ("<" + "€" * 49, "€" * 49 + ">")
    assert "cut to 100 characters" in note
    assert done.fault is None


def test_output_at_the_limit_is_whole(workspace):
    assert workspace.python("print('😀' * 100, end='')", max_output=100).output == "😀" * 100


def test_a_write_to_a_full_disk_loses_nothing(workspace):
    with pytest.raises(ToolError, match=r"a\.txt: no space left"):
        workspace.write("a.txt", b"x" * 2**25)
    assert workspace.collect() == {"a.txt": b"one\n", "data/b.txt": b"two\n"}


def test_a_crowd_of_deep_files_does_not_push_out_the_result(workspace):
    done = workspace.python("""
        import os
        os.makedirs("0/lib")
        for number in range(2_100):
            open(f"0/lib/{number}", "w").close()
    """)
    files = workspace.collect()
    assert "more than can be kept" in done.fault
    assert len(files) == MAX_FOLDER_FILES
    assert {"a.txt", "data/b.txt"} <= set(files)


def test_files_that_do_not_fit_are_our_failure(sandbox):
    with pytest.raises(SandboxError, match="no space left"), sandbox.workspace({"a": bytes(2**25)}):
        pass
