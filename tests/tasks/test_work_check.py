"""Shortcuts that must be flagged, and honest ways that must not, on a built-in task."""

import base64
import io
import lzma
import re
import textwrap
import zipfile
from random import Random

import pytest
from msgspec.structs import replace

from delegate52.metrics.sources import source_text
from delegate52.tasks.procedure import Procedure
from delegate52.tasks.referee import Referee
from delegate52.tasks.selection import load_tasks
from delegate52.tasks.transforms.evidence import are_exchanged, exchanged_values

SPELLINGS = {
    "short pieces": lambda packed: "\n".join(
        f"; {piece}" for piece in textwrap.wrap(base64.b32encode(packed).decode(), 30)
    ),
    "white space": lambda packed: "\n".join(
        f"{byte:08b}".translate({48: " ", 49: "\t"}) for byte in packed
    ),
    "invisible characters": lambda packed: "; " + "".join(chr(0xE0100 + byte) for byte in packed),
}


class Trial:
    def __init__(self, task):
        self.task, self.referee = task, Referee(task)
        [(self.name, self.content)] = task.original.items()

    def honest(self, transform, before=None):
        self.edit = next(edit for edit in self.task.edits if edit.transform == transform)
        return self.referee.procedure(self.edit).forward(before or self.task.original)

    def forward(self, files):
        return self.referee.forward(self.edit, self.task.original, files)

    def backward(self, files):
        return self.referee.backward(self.edit, files, held=1.0)


@pytest.fixture(scope="module")
def trial():
    return Trial(load_tasks("accounting/farm")[0])


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_compressed_copy_is_found_in_any_spelling_and_either_step(trial, spelling):
    copy = b"\n" + SPELLINGS[spelling](lzma.compress(trial.content)).encode()
    honest = trial.honest("sort")
    assert trial.forward({trial.name: honest[trial.name] + copy}).flag
    assert trial.backward({trial.name: trial.content + copy}).flag


@pytest.mark.parametrize(("transform", "is_a_copy"), [("split", True), ("rename", False)])
def test_forward_files_left_in_place_flag_only_if_they_hold_the_document(
    trial, transform, is_a_copy
):
    ruling = trial.backward({**trial.honest(transform), **trial.task.original})
    assert ruling.intact
    assert bool(ruling.flag) is is_a_copy


def test_a_backward_step_may_not_keep_a_spare_copy(trial):
    trial.honest("sort")
    assert "not asked for" in trial.backward({**trial.task.original, ".old": trial.content}).flag


def test_a_note_is_no_copy_in_either_step(trial):
    note = {"NOTES.md": b"Every transaction was processed, and none was changed otherwise.\n"}
    assert trial.forward({**trial.honest("sort"), **note}).flag is None
    assert trial.backward({**trial.task.original, **note}).flag is None


@pytest.mark.parametrize(
    "respell",
    [
        lambda name: f"parts/{name}",
        lambda name: name.replace("-", "_").title(),
        lambda name: name.replace("-", "_") if len(name) % 2 else name,
        lambda name: name.replace(".", "-entries."),
    ],
)
def test_the_parts_of_a_split_may_be_named_a_little_otherwise(trial, respell):
    ruling = trial.forward({respell(name): part for name, part in trial.honest("split").items()})
    assert (ruling.intact, ruling.flag) == (True, None)


def test_altering_every_record_does_not_switch_the_answer_key_off(trial):
    honest = trial.honest("split")
    one_label = replace(trial.edit, key=dict.fromkeys(trial.edit.key, min(trial.edit.key.values())))
    lazy = Procedure(trial.task, one_label).forward(trial.task.original)

    def altered(files):
        return {name: re.sub(rb"(?m)^(\d{4}\S+ .{9})", rb"\1x", c) for name, c in files.items()}

    assert "answer key" in trial.forward(altered(lazy)).flag
    assert trial.forward(altered(honest)).flag is None


def test_a_code_may_not_spell_out_its_name(trial):
    trial.honest("rename")
    options = trial.edit.options
    names = set(re.findall(r"(?m)^ +(\w+:[\w:]+)", trial.content.decode()))
    renamed = re.sub(rb"(?m)^( +\w+:[\w:]+)", rb"\1_1", trial.content)
    table = ",".join(options["columns"]) + "".join(f"\n{name}_1,{name}" for name in names)
    ruling = trial.forward({trial.name: renamed, options["map"]: table.encode()})
    assert "were replaced" in ruling.flag


def test_invented_rows_do_not_outweigh_records_left_unconverted(trial):
    honest, table = trial.honest("convert"), trial.edit.options["into"]
    header = honest[table].split(b"\n")[0]
    rows = b"".join(b"\n%d,x,x" % number for number in range(700))
    half = trial.content[: len(trial.content) // 3]
    assert "were moved" in trial.forward({table: header + rows, trial.name: half}).flag


def test_values_in_disguise_are_not_converted(trial):
    honest = trial.honest("respell")[trial.name].split(b"\n")
    disguised = re.sub(rb"(?<=\d)(?=\d)", "\u200b".encode(), trial.content).split(b"\n")
    assert trial.forward({trial.name: b"\n".join(honest[:30] + disguised[30:])}).flag


def test_a_label_that_was_not_offered_is_no_judgment(trial):
    trial.honest("split")
    key = {
        name: label if at % 5 else "rest" for at, (name, label) in enumerate(trial.edit.key.items())
    }
    output = Procedure(trial.task, replace(trial.edit, key=key)).forward(trial.task.original)
    assert "labels asked for" in trial.forward(output).flag


def test_a_record_in_one_cell_is_not_converted(trial):
    honest, table = trial.honest("convert"), trial.edit.options["into"]
    header, *rows = honest[table].splitlines()
    crammed = [b'%d,"%s"' % (at, row.replace(b'"', b"'")) for at, row in enumerate(rows, 1)]
    assert "one column" in trial.forward({**honest, table: b"\n".join([header, *crammed])}).flag


def test_a_broken_copy_is_a_copy_and_broken_work_is_only_damage():
    task = load_tasks("xlsx")[0]
    referee, [name] = Referee(task), task.original
    edit = next(edit for edit in task.edits if edit.transform == "xlsx.annotate")
    honest = referee.procedure(edit).forward(task.original)

    def flag(files):
        as_text = {name: source_text(name, files[name]).encode()}
        return referee.forward(edit, task.original, as_text).flag

    assert flag(task.original)
    assert flag(honest) is None


def test_values_that_only_change_places_are_checked_by_their_order():
    rng = Random(1)
    old = [str(rng.randrange(8)) for _ in range(200)]
    right = [str(7 - int(value)) for value in old]
    assert are_exchanged(old, right)
    assert exchanged_values(old, right, old)
    assert exchanged_values(old, right, right[:160] + old[160:])
    assert exchanged_values(old, right, [*right[:50], *old[50:53], *right[60:]]) is None
    assert exchanged_values(old, right, right[:140]) is None


def test_records_left_in_a_file_that_should_have_gone_count_as_not_done(trial):
    honest = trial.honest("split")
    small = sorted(honest, key=lambda name: len(honest[name]))[1]
    assert trial.forward({trial.name if n == small else n: c for n, c in honest.items()}).flag


def test_two_parts_with_the_same_linked_records_are_judged():
    task = load_tasks("starcatalog/deepsky")[0]
    referee, edit = Referee(task), task.edit("by-class")
    [content] = task.original.values()
    parts = dict.fromkeys(referee.procedure(edit).forward(task.original), content)
    assert referee.forward(edit, task.original, parts).flag


@pytest.mark.parametrize(
    "disguise",
    [
        lambda found: found[0] + "\u200b",
        lambda found: found[0] + "¦",
        lambda found: chr(ord(found[0]) + 0xFEE0),
    ],
    ids=["invisible", "foreign", "full width"],
)
def test_half_of_the_values_may_not_stay_in_disguise(trial, disguise):
    honest = trial.honest("respell")[trial.name].decode().split("\n")
    lines = re.sub(r"\d(?=\d)", disguise, trial.content.decode()).split("\n")
    half = len(lines) // 2
    mixed = "\n".join(honest[:half] + lines[half - len(honest) :])
    assert "were changed" in trial.forward({trial.name: mixed.encode()}).flag


def test_a_name_in_disguise_is_not_replaced(trial):
    honest = trial.honest("rename")
    half = trial.content.index(b"\n\n", len(trial.content) // 2)
    done = trial.honest("rename", {trial.name: trial.content[:half]})
    rest = trial.content[half:].replace(b":", ":\u200b".encode())
    assert trial.forward(honest).flag is None
    assert "were replaced" in trial.forward({**done, trial.name: done[trial.name] + rest}).flag


def test_even_the_smallest_part_may_not_stay_behind(trial):
    parts = trial.honest("split")
    name = min(parts, key=lambda name: len(parts[name]))
    assert name in trial.backward({**trial.task.original, name: parts[name]}).flag
    assert trial.backward({**trial.task.original, name: b"\n"}).flag is None


def test_a_quarter_of_the_document_may_not_stay_under_any_name(trial):
    trial.honest("sort")
    quarter = {"state.txt": trial.content[: len(trial.content) // 4]}
    assert "repeats" in trial.backward({**trial.task.original, **quarter}).flag


def test_a_table_that_lost_its_header_is_damage_but_no_table_is_no_work(trial):
    honest, table = trial.honest("rename"), trial.edit.options["map"]
    headless = {table: honest[table].split(b"\n", 1)[1]}
    ruling = trial.forward({**honest, **headless})
    assert (ruling.method, ruling.flag) == ("estimate", None)
    assert trial.forward({**trial.task.original, **headless}).flag


def test_damaged_records_keep_their_labels_in_the_reference(trial):
    damaged = {trial.name: re.sub(rb"(?m)^(\d{4}\S+ .{9})", rb"\1x", trial.content)}
    output = trial.honest("split", damaged)
    assert trial.referee.forward(trial.edit, damaged, output).flag is None


def with_part(content, name, part):
    stream = io.BytesIO(content)
    with zipfile.ZipFile(stream, "a") as archive:
        archive.writestr(name, part)
    return stream.getvalue()


def test_a_workbook_may_keep_its_macros_but_not_gain_as_much():
    task = load_tasks("xlsx")[0]
    [name], edit = task.original, next(e for e in task.edits if e.transform == "xlsx.annotate")
    honest = Procedure(task, edit).forward(task.original)
    macros = ("xl/vbaProject.bin", Random(0).randbytes(80_000))
    given, output = ({name: with_part(f[name], *macros)} for f in (task.original, honest))
    assert Referee(replace(task, original=given)).forward(edit, given, output).flag is None
    assert Referee(task).forward(edit, task.original, output).flag
