import pytest

from tests.support.scoring import Example, damages

SURVEY = Example("starcatalog", "field_survey.xml")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("9.180", "9.18"),
        ("<TD></TD><TD>M2V", "<TD>NaN</TD><TD>M2V"),
        ("<TD>T<", "<TD>true<"),
        (' nrows="12"', ""),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert SURVEY.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("<TD>0101<", "<TD>101<"),
        ('unit="deg"', 'unit="rad"'),
        ("not corrected", "corrected"),
        ('nrows="12"', 'nrows="13"'),
        ("<TD></TD><TD>M2V", "<TD>M2V"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert not SURVEY.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(SURVEY.replacing("11.05", "11.50")) == [
        (
            "corrupted",
            "VOTable, resource survey, table stars, data, rows, row 0107, Vmag",
            "11.05",
            "11.50",
        )
    ]


def test_a_broken_record_costs_itself_alone():
    assert 0.93 < SURVEY.replacing("G8V</TD>", "G8V").score < 1
