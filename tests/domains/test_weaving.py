import pytest

from tests.support.scoring import Example, damages

DRAFT = Example("weaving", "point_twill.wif")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("1=1,2", "1 = 2, 1"),
        ("Rising Shed=true", "rising shed=1"),
        ("0.125", ".1250"),
        ("Centimeters", "centimeters"),
        ("1=1\n2=2\n", "2=2\n1=1\n"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert DRAFT.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("240,234,214", "234,240,214"),
        ("Rising Shed=true", "Rising Shed=no"),
        ("[WARP COLORS]\n1=3", "[WARP COLORS]\n1=2"),
        ("[TREADLING]", "[LIFTPLAN]"),
        ("Wash hot", "Wash cold"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert 0.85 < DRAFT.replacing(old, new).score < 1


def test_damage_is_named_in_the_fields_words():
    assert damages(DRAFT.replacing("5=1,3", "5=1,4")) == [
        ("corrupted", "TIEUP, treadle 5, value", "1,3", "1,4")
    ]


def test_broken_syntax_costs_no_more_than_its_record():
    assert 0.92 < DRAFT.replacing("7=1\n", "7 1\n").score < 1
