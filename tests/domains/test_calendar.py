import pytest

import delegate52
from tests.support.scoring import Example, damages, score_texts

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


@pytest.mark.parametrize(
    ("start", "end", "duration", "same"),
    [
        (":20240302T230000Z", ":20240303T003000Z", "PT1H30M", True),
        (":20240302T230000Z", ":20240303T003000Z", "PT1H", False),
        (";VALUE=DATE:20240228", ";VALUE=DATE:20240301", "P2D", True),
        (";TZID=Europe/Oslo:20240302T100000", ";TZID=Europe/Oslo:20240302T120000", "PT2H", True),
        (";TZID=Europe/Oslo:20240302T100000", ";TZID=Asia/Tokyo:20240302T120000", "PT2H", False),
        (";TZID=Europe/Oslo:20240331T010000", ";TZID=Europe/Oslo:20240331T050000", "PT4H", False),
    ],
)
def test_a_duration_stands_for_the_end_that_it_gives(start, end, duration, same):
    event = f"BEGIN:VCALENDAR\nBEGIN:VEVENT\nUID:1\nDTSTART{start}\n{{}}\nEND:VEVENT\nEND:VCALENDAR"
    ending, lasting = event.format(f"DTEND{end}"), event.format(f"DURATION:{duration}")
    assert score_texts("calendar", "a.ics", ending, lasting).intact == same
    assert score_texts("calendar", "a.ics", lasting, ending).intact == same


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("TZOFFSETTO:+010000", "TZOFFSETTO:+0100"),
        (
            "FREEBUSY:20240302T100000Z/PT1H,20240303T100000Z/PT1H",
            "FREEBUSY:20240302T100000Z/PT1H\nFREEBUSY:20240303T100000Z/PT1H",
        ),
    ],
)
def test_offsets_and_busy_times_have_several_spellings(before, after):
    calendar = "BEGIN:VCALENDAR\n{}\nEND:VCALENDAR\n"
    assert score_texts("calendar", "a.ics", calendar.format(before), calendar.format(after)).intact
