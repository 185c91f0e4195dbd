import pytest

from delegate52.domains.satellite import DOMAIN
from tests.support.scoring import Example, damages

SETS = Example("satellite", "pass_planner.tle")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("KESTREL 1\n", "0 KESTREL 1     \n"),
        ("  .0000", " +.0000"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert SETS.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("19-3 0  1740\n", "19-3 0  1741\n"),
        ("2 70112", "2 70121"),
        ("12460-5", "12460-6"),
        ("KESTREL 1\n", ""),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert not SETS.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(SETS.replacing("12460-5", "21460-5")) == [
        ("corrupted", "satellite 71071 CIRRUS 7 R/B, second derivative", "0.12460e-5", "0.21460e-5")
    ]


def test_a_broken_record_costs_itself_alone():
    assert 0.92 < SETS.replacing("2 70249 ", "2 70249").score < 1


def test_a_changed_element_is_written_with_a_new_checksum():
    changes = {"drag": "-0.000011606", "eccentricity": "0.25", "inclination": "5.5"}
    changed = DOMAIN.read(SETS.text, SETS.name)[1].with_fields(changes)
    text = DOMAIN.write([changed], SETS.name)
    assert "-11606-4" in text
    assert DOMAIN.read(text, SETS.name)[0].fields == changed.fields
