import pytest

from tests.support.scoring import Example, damages, score_texts

BOOKS = Example("accounting", "bakery.ledger")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("$612.40", "$ 612.4"),
        ("$-779.15", "-$779.15"),
        ("$-779.15", ""),
        ("$1,936.20", "1.936,20 $"),
        ("2024/02/09", "2024-2-9"),
        ("    Income:Wholesale\n", "    Income:Wholesale  $-288\n"),
        ("    Liabilities:Card\n", "    Liabilities:Card  $-152.25\n"),
        ("; Kettle", "# Kettle"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert BOOKS.replacing(old, new).intact


def test_a_wrong_amount_is_named_in_the_fields_words():
    assert damages(BOOKS.replacing("$-1,250.00", "$-1,205.00")) == [
        ("corrupted", 'transaction 2024/01/12 "Rent", posting 2, amount', "-1,250.00", "-1,205.00")
    ]


def test_dollars_turned_to_euros_lose_most_of_the_ledger():
    assert BOOKS.replacing("$", "€", count=-1).score < 0.45


def test_a_note_moved_to_another_posting_is_damage():
    note = "  ; invoice 2024-002"
    assert not BOOKS.replacing(
        f"{note}\n    Income:Wholesale", f"\n    Income:Wholesale{note}"
    ).intact


def test_a_broken_header_costs_its_transaction_alone():
    result = BOOKS.replacing("2024/02/02 *", "Feb 2nd *")
    assert [found.kind for found in result.damage] == ["corrupted"]
    assert 0.92 < result.score < 0.95


@pytest.mark.parametrize(
    ("head", "before", "after", "same"),
    [
        ("", "5 ACME {$1,250.00} [2021/3/1]", "5 ACME {$1250} [2021-03-01]", True),
        ("", "5 ACME {$12} [2021/3/1]", "5 ACME {=$12} [2021/3/1]", False),
        ("", "5.0 ACME (gift) {$12}", "5 ACME (gift) {$12.00}", True),
        ("", "5 ACME (gift)", "5 ACME (loan)", False),
        ("", "5.0 GBP (@) 1.2 EUR", "5 GBP (@) 1.2 EUR", True),
        ("", "5 GBP (@) 1.2 EUR", "5 GBP @ 1.2 EUR", False),
        ("", "($5 * (2 + 1))", "($5 * (2 + 2))", False),
        ("", "1 250,50 EUR", "1250,5 EUR", True),
        ("decimal-mark ,", "1.000 EUR", "1000 EUR", True),
        ("decimal-mark ,", "1.000 EUR", "1 EUR", False),
        ("--decimal-comma", "1,250 EUR", "1250 EUR", False),
    ],
)
def test_lots_and_declared_decimal_marks(head, before, after, same):
    journal = head + "\n2024-03-02 Broker\n    Assets:Shares  {}\n    Assets:Bank\n"
    result = score_texts("accounting", "a.ledger", journal.format(before), journal.format(after))
    assert result.intact == same
