import pytest

from tests.support.scoring import Example, damages, score_texts

BOARD = Example("jobboard", "northern_jobs.txt")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("£62,000/year", "£62k per annum"),
        ("£28.50/hour", "£28.5/hr"),
        ("2024-04-03", "3 April 2024"),
        ("Company: Fernhill", "- **Company:** Fernhill"),
        ("[JOB-0101] Data Engineer", "Title: Data Engineer\nID: JOB-0101"),
        ("floods.\n  No", "floods. No"),
        ("\nDescription: ", "\n\n"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert BOARD.replacing(old, new).intact


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_postings_need_no_rules_between_them(gap):
    assert BOARD.replacing("\n\n---\n\n", gap, count=-1).intact


def test_wrong_pay_is_named():
    where = 'posting JOB-0107 "Archivist" at Dale Museum, salary'
    assert damages(BOARD.replacing("£31,000", "£13,000")) == [
        ("corrupted", where, "£31,000/year", "£13,000/year")
    ]


def test_the_boards_own_details_count():
    assert damages(BOARD.replacing("2024-06-28", "2024-06-29"))[0][1] == "Last Updated, value"


def test_postings_without_ids_are_told_apart():
    first, second = "## Baker\nCompany: Ember\n\n", "## Clerk\nCompany: Tansy\n"
    assert score_texts("jobboard", "a.txt", first + second, first).score == pytest.approx(0.5)
