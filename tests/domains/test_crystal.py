import pytest

from tests.support.scoring import Example, damages

SALT = Example("crystal", "zinc_salt.cif")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("8.712(3)", "0.8712e1(3)"),
        ("'-P 2ybc'", '"-P 2ybc"'),
        ("located. The 12", "located.\n The 12"),
        ("Zn1 Zn 0 0 0 ", "Zn1 Zn\n0.0 0.0 0.0 "),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert SALT.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("8.712(3)", "8.712(4)"),
        ("7.140(2)", "7.14(2)"),
        ("  ?", "  '?'"),
        ("  ?", "  ."),
        ("-P 2ybc", "-P 2yn"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert not SALT.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(SALT.replacing("2.041(3)", "2.014(3)")) == [
        (
            "corrupted",
            "block zinc_salt, loop _geom_bond, Zn1-O2, _geom_bond_distance",
            "2.041(3)",
            "2.014(3)",
        )
    ]


def test_a_broken_record_costs_itself_alone():
    assert 0.95 < SALT.replacing("O1 O 0.0934(3)", "O1 0.0934(3)").score < 1


def test_a_text_field_without_its_end_does_not_swallow_the_file():
    assert SALT.replacing("extinction.\n;", "extinction.").score > 0.9
