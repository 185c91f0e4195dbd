import pytest

from tests.support.scoring import Example, damages, score_texts

SONG = Example("musicsheet", "ferry_song.ly")


@pytest.mark.parametrize(
    ("old", "new"),
    [("f4\\p( g) a", "f4-(\\p g4) a4"), ("c2.~ |", "c2. ~"), ("\\clef bass", '\\clef "bass"')],
)
def test_another_spelling_is_not_damage(old, new):
    assert SONG.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\\relative c'", "\\relative c"),
        ("\\key f", "\\key g"),
        ("3/4", "6/8"),
        ("c2.~", "c2."),
        ("\\p(", "\\f("),
        ("<e g>", "<e g'>"),
        ("lamps", "lights"),
        ("3/2", "5/4"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert not SONG.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(SONG.replacing("c2 bes4", "c2 b4")) == [
        ("corrupted", "melody, note 5, pitch", "bes'", "b'")
    ]


def test_broken_syntax_costs_little_beyond_its_record():
    assert 0.85 < SONG.replacing("f2 d4", "f2 ??? d4").score < 1


def test_relative_octaves_equal_the_pitches_that_they_stand_for():
    relative, absolute = r"\relative c' { c8 g' <c e g> b f, }", "{ c'8 g' <c'' e'' g''> b' f }"
    assert score_texts("musicsheet", "tune.ly", relative, absolute).intact


@pytest.mark.parametrize(
    ("before", "after", "same"),
    [
        ("\\relative { c'4~ 8 r 8 d }", "\\relative { c'4~ c8 r8 d }", True),
        ("\\relative { <c' e>4 r4 8 g }", "{ <c' e'>4 r4 <c' e'>8 g }", True),
        ("{ c'4 8 }", "{ c'4 d'8 }", False),
        ('title = "Two\n    lines"', 'title = "Two\nlines"', True),
    ],
)
def test_a_bare_duration_repeats_the_pitch_and_a_string_may_be_indented(before, after, same):
    assert score_texts("musicsheet", "a.ly", before, after).intact == same
