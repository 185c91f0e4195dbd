import textwrap

import pytest

from tests.support.scoring import Example, damages, score_texts

CALL = Example("earncall", "larkspur_q3.txt")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Ravi Menon (CEO):", "Ravi Menon -- CEO:"),
        ("Colm Brady:", "**COLM BRADY**:"),
        ("Colm Brady:", "Colm\xa0Brady:"),
        ("months.\n\nWe also", "months. We also"),
        ("year-over-year", "year-over-\nyear"),
    ],
)
def test_another_layout_is_not_damage(old, new):
    assert CALL.replacing(old, new).intact


def test_turns_need_no_blank_lines():
    turns = CALL.text.partition("Answers\n\n")[2]
    dense = "\n".join(textwrap.fill(turn, 50) for turn in turns.split("\n\n"))
    assert score_texts("earncall", "a.txt", turns, dense).intact


def test_speakers_may_stand_above_their_words():
    inline = "Operator: Go ahead.\n\nYuna Seo (Analyst): Why 3%?\n"
    above = "Operator\n\nGo ahead.\n\nYuna Seo -- Analyst\n\nWhy 3%?\n"
    assert score_texts("earncall", "a.txt", inline, above).intact


def test_a_colon_in_wrapped_text_starts_no_turn():
    text = "Operator: Welcome.\n\nYuna Seo: One more region. Europe: is it flat?\n"
    assert score_texts("earncall", "a.txt", text, text.replace(" Europe", "\nEurope")).intact


def test_the_wrong_speaker_is_named():
    assert damages(CALL.replacing("Ravi Menon: It is", "Elke de Vries: It is")) == [
        ("corrupted", "turn 10 (Ravi Menon), speaker", "Ravi Menon", "Elke de Vries")
    ]


def test_figures_swapped_between_turns_damage_both():
    swapped = CALL.text.replace("up 7%", "up 11%").replace("only 11%", "only 7%")
    assert len(CALL.score(swapped).damage) == 2
