import pytest

from tests.support.scoring import Example, damages

EXAMPLE = Example("geodata", "harbour.geojson")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("62.5", "6.250e1"),
        ('"type": "Feature", "id": 1,', '"id": 1, "type": "Feature",'),
        ('"name": "Old Light", "use": "beacon"', '"use": "beacon", "name": "Old Light"'),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert EXAMPLE.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[-5.0412, 50.1437]", "[50.1437, -5.0412]"),
        (", 62.5", ""),
        ('"id": 1,', '"id": "1",'),
        ('"LineString"', '"MultiPoint"'),
        ('"type": "Feature", ', ""),
        ("[5, 6]", "[6, 5]"),
        ("[-5.0412, 50.1437]", "[[-5.0412, 50.1437]]"),
    ],
)
def test_another_meaning_is_damage(old, new):
    assert not EXAMPLE.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(EXAMPLE.replacing("50.1437", "50.1438")) == [
        (
            "corrupted",
            'collection, feature "Old Light", Point, position 1, latitude',
            "50.1437",
            "50.1438",
        )
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("50.1521]}", "50.1521}"),
        ('"use": "cafe"}', '"use": "cafe"'),
        ('"Net loft"', "Net loft"),
    ],
)
def test_broken_syntax_costs_only_its_neighbourhood(old, new):
    assert 0.8 < EXAMPLE.replacing(old, new).score < 1
