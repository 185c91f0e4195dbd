import pytest

from delegate52.domains.circuit import DOMAIN
from tests.support.scoring import Example, damages, score_texts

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


@pytest.mark.parametrize(
    ("original", "candidate", "same"),
    [
        ("R1 a 0 1k\nR2 a 0 2k\n.end", "R1 a 0 1k\n.end\nR2 a 0 2k", False),
        ("R1 a 0 1k\n.end\n* checked", "R1 a 0 1k\n* checked\n.END", True),
        ("R1 a 0 1k\n.alter\nR1 a 0 2k\n.end", "R1 a 0 2k\n.alter\nR1 a 0 1k\n.end", False),
        ("V1 a 0 DC 5 AC 1", "V1 a 0 5 AC 1", True),
        ("V1 a 0 DC 5", "V1 a 0 AC 5", False),
    ],
)
def test_a_card_counts_only_where_spice_reads_it(original, candidate, same):
    texts = (f"Divider\n{part}\n" for part in (original, candidate))
    assert score_texts("circuit", "a.cir", *texts).intact is same


def test_cards_are_written_on_their_own_side_of_the_end():
    text = "Divider\nR1 a 0 1k\n.alter\nR1 a 0 3k\n.end\nR2 a 0 2k\n.end\n"
    assert DOMAIN.write(DOMAIN.read(text, "a.cir"), "a.cir").split() == text.split()
    added = DOMAIN.read("Deck\nR1 a 0 1k\n.end", "a.cir") + DOMAIN.read("\nC1 a 0 1n", "a.cir")
    assert DOMAIN.write(added, "a.cir").endswith("C1 a 0 1n\n.end\n")


def test_a_lost_ends_does_not_cost_the_subcircuits_below():
    text = "Cells\n" + "".join(f".subckt c{n} a b\nR1 a b {n}k\n.ends\n" for n in range(1, 20))
    assert 0.95 < score_texts("circuit", "a.cir", text, text.replace(".ends\n", "", 1)).score < 1


def test_a_control_section_may_end_with_its_whole_name():
    text = "Deck\n.control\nrun\n.endc\nR1 a 0 1k\n"
    assert score_texts("circuit", "a.cir", text, text.replace(".endc", ".ENDCONTROL")).intact
