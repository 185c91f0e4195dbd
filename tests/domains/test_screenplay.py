import pytest

import delegate52
from tests.support.scoring import Example, damages

FILM = Example("screenplay", "night_ferry.fountain")
PLAY = Example("screenplay", "the_allotment.txt")


@pytest.mark.parametrize(
    ("script", "old", "new"),
    [
        (FILM, "CUT TO:", "> CUT TO:"),
        (FILM, "She walks the row. ", "!She walks the row.\n"),
        (FILM, "[[Could this be a milk van?]]", "/* Could this\n\nbe a milk van? */"),
        (FILM, "(beat)\n", "(beat) "),
        (PLAY, "JUNO: What", "JUNO\nWhat"),
        (PLAY, "JUNO: What", "JUNO. What"),
        (PLAY, "then?\n\n", "then?\n"),
    ],
)
def test_another_layout_is_not_damage(script, old, new):
    assert script.replacing(old, new).intact


@pytest.mark.parametrize(
    ("script", "old", "new", "where"),
    [
        (FILM, " (V.O.)", "", "speech 2 (OSKAR), extension"),
        (FILM, "MARA ^", "MARA", "speech 5 (MARA), dual"),
        (FILM, "#2#", "#3#", 'scene "INT. WHEELHOUSE - CONTINUOUS", number'),
        (FILM, "12 Chandlers", "21 Chandlers", "title page, Contact, value"),
        (PLAY, "does not flood", "does flood", "speech 7 (MR PRYCE), text"),
        (PLAY, "plot 9", "plot 8", "cast member EDITH, text"),
    ],
)
def test_damage_is_named(script, old, new, where):
    assert [found.where for found in script.replacing(old, new).damage] == [where]


def test_a_line_given_to_another_character_loses_half_its_worth():
    result = PLAY.replacing("JUNO: What", "EDITH: What")
    assert [found[2:] for found in damages(result)] == [("JUNO", "EDITH")]
    assert result.score < 1 - 0.5 / 19


def test_an_unclosed_note_does_not_swallow_the_script():
    assert FILM.replacing("van?]]", "van?").score > 0.9


def test_a_play_is_known_by_its_entrances():
    play = {"a.txt": b"[Enter PIKE.]\n\nPIKE. You rang?\n\nORME. At four.\n"}
    assert delegate52.score(play, play).domain == "screenplay"
