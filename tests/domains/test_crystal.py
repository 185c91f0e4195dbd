import pytest

from tests.support.scoring import Example, damages, score_texts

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


@pytest.mark.parametrize(
    ("original", "candidate", "same"),
    [
        ("'-x, 1/2+y, z'", "-X,y+1/2,+z", True),
        ("'-x, 1/2-y, z'", "-x,y-1/2,z", False),
        ("x,y,z", "y,x,z", False),
    ],
)
def test_a_symmetry_operation_has_several_spellings(original, candidate, same):
    texts = (
        f"data_a\nloop_\n_symmetry_equiv_pos_as_xyz\n{part}\n" for part in (original, candidate)
    )
    assert score_texts("crystal", "a.cif", *texts).intact is same
