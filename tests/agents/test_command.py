import pytest

from delegate52.agents.editor import ParkRelayError, StopRunError
from delegate52.agents.registry import EditorOptions, create_editor
from delegate52.errors import InputError
from tests.support.editing import TABLE, edit, make_step, variant

KEY = "sk-planted-0123456789abcdef"


def shell(line, *arguments, editor="command", step=None, **options):
    return edit(editor, step or make_step(), command=("sh", "-c", line, *arguments), **options)


@pytest.mark.docker
def test_the_program_gets_the_instruction_as_text_in_three_ways():
    line = """
        cat > stdin; printf %s "$0" > argument; printf %s "$DELEGATE52_INSTRUCTION" > variable
        cat in.csv > out.csv; rm in.csv; echo Sorted.
    """
    step = make_step(instruction="Keep $(touch ran) and 'é' as they are.")
    result = shell(line, "{instruction}", step=step)
    prompt = result.transcript[0].text
    assert prompt.endswith(step.instruction)
    assert result.files == {
        **dict.fromkeys(["stdin", "argument", "variable"], prompt.encode()),
        "out.csv": TABLE.encode(),
        "memo.txt": b"Unrelated.\n",
    }
    assert (result.outcome, result.remark, result.read) == ("ok", "Sorted.", ("in.csv",))
    assert result.usage.cost is None


@pytest.mark.docker
def test_only_named_variables_are_passed_and_their_values_are_not_recorded(monkeypatch):
    monkeypatch.setenv("VENDOR_KEY", KEY)
    monkeypatch.setenv("OTHER_KEY", "not-for-the-container")
    result = shell("env | tee out.csv; echo length ${#VENDOR_KEY}", env=("VENDOR_KEY",))
    assert f"length {len(KEY)}" in result.remark
    assert b"VENDOR_KEY=[redacted]" in result.files["out.csv"]
    assert KEY not in repr(result)
    assert "OTHER_KEY" not in repr(result)


@pytest.mark.docker
def test_a_program_that_fails_or_cannot_start_gets_no_score():
    with pytest.raises(ParkRelayError, match="sh failed: service unavailable"):
        shell("echo service unavailable; exit 1")
    with pytest.raises(StopRunError, match="absent-program cannot be started"):
        edit("command", make_step(), command=("absent-program",))


@pytest.mark.docker
def test_a_program_out_of_time_is_scored_on_what_it_left(tmp_path):
    editor = variant(tmp_path, 'extends = "command"\nbudget.seconds = 1')
    result = shell("echo half > out.csv; sleep 60", editor=editor)
    assert (result.outcome, result.files["out.csv"]) == ("budget", b"half\n")


def test_the_record_says_what_was_opened_and_holds_no_key(monkeypatch):
    monkeypatch.setenv("VENDOR_KEY", KEY)
    command = ("tool", "--api-key", "another-secret", f"--login={KEY}")
    options = EditorOptions(command=command, network=True, env=("VENDOR_KEY",))
    info = create_editor("command", options).info()
    assert info.open_network
    assert info.settings["env"] == ["VENDOR_KEY"]
    assert info.settings["command"] == ["tool", "--api-key", "[redacted]", "--login=[redacted]"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "needs a program"),
        ({"command": ("true",), "env": (f"VENDOR_KEY={KEY}",)}, "by its name alone"),
        ({"command": ("true",), "env": ("NEVER_SET_ANYWHERE",)}, "NEVER_SET_ANYWHERE.*not set"),
    ],
)
def test_bad_options_are_refused(options, message):
    with pytest.raises(InputError, match=message) as raised:
        edit("command", make_step(), **options)
    assert KEY not in str(raised.value)
