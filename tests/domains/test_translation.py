import pytest

from tests.support.scoring import Example, damages

CATALOGUE = Example("translation", "seedbox_fr.po")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("fuzzy, python-format", "python-format\n#, fuzzy"),
        ("py:18 basket.py:64", "py:64 basket.py:18"),
        ('"Épuisé"', '"\\303\\211pu"\n"isé"'),
        ('"\n\nmsgctxt "noun"', '"\nmsgctxt "noun"'),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert CATALOGUE.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("fuzzy, ", ""),
        ('"Variété : "', '"Variété :"'),
        ("10:42", "10:43"),
        ('#~ msgid "Order by post"\n#~ ', 'msgid "Order by post"\n'),
        ("n > 1", "n != 1"),
        ("Hello, %s", "Hi, %s"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert 0.85 < CATALOGUE.replacing(old, new).score < 1


def test_damage_is_named_in_the_fields_words():
    assert damages(CATALOGUE.replacing("%d sachets", "sachets")) == [
        ("corrupted", 'entry "%d packet", msgstr[1]', "%d sachets", "sachets")
    ]


def test_broken_syntax_costs_no_more_than_its_record():
    assert 0.92 < CATALOGUE.replacing('"Emprunter"', '"Emprunter').score < 1
