import pytest

from tests.support.scoring import Example, damages

PEPTIDE = Example("protein", "tripeptide.pdb")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("IN TWO\nTITLE    2 CONF", "IN\nTITLE    2 TWO CONF"),
        ("   0.230", "    0.23"),
        ("REMARK   3\n", ""),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert PEPTIDE.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("  0.65", "  0.33"),
        ("GLY SER ALA", "GLY ALA SER"),
        ("HETATM   18", "ATOM     18"),
        ("ENDMDL\n", ""),
        ("NOT PUBLISHED", "PUBLISHED"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert not PEPTIDE.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(PEPTIDE.replacing("  -2.487", "  -2.478")) == [
        ("corrupted", "model 1, atom CB of SER A 2, y", "-2.487", "-2.478")
    ]


def test_a_broken_record_costs_itself_alone():
    assert 0.95 < PEPTIDE.replacing("   7.082", "7.082").score < 1
