import pytest

from tests.support.scoring import Example, damages

PREAMP = Example("circuit", "preamp.cir")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("4.7k", "4700"),
        ("4.7uF", "4.7e-6"),
        ("R1 vcc base", "r1 VCC Base"),
        ("W=200u L=2u", "L = 2u W=0.2m"),
        ("SIN(0 10m 1k)", "sin 0 10m 1k"),
        ("{2*47}", "'2 * 47'"),
        (".ends follower", ".ends"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert PREAMP.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("1Meg", "1M"),
        ("Q1 coll base", "Q1 base coll"),
        ("supply=9", "supply=5"),
        ("small_signal", "Small_Signal"),
        ("a y vdd", "y a vdd"),
        ("CO src y 10u\n.ends follower", ".ends follower\nCO src y 10u"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert not PREAMP.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(PREAMP.replacing("L=2u", "L=20u")) == [
        ("corrupted", "subcircuit follower, element M1, parameter l", "2u", "20u")
    ]


def test_broken_syntax_costs_little_beyond_its_record():
    assert 0.85 < PREAMP.replacing("R2 base 0 12k", "?? base").score < 1
