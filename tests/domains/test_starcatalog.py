import base64
import struct

import pytest

from tests.support.scoring import Example, damages, score_texts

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


def table(data):
    columns = (
        '<FIELD name="id" datatype="char" arraysize="*"/><FIELD name="mag" datatype="float"/>'
        '<FIELD name="pm" datatype="short" arraysize="2"/>'
    )
    return f"<VOTABLE><RESOURCE><TABLE>{columns}<DATA>{data}</DATA></TABLE></RESOURCE></VOTABLE>"


def binary(content):
    text = base64.encodebytes(content).decode()
    return table(f'<BINARY2><STREAM encoding="base64">{text}</STREAM></BINARY2>')


VEGA = struct.pack(">BI4sf2h", 0, 4, b"Vega", 0.03, 200, -286)
MIRA = struct.pack(">BI4sf2h", 0b0100_0000, 4, b"Mira", 7, 9, -237)


def test_a_binary_stream_is_the_rows_that_it_holds():
    plain = table(
        "<TABLEDATA><TR><TD>Vega</TD><TD>0.03</TD><TD>200 -286</TD></TR>"
        "<TR><TD>Mira</TD><TD/><TD>9 -237</TD></TR></TABLEDATA>"
    )
    assert score_texts("starcatalog", "a.vot", plain, binary(VEGA + MIRA)).intact


def test_a_stream_that_is_cut_short_costs_the_rows_that_it_lost():
    result = score_texts("starcatalog", "a.vot", binary(VEGA * 100), binary(VEGA * 50 + VEGA[:7]))
    assert result.score == pytest.approx(0.5, abs=0.05)
