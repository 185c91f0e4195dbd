import pytest

from delegate52.domains.hamradio import DOMAIN
from tests.support.scoring import Example, damages, score_texts

LOG = Example("hamradio", "field_day.adi")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("<FREQ:5>7.030", "<freq:4>7.03"),
        ("<BAND:3>40m", "<BAND:3>40M"),
        ("<NAME:5>Marta ", "<NAME:5:S>Marta"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert LOG.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("<NAME:5>", "<NAME:4>"),
        ("<NAME:5>", "<NAME:6>"),
        ("<NAME:5>Marta", "<NAME:0>"),
        (" <EOR>", ""),
        ("<5 W", "<9 W"),
        ("-12", "+12"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert 0.85 < LOG.replacing(old, new).score < 1


def test_damage_is_named_in_the_fields_words():
    assert damages(LOG.replacing("14.250", "14.520")) == [
        ("corrupted", "contact W4XBY 20250628 1814, freq", "14.250", "14.520")
    ]


def test_broken_syntax_costs_no_more_than_its_record():
    assert 0.92 < LOG.replacing("<CALL:5>K1XAZ", "<CALL:500>K1XAZ").score < 1


def test_a_length_may_count_bytes():
    text = "<CALL:4>K1XA <NAME:4>José <EOR>"
    assert score_texts("hamradio", "a.adi", text, text.replace("4>J", "5>J")).intact


def test_a_value_may_hold_what_looks_like_a_tag():
    [contact] = DOMAIN.read("<NOTES:13>sent <A:1>b c <CALL:4>K1XA <EOR>", "a.adi")
    assert contact.fields == {"notes": "sent <A:1>b c", "call": "K1XA"}
