import textwrap

import pytest

from tests.support.scoring import Example, damages, score_texts

STORY = Example("fiction", "tide_table.txt")
PARAGRAPHS = STORY.text.strip().split("\n\n")


@pytest.mark.parametrize("width", range(24, 100, 15))
def test_wrapping_is_not_damage(width):
    assert STORY.score("\n\n".join(textwrap.fill(text, width) for text in PARAGRAPHS)).intact


@pytest.mark.parametrize(
    "lay_out", [str, lambda text: textwrap.fill(text, 60, initial_indent="    ")]
)
def test_paragraphs_need_no_blank_lines(lay_out):
    body = PARAGRAPHS[2:8] + PARAGRAPHS[12:]
    dense = "\n".join(map(lay_out, body))
    assert score_texts("fiction", "a.txt", "\n\n".join(body), dense).intact


def test_a_script_without_spaces_may_be_wrapped_anywhere():
    assert score_texts("fiction", "a.txt", "船は朝に出なかった。", "船は朝に\n出なかった。").intact


def test_numbers_names_and_negations_weigh_more_than_other_words():
    plain = STORY.replacing("kept", "held").score
    for old, new in [("31", "13"), ("Varga", "Vargas"), ("had not once", "had once")]:
        assert STORY.replacing(old, new).score < plain < 1


def test_a_lost_scene_break_is_named():
    assert [found[:2] for found in damages(STORY.replacing("* * *", ""))] == [
        ("deleted", "scene break 1")
    ]
