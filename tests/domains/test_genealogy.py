import pytest

from delegate52.domains.genealogy import DOMAIN
from tests.support.scoring import Example, damages, score_texts

FAMILY = Example("genealogy", "wren_family.ged")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("4 MAR 1841", "04 Mar 1841"),
        ("to s\n2 CONC ea", "to sea"),
        ("1 NAME Tobias /Wren/\n1 SEX M", "1 SEX M\n1 NAME Tobias /Wren/"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert FAMILY.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("ABT 1844", "1844"),
        ("1 HUSB @I1@", "1 HUSB @I4@"),
        ("3 PAGE", "2 PAGE"),
        ("2 CONT", "2 CONC"),
        ("@I3@\n1 CHIL @I4@", "@I4@\n1 CHIL @I3@"),
        ("0 TRLR\n", ""),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert 0.85 < FAMILY.replacing(old, new).score < 1


def test_damage_is_named_in_the_fields_words():
    assert damages(FAMILY.replacing("19 JUN 1866", "19 JUL 1866")) == [
        ("corrupted", "individual @I3@ Edith Wren, BIRT, DATE, value", "19 JUN 1866", "19 JUL 1866")
    ]


def test_broken_syntax_costs_no_more_than_its_record():
    assert 0.92 < FAMILY.replacing("0 @I3@ INDI", "0 @I3 INDI").score < 1


def test_a_long_note_is_continued_within_the_line_limit():
    text = "0 @N1@ NOTE " + "reeds and rushes " * 40 + "end\n"
    rendered = DOMAIN.write(DOMAIN.read(text, "a.ged"), "a.ged")
    assert max(map(len, rendered.split("\n"))) < 255
    assert score_texts("genealogy", "a.ged", text, rendered).intact
