import pytest

from tests.support.scoring import Example, damages

DRIVE = Example("playlist", "night_drive.xspf")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Pale%20Freight", "Pale Freight"),
        ("Überfahrt", "&#220;berfahrt"),
        ("21:15:00+01:00", "20:15:00Z"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert DRIVE.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("night/03", "night/3"),
        ("Pale%20Freight", "Pale%2FFreight"),
        ("<location>https://example.org/audio/ignition.ogg</location>", ""),
        ("not the single", "the single"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert not DRIVE.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(DRIVE.replacing("187400", "187")) == [
        ("corrupted", 'playlist, tracks, track 3 "Last Tram", duration', "187400", "187")
    ]


def test_a_broken_record_costs_itself_alone():
    assert 0.93 < DRIVE.replacing("Low Beam</title>", "Low Beam</titel>").score < 1
