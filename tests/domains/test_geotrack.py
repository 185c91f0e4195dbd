import pytest

from tests.support.scoring import Example, damages, score_texts

WALK = Example("geotrack", "ridge_walk.gpx")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("08:41:12Z", "09:41:12.000+01:00"),
        ("<ele>611<", "<ele>611.0<"),
        ("<ele>611</ele><name>Cairn</name>", "<name>Cairn</name><ele>611</ele>"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert WALK.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("54.45602", "54.45603"),
        ("08:41:12Z", "08:41:12"),
        ("walks/harrow", "walks/other"),
        (">88<", ">89<"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert not WALK.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(WALK.replacing("118.4", "181.4")) == [
        ("corrupted", "GPX, track 1 Ascent, segment 1, point 2, ele", "118.4", "181.4")
    ]


def test_a_broken_record_costs_itself_alone():
    assert 0.93 < WALK.replacing("      </trkpt>\n", "").score < 1


def test_the_time_of_a_gpx_1_0_file_is_an_instant():
    track = '<gpx version="1.0"><time>2010-08-06T{}</time><wpt lat="1" lon="2"/></gpx>'
    original, candidate = track.format("10:36:35Z"), track.format("12:36:35+02:00")
    assert score_texts("geotrack", "a.gpx", original, candidate).intact
