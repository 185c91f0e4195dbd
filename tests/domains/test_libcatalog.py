import pytest

from tests.support.scoring import Example, damages, score_texts

CATALOGUE = Example("libcatalog", "branch_library.xml")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('ind1="1" ind2="4"', 'ind2="4" ind1="1"'),
        ("a harbour and", "a harbour\n        and"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert CATALOGUE.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("s2018    enka", "s2018 enka"),
        ('ind1=" "', 'ind1="#"'),
        ('code="x"', 'code="z"'),
        ("sk0041872", "sk0041873"),
        ("MARC21/slim", "MARC21/slam"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert not CATALOGUE.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(CATALOGUE.replacing("639.2", "693.2")) == [
        ("corrupted", "catalogue, record sk0041872, field 082, $a, text", "639.2", "693.2")
    ]


def test_a_broken_record_costs_itself_alone():
    assert 0.93 < CATALOGUE.replacing('tag="300"', 'tag="300').score < 1


def test_records_are_read_inside_a_harvests_envelope():
    body = CATALOGUE.text.partition("?>")[2]
    harvest = f'<OAI-PMH xmlns="http://www.openarchives.org/OAI/2.0/">{body}</OAI-PMH>'
    result = score_texts("libcatalog", "a.xml", harvest, harvest.replace("639.2", "693.2"))
    assert result.damage[0].where.endswith("record sk0041872, field 082, $a, text")
    assert result.score > 0.93
