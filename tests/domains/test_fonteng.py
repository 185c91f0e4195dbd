import pytest

from tests.support.scoring import Example, damages, score_texts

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


@pytest.mark.parametrize(
    ("original", "candidate", "same"),
    [
        ("lookupflag IgnoreMarks RightToLeft", "lookupflag 9", True),
        ("lookupflag IgnoreMarks", "lookupflag 9", False),
        ('nameid 9 3 1 0x409 "Ada"', 'nameid 9 "Ada"', True),
        ('name 1 0 0 "Ada"', 'name 1 "Ada"', True),
        ('name 3 1 0x411 "Ada"', 'name "Ada"', False),
        ('nameid 3 "Ada"', 'nameid 1 "Ada"', False),
    ],
)
def test_flags_and_names_have_several_spellings(original, candidate, same):
    texts = (f"feature ss01 {{ {part}; }} ss01;" for part in (original, candidate))
    assert score_texts("fonteng", "a.fea", *texts).intact is same
