import pytest

from tests.support.scoring import Example, damages

TOWN = Example("landmarks", "harbour_town.kml")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("5.32219,60.39764,0", "5.322190, 60.39764"),
        ("ff2a7fd4", "FF2A7FD4"),
        ("<tessellate>1", "<tessellate>true"),
        (
            "<![CDATA[Climb <b>142</b> steps. Not open in high wind.]]>",
            "Climb &lt;b>142&lt;/b> steps. Not open in high wind.",
        ),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert TOWN.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("60.39764,0", "60.39764,900"),
        ("5.32503,60.39631", "60.39631,5.32503"),
        ('id="light"', 'id="lamp"'),
        ("5.328,60.392 5.327,60.394", "5.327,60.394 5.328,60.392"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert not TOWN.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(TOWN.replacing("1871", "1817")) == [
        (
            "corrupted",
            'KML, document, folder "Sights", placemark "North Light", data, built, value',
            "1871",
            "1817",
        )
    ]


def test_a_broken_record_costs_itself_alone():
    assert 0.93 < TOWN.replacing("Salt &amp; Rye", "Salt & Rye").score < 1
