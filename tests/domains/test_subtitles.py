import pytest

from delegate52.domains.subtitles import DOMAIN
from tests.support.scoring import Example, damages

FILM = Example("subtitles", "tide_mill.srt")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("00:00:01,200", "0:00:01.2"),
        ("\n\n2\n", "\n2\n"),
        ("[gulls calling]", "  [gulls calling] "),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert FILM.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("00:00:01,200", "00:00:01,201"),
        ("\n5\n", "\n50\n"),
        ("Creek\nhas", "Creek has"),
        ("<i>", ""),
        ("never ", ""),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert 0.85 < FILM.replacing(old, new).score < 1


def test_damage_is_named_in_the_fields_words():
    assert damages(FILM.replacing("900 kilos", "90 kilos")) == [
        (
            "corrupted",
            "cue 7 at 00:00:21,012, text",
            "Each stone weighs 900 kilos.",
            "Each stone weighs 90 kilos.",
        )
    ]


def test_broken_syntax_costs_no_more_than_its_record():
    assert 0.92 < FILM.replacing("1,200 -->", "1,200 ->").score < 1


def test_times_are_milliseconds_and_a_changed_one_is_rendered():
    first, *rest = DOMAIN.read(FILM.text, FILM.name)
    assert first.fields["start"] == "1200"
    text = DOMAIN.write([first.with_fields({"start": "3723004"}), *rest], FILM.name)
    assert text.startswith("1\n01:02:03,004 --> ")


def test_renumbering_after_a_lost_cue_is_no_further_damage():
    result = FILM.score(DOMAIN.write(DOMAIN.read(FILM.text, FILM.name)[1:], FILM.name))
    assert [found.kind for found in result.damage] == ["deleted"]


def test_webvtt_keeps_its_header_notes_and_settings():
    text = "WEBVTT\n\nNOTE draft\n\nintro\n00:01.000 --> 00:02.500 line:0 align:start\nHello\n"
    records = DOMAIN.read(text, "a.vtt")
    assert [record.kind for record in records] == ["header", "comment", "cue"]
    assert DOMAIN.write(records, "a.vtt") == text.replace("00:0", "00:00:0")
