import codecs

import pytest

from tests.support.cli import cli, cli_json

LEDGER = """\
2024-03-02 Rent
    Assets:Bank      $-1,250.00
    Expenses:Rent     $1,250.00

2024-03-05 Flour
    Expenses:Supplies    $80.00
    Assets:Bank
"""


@pytest.fixture
def files(tmp_path):
    (tmp_path / "books.ledger").write_text(LEDGER)
    (tmp_path / "back.ledger").write_text(LEDGER.replace(" $1,250", " $1,205"))
    return tmp_path / "books.ledger", tmp_path / "back.ledger"


def test_damage_is_shown_with_its_place_before_and_after(files):
    shown = cli("score", *files).stdout
    assert "not intact" in shown
    assert (
        'transaction 2024-03-02 "Rent", posting 2, amount (line 3): 1,250.00 -> 1,205.00' in shown
    )


def test_json_has_the_promised_keys_and_its_loss_adds_up(files):
    result = cli_json("score", *files)
    assert list(result) == ["domain", "score", "intact", "loss", "damage"]
    assert (result["domain"], result["intact"]) == ("accounting", False)
    assert result["score"] <= 0.75
    assert sum(result["loss"].values()) == pytest.approx(1 - result["score"])
    assert list(result["damage"][0]) == ["kind", "where", "before", "after"]


def test_explain_gives_the_path_within_the_record(files):
    [entry] = cli_json("score", *files, "--explain")["explanation"]
    assert entry["differences"] == ["posting Expenses:Rent > amount: 1,250.00 -> 1,205.00"]


def test_fail_under_sets_the_exit_status(files):
    cli("score", *files, "--fail-under", "0.99", status=1)
    cli("score", *files, "--fail-under", "0.5")


def test_a_file_saved_on_windows_is_intact(files):
    files[1].write_bytes(codecs.BOM_UTF16_LE + LEDGER.replace("\n", "\r\n").encode("utf-16-le"))
    assert cli_json("score", *files)["intact"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no such file"), (b" \n", "empty"), (bytes(range(9)) * 40, "binary")],
)
def test_a_bad_original_gets_one_line(files, content, cause):
    files[0].unlink() if content is None else files[0].write_bytes(content)
    [line] = cli("score", *files, status=2).stderr.splitlines()
    assert "books.ledger" in line
    assert cause in line


def test_an_unreadable_candidate_is_a_low_score(files):
    files[1].write_bytes(bytes(range(9)) * 40)
    assert cli_json("score", *files)["score"] == 0
