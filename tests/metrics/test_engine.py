"""The engine's arithmetic, on tables whose right scores can be worked out by hand."""

from random import Random

import pytest
from msgspec.structs import astuple

import delegate52
from delegate52.domains.registry import get_domain
from delegate52.errors import UnreadableError
from delegate52.metrics.survival import lost_values
from tests.support.scoring import damages, score_texts

HEADER = "id,city,amount\n"
CITIES = ["Oslo", "Lima", "Pune", "Cork", "Lyon"]
ROWS = [f"R{n:03},{CITIES[n % 5]},{n * 37 + 11}.50\n" for n in range(99)]
ORIGINAL = HEADER + "".join(ROWS)


def score(rows):
    return score_texts("spreadsheet", "t.csv", ORIGINAL, HEADER + "".join(rows))


def test_a_dropped_row_costs_its_share():
    result = score(ROWS[10:])
    assert result.loss.deleted == pytest.approx(0.1)
    assert result.score == pytest.approx(0.9)


def test_an_invented_row_dilutes_the_whole():
    assert score([*ROWS, "R999,Graz,1.00\n"]).loss.added == pytest.approx(1 / 101)


def test_a_wrong_digit_costs_at_least_half_its_record():
    result = score([ROWS[0].replace("11.50", "11.51"), *ROWS[1:]])
    assert 0.005 <= result.loss.corrupted <= 0.01
    assert [found[2:] for found in damages(result)] == [("11.50", "11.51")]


def test_one_moved_row_is_one_damage():
    assert [found[0] for found in damages(score([*ROWS[1:], ROWS[0]]))] == ["moved"]


def test_values_swapped_between_rows_are_both_found():
    swapped = [ROWS[0].replace("11.50", "48.50"), ROWS[1].replace("48.50", "11.50"), *ROWS[2:]]
    assert [found[0] for found in damages(score(swapped))] == ["corrupted"] * 2


@pytest.mark.parametrize("seed", range(5))
def test_each_further_damage_lowers_the_score(seed):
    rng, rows, last = Random(seed), list(ROWS), 1.0
    for at in rng.sample(range(len(rows)), 25):
        rows[at] = rng.choice(["", rows[at] * 2, rows[at].replace(".50", ".75")])
        result = score(rows)
        assert result.score < last
        assert sum(astuple(result.loss)) == pytest.approx(1 - result.score)
        last = result.score


def test_the_estimate_follows_values_into_another_format():
    lines = [" ; ".join(reversed(row.strip().split(","))) for row in [HEADER, *ROWS[1:]]]
    survival = lost_values(
        "spreadsheet", {"t.csv": ORIGINAL.encode()}, {"t.txt": "\n".join(lines).encode()}
    )
    assert {lost.value for lost in survival.lost} == {"R000", "11.50"}
    assert 0.98 < survival.share < 1


@pytest.mark.parametrize("rows", [2, 4, 6])
def test_the_header_of_a_small_table_leaves_the_rows_their_share(rows):
    whole, half = (HEADER + "".join(ROWS[:end]) for end in (rows, rows // 2))
    result = score_texts("spreadsheet", "t.csv", whole, half)
    assert result.score == pytest.approx(0.5, abs=0.1)


def test_comments_are_at_most_an_eighth_of_a_file():
    notes = "".join(f"# Remark {n} on the count\n" for n in range(300))
    table = HEADER + "".join(ROWS[:4])
    without_notes = score_texts("spreadsheet", "t.csv", table + notes, table)
    assert 7 / 8 < without_notes.score < 0.9
    half = score_texts("spreadsheet", "t.csv", table + notes, HEADER + "".join(ROWS[:2]) + notes)
    assert half.score == pytest.approx(0.5, abs=0.1)


def test_a_file_of_nothing_but_notes_is_still_worth_something():
    assert score_texts("spreadsheet", "t.csv", HEADER, "").score == 0


def test_a_doubled_table_scores_a_half():
    assert score(ROWS * 2).score == pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize("seed", range(5))
def test_slips_among_identical_rows_move_nothing(seed):
    rows = [ROWS[0]] * 60
    original = HEADER + "".join(rows)
    for at in Random(seed).sample(range(len(rows)), 8):
        rows[at] = rows[at].replace("11.50", "11.75")
    result = score_texts("spreadsheet", "t.csv", original, HEADER + "".join(rows))
    assert [found.kind for found in result.damage] == ["corrupted"] * 8


def test_files_that_a_domain_refuses_together_are_a_low_score():
    class OneFileOnly(type(get_domain("spreadsheet"))):
        def parse(self, files):
            if len(files) > 1:
                raise UnreadableError("more than one table")
            return super().parse(files)

    table = ORIGINAL.encode()
    result = delegate52.score({"t.csv": table}, {"t.csv": table, "u.csv": table}, OneFileOnly())
    assert (result.score, result.notes) == (0, ("more than one table",))
