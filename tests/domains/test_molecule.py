import pytest

from tests.support.scoring import Example, damages, score_texts

SHELF = Example("molecule", "reagent_shelf.sdf")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("M  CHG  1   4  -1\n", ""),
        ("O   0  5", "O   0  0"),
        ("  2  3  2  0", "  3  2  2  0"),
        ("    2.8480", "     2.848"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert SHELF.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("  1  3  1  1", "  3  1  1  1"),
        ("  1  3  1  1", "  1  3  1  6"),
        ("   4  -1", "   3  -1"),
        ("  4  3  0", "  5  3  0"),
        ("CHG=1", "CHG=-1"),
        ("Do not leave", "Leave"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert not SHELF.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(SHELF.replacing("  2  3  2  0", "  2  3  1  0")) == [
        ("corrupted", "molecule 1 acetate, bond 2-3, order", "2", "1")
    ]


def test_a_broken_record_costs_itself_alone():
    assert 0.93 < SHELF.replacing("$$$$\n", "").score < 1


@pytest.mark.parametrize(
    ("original", "candidate", "same"),
    [
        ("1 1 2", "1 2 1", True),
        ("1 1 2 CFG=1", "1 2 1 CFG=1", False),
        ("9 1 2", "9 2 1", False),
    ],
)
def test_only_wedges_and_dative_bonds_have_a_direction(original, candidate, same):
    head = "m\n\n\n  0  0  0     0  0            999 V3000"
    texts = (
        f"{head}\nM  V30 BEGIN BOND\nM  V30 1 {part}\nM  END\n" for part in (original, candidate)
    )
    assert score_texts("molecule", "a.mol", *texts).intact is same


def test_a_garbled_count_does_not_cost_the_atoms():
    atoms = "".join(f"{n:10.4f}    0.0000    0.0000 C   0  0\n" for n in range(9))
    text = f"chain\n\n\n  9  0  0  0  0  0  0  0  0  0999 V2000\n{atoms}M  END\n"
    result = score_texts("molecule", "a.mol", text, text.replace("  9  0", "foo  0"))
    assert [where for _, where, _, _ in damages(result)] == ["molecule 1 chain, atoms"]
