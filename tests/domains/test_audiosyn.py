import pytest

from delegate52.domains.audiosyn import DOMAIN
from tests.support.scoring import Example, damages, score_texts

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


@pytest.mark.parametrize(
    ("original", "candidate", "same"),
    [
        ("i1 1 1 0.5 440", "i1 1", True),
        ("i1 1 1 0.5 440", "i1 1 1 0.5 !", False),
        ("i2 0 4\ni1 1 2 0.5 440", "i2 0 4\ni1 1 2 .", True),
        ("s\ni1 1 1 0.5 440", "s\ni1 1 1", False),
        ("C 0\ni1 1 1 0.5 440", "C 0\ni1 1 1", False),
        ("C 0\ni1 1 1", "C 0\ni1 1", True),
    ],
)
def test_fields_are_carried_as_csound_does(original, candidate, same):
    texts = (f"i1 0 1 0.5 440\n{part}\n" for part in (original, candidate))
    assert score_texts("audiosyn", "a.sco", *texts).intact is same


def test_a_short_event_is_written_so_that_it_takes_over_nothing():
    short, long = DOMAIN.read("i1 0 1\ni1 1 1 440\n", "a.sco")
    assert DOMAIN.write([long, short], "a.sco") == "i 1 1 1 440\ni 1 0 1 !\n"


@pytest.mark.parametrize("tag", ["<CsInstruments>", "<CsScore>"])
def test_a_misspelt_tag_does_not_cost_its_section(tag):
    assert 0.9 < BELLS.replacing(tag, tag.replace("Cs", "Cz")).score < 1
