import pytest

from tests.support.scoring import Example, damages

BELLS = Example("audiosyn", "bells.csd")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("i 1 1 . 0.25", "i1 1.0 4 .25"),
        ("1.4, \\\n", "1.40, "),
        ("sr = 48000\nksmps = 32", "ksmps=32\nsr=48000"),
        ("8192 10 1", "8192\n  10 1"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert BELLS.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("48000", "44100"),
        ("aLeft, aRight pan2", "aRight, aLeft pan2"),
        ("+=", "="),
        ("#0.001#", "#0.01#"),
        ("t 0 72", "t 0 60"),
        (" -W", ""),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert not BELLS.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(BELLS.replacing("7.07", "7.08")) == [
        ("corrupted", "CsoundSynthesizer, CsScore, event of instrument 1 at 3, p5", "7.07", "7.08")
    ]


def test_broken_syntax_costs_little_beyond_its_record():
    assert 0.85 < BELLS.replacing("endin\n", "").score < 1
