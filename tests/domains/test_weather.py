import pytest

from delegate52.domains.weather import DOMAIN
from tests.support.scoring import Example, damages, score_texts

BULLETIN = Example("weather", "coast_bulletin.txt")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Q1021=\n", "Q1021\n"),
        ("Q1021=\n", "Q1021= "),
        ("METAR KBGR", "KBGR"),
        ("TAF KPWM", "TAF\nKPWM"),
        ("\n     RMK", "\r\r\n     RMK"),
        ("\n  FM092100", " FM092100"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert BULLETIN.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("M01/M04", "01/M04"),
        ("BKN006 OVC012", "OVC012 BKN006"),
        ("07/06 A2978", "A2978 07/06"),
        ("SPECI", "METAR"),
        ("TAF AMD", "TAF"),
        ("PROB30 ", ""),
        ("SLP085", "SLP058"),
        ("NOV 2025", "DEC 2025"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert 0.85 < BULLETIN.replacing(old, new).score < 1


def test_damage_is_named_in_the_fields_words():
    assert damages(BULLETIN.replacing("36015G25KT", "36015G52KT")) == [
        ("corrupted", "TAF KPWM 091130Z, FM092100, wind", "36015G25KT", "36015G52KT")
    ]


def test_broken_syntax_costs_no_more_than_its_record():
    assert 0.92 < BULLETIN.replacing("KBGR 091253Z", "KBGR 0912S3Z").score < 1


def test_groups_are_decoded_into_fields():
    [report] = DOMAIN.read("KPWM 091251Z 04012KT 1 1/2SM -RA BR XYZ OVC012 M01/M04=", "a.txt")
    assert report.fields == {
        "type": "METAR",
        "station": "KPWM",
        "time": "091251Z",
        "wind": "04012KT",
        "visibility": "1 1/2SM",
        "weather": "-RA BR",
        "after weather": "XYZ",
        "clouds": "OVC012",
        "temperature": "M01",
        "dew point": "M04",
    }


@pytest.mark.parametrize("stamp", ["202403021050 METAR", "2024-03-02 10:50:00"])
def test_an_archives_time_stamp_may_stand_before_each_report(stamp):
    text = f"{stamp} EGPH 021050Z 24011KT 9999 FEW020 08/03 Q1004=\n"
    result = score_texts("weather", "a.txt", text, text.replace("24011", "24091"))
    assert damages(result) == [("corrupted", "METAR EGPH 021050Z, wind", "24011KT", "24091KT")]
    assert not score_texts("weather", "a.txt", text, text.replace("2024", "2025")).intact
