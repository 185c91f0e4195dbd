import pytest

import delegate52
from tests.support.scoring import Example, damages

DIARY = Example("calendar", "pottery.ics")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("PT1H30M", "PT90M"),
        ("COUNT=8;BYDAY=TU,TH", "BYDAY=TH,TU;INTERVAL=1;COUNT=8"),
        ("Class,Glaze", "Glaze\nCATEGORIES:Class"),
        ("mailto:", "MAILTO:"),
        ("Kiln loading", "Kiln lo\n\tading"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert DIARY.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("101@marl.example", "101@other.example"),
        ("Europe/London", "Europe/Lisbon"),
        ("-PT15M", "PT15M"),
        ("ROLE=CHAIR", "ROLE=OPT-PARTICIPANT"),
        ("END:VEVENT\n", ""),
        ("20250303T", "20250233T"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert 0.85 < DIARY.replacing(old, new).score < 1


def test_damage_is_named_in_the_fields_words():
    assert damages(DIARY.replacing("COUNT=8", "COUNT=6")) == [
        (
            "corrupted",
            'calendar, event "Wheel class" 20250304T100000Z, rrule',
            "FREQ=WEEKLY;COUNT=8;BYDAY=TU,TH",
            "FREQ=WEEKLY;COUNT=6;BYDAY=TU,TH",
        )
    ]


def test_broken_syntax_costs_no_more_than_its_record():
    assert 0.92 < DIARY.replacing("SUMMARY:Glaze", "SUMMARY Glaze").score < 1


def test_a_fold_inside_a_character_is_read_whole():
    content = DIARY.text.encode()
    folded = content.replace(b"\xc3\xa9", b"\xc3\r\n \xa9")
    assert folded != content
    assert delegate52.score({DIARY.name: content}, {DIARY.name: folded}).intact
