import pytest

from tests.support.scoring import Example, damages

FONT = Example("fonteng", "quayside.fea")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("pos A V", "position \\A V"),
        ("[c e o\n", "[ c e o "),
        ("<anchor 0 510>", "< anchor 0 510 >"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert FONT.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[zero one", "[one zero"),
        ("-85", "85"),
        ("sub g' @round", "sub g @round'"),
        ("} liga;", "} kern;"),
        ("a from", "a by"),
        ("f i by f_i;\n    sub f l by f_l", "f l by f_l;\n    sub f i by f_i"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert not FONT.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(FONT.replacing("by f_l", "by f_i")) == [
        ("corrupted", "feature liga, substitution of f l, by", "f_l", "f_i")
    ]


def test_broken_syntax_costs_little_beyond_its_record():
    assert 0.85 < FONT.replacing("} onum;", "").score < 1
