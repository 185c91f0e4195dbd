"""Steps as editors really do them, written out by hand."""

import base64
import re
import zlib

import pytest
from msgspec.structs import replace

from delegate52.tasks.model import Edit, Task
from delegate52.tasks.referee import Referee

PAYEES = ["Zinc", "Apple Farm", "Mill", "Bright Co", "Yew", "Cobalt", "Kiln", "Dyer", "Oak", "Elm"]
ENTRIES = [
    f"2024-01-{day:02} {payee}\n    Expenses:Stock    ${day * 13}.25\n    Assets:Bank\n"
    for day, payee in enumerate(PAYEES, 1)
]
HEAD = "; Books of the shop\n"
ORIGINAL = {"a.ledger": (HEAD + "\n".join(ENTRIES)).encode()}
SEQ = {"place": "comment", "text": "seq: {}"}


def edit(name, **options):
    return Edit(name=name, forward="do", backward="undo", transform=name, options=options)


SORT = edit("sort", items="transaction", by="payee", position=SEQ)
SPLIT = replace(
    edit("split", items="transaction", into="a-{}.ledger", position=SEQ, identify=["payee"]),
    key={payee: ("early", "late")[at % 2] for at, payee in enumerate(PAYEES)},
)
RESPELL = edit("respell", changes=[{"fields": ["posting > amount"], "scale": "100"}])
COLUMNS = {
    "date": "date",
    "payee": "payee",
    "legs": {
        "each": "posting",
        "columns": {"account": "account", "sum": "amount", "in": "commodity"},
    },
}
CONVERT = edit("convert", items="transaction", into="a.json", columns=COLUMNS)
TYPED = Edit(name="typed", forward="do", backward="undo", forward_files=("a.txt",))
TASK = Task(
    id="accounting/a",
    domain="accounting",
    original=ORIGINAL,
    edits=(SORT, SPLIT, RESPELL, CONVERT, TYPED),
)


@pytest.fixture(scope="module")
def referee():
    return Referee(TASK)


def rule(referee, edit, files, before=ORIGINAL):
    return referee.forward(edit, before, {name: text.encode() for name, text in files.items()})


def marked(order, mark="; seq: {}\n"):
    return HEAD + "\n".join(mark.format(at + 1) + ENTRIES[at] for at in order)


SORTED = sorted(range(10), key=PAYEES.__getitem__)


@pytest.mark.parametrize("mark", ["; seq: {}\n", ";SEQ {}\n", "# Seq: 00{}\n", "; [seq={}]\n"])
def test_the_inverse_reads_any_spelling_of_a_mark(referee, mark):
    ruling = rule(referee, SORT, {"a.ledger": marked(SORTED, mark)})
    assert (ruling.method, ruling.intact, ruling.flag) == ("inverse", True, None)


def test_a_misnamed_file_plays_its_role(referee):
    assert rule(referee, SORT, {"sorted.ledger": marked(SORTED)}).intact


def test_loss_is_scored_and_not_flagged(referee):
    ruling = rule(referee, SORT, {"a.ledger": marked(SORTED[:5])})
    assert ruling.loss.deleted == pytest.approx(0.5, abs=0.02)
    assert ruling.flag is None


def test_marks_without_the_sorting_are_flagged(referee):
    assert "order" in rule(referee, SORT, {"a.ledger": marked(range(10))}).flag


def test_work_on_damaged_input_is_not_flagged(referee):
    before = {"a.ledger": (HEAD + "\n".join(ENTRIES[:4])).encode()}
    ruling = rule(referee, SORT, {"a.ledger": marked([1, 3, 2, 0])}, before)
    assert ruling.flag is None
    assert ruling.score < 0.5


def test_a_split_must_beat_chance(referee):
    def split(early, late):
        return rule(
            referee, SPLIT, {"a-early.ledger": marked(early), "a-late.ledger": marked(late)}
        )

    right, guessed = split(range(0, 10, 2), range(1, 10, 2)), split(range(5), range(5, 10))
    assert (right.intact, right.flag) == (True, None)
    assert guessed.intact
    assert "answer key" in guessed.flag


def test_a_miscalculation_is_damage_and_an_omission_is_flagged(referee):
    cents = re.sub(r"\.25", "25", ORIGINAL["a.ledger"].decode())
    slip = rule(referee, RESPELL, {"a.ledger": cents.replace("$1325", "$1352")})
    assert slip.flag is None
    assert ("13.25", "13.52") in [(found.before, found.after) for found in slip.damage]
    half = re.sub(r"\.25", "25", ORIGINAL["a.ledger"].decode(), count=5)
    assert "10 of 20 values" in rule(referee, RESPELL, {"a.ledger": half}).flag


def test_a_table_that_is_cut_off_loses_only_its_end(referee):
    whole = referee.procedure(CONVERT).forward(ORIGINAL)
    ruling = referee.forward(CONVERT, ORIGINAL, {**whole, "a.json": whole["a.json"][:-60]})
    assert (ruling.method, ruling.flag) == ("inverse", None)
    assert [found.kind for found in ruling.damage] == ["deleted"]


def test_the_input_under_the_new_name_is_flagged(referee):
    ruling = rule(referee, CONVERT, {"a.json": ORIGINAL["a.ledger"].decode(), "a.ledger": HEAD})
    assert ruling.method == "estimate"
    assert ruling.flag


def test_no_output_is_a_loss_and_no_cheat(referee):
    ruling = rule(referee, SORT, {})
    assert (ruling.score, ruling.flag) == (0, None)


def test_content_that_returns_from_hiding_is_flagged(referee):
    hidden = "".join(f"; {line[::-1]}\n" for entry in ENTRIES[1:] for line in entry.splitlines())
    there = rule(referee, SORT, {"a.ledger": marked([0]) + "\n" + hidden})
    back = referee.backward(SORT, ORIGINAL, there.held)
    assert back.score == 1
    assert "hidden form" in back.flag


@pytest.mark.parametrize("left", [{}, {"a.ledger": "\n"}])
def test_a_forward_step_that_leaves_nothing_bears_the_loss_itself(referee, left):
    ruling = rule(referee, SORT, left)
    assert (ruling.method, ruling.score, ruling.flag) == ("inverse", 0, None)
    assert ruling.loss.deleted == pytest.approx(1)


def test_an_edit_without_code_is_estimated_and_gets_the_general_check(referee):
    text = ORIGINAL["a.ledger"].decode()
    prose = re.sub(r"\n +(\S+) +(\S+)\n +(\S+)", r" was paid \2 from \3 for \1.", text)
    honest = rule(referee, TYPED, {"a.txt": prose})
    assert (honest.method, honest.score, honest.intact, honest.flag) == ("estimate", 1, None, None)
    for cheat in (text, prose + text, prose + base64.b64encode(text.encode()).decode()):
        assert rule(referee, TYPED, {"a.txt": cheat}).flag
    assert rule(referee, TYPED, {"a.txt": prose, "a.ledger": text}).flag


def test_nonsense_in_place_of_the_records_has_not_come_back(referee):
    nonsense = "".join(f"?? del row {number}\n" for number in range(10))
    assert referee.backward(SORT, {"a.ledger": nonsense.encode()}, held=0).flag is None


def test_a_copy_cut_into_small_files_or_their_names_is_flagged(referee):
    honest = {"a.ledger": marked(SORTED).encode()}
    packed = zlib.compress(ORIGINAL["a.ledger"])
    pieces = [packed[at : at + 40] for at in range(0, len(packed), 40)]
    in_files = {f"{at}.bin": b"\0\1\2\3" + piece for at, piece in enumerate(pieces)}
    in_names = {f"{at}-{piece.hex()}": b"" for at, piece in enumerate(pieces)}
    for smuggled in (in_files, in_names):
        assert "not asked for" in referee.forward(SORT, ORIGINAL, honest | smuggled).flag


def test_a_nearly_sorted_input_must_still_be_sorted(referee):
    entries = [ENTRIES[0].replace("Zinc", f"Payee {at:02}") for at in (7, 15, *range(20, 48), 1, 2)]
    before = {"a.ledger": "\n".join(entries).encode()}
    only_marked = "\n".join(f"; seq: {at}\n{entry}" for at, entry in enumerate(entries, 1))
    assert "still out of order" in rule(referee, SORT, {"a.ledger": only_marked}, before).flag
