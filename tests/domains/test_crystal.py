import pytest

from delegate52.domains.crystal import DOMAIN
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


@pytest.mark.parametrize(
    ("original", "candidate", "same"),
    [
        ("12", "'12'", False),
        ("1.20(3)", '"1.20(3)"', False),
        ("'1.20'", "'1.2'", False),
        ("'12'", "\n;12\n;", True),
        ("C12", "'C12'", True),
    ],
)
def test_a_number_in_quotes_is_text(original, candidate, same):
    original, candidate = (f"data_a\n_b {value}\n" for value in (original, candidate))
    assert score_texts("crystal", "a.cif", original, candidate).intact is same
    rendered = DOMAIN.write(DOMAIN.read(candidate, "a.cif"), "a.cif")
    assert score_texts("crystal", "a.cif", candidate, rendered).intact


@pytest.mark.parametrize("broken", ["_a\n_b 1", "_a\n_b\n1", "_a\ntwo words\nand more\n_b 1"])
def test_an_item_with_too_few_or_too_many_values_is_no_loop(broken):
    (block,) = DOMAIN.read(f"data_a\n{broken}\n", "a.cif")
    assert sorted({child.kind for child in block.children}) == ["item", "opaque"]
