import pytest

from tests.support.scoring import Example, damages

CODE = Example("quantum", "repetition_code.qasm")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("-0.25 * pi", "-.250*π"),
        ("bit[3] result", "creg result[3]"),
        ("result = measure data", "measure data -> result"),
        ("x data[0];", "{ x data[0]; }"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert CODE.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("cx a, b", "cx b, a"),
        ("-0.25", "0.25"),
        ("inv @ ", ""),
        ("200ns", "200us"),
        ("theta / 2", "theta / 2.0"),
        ("cx a, b;\n  cx a, c;", "cx a, c;\n  cx a, b;"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert not CODE.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(CODE.replacing("qubit[2]", "qubit[4]")) == [
        ("corrupted", "declaration ancilla, type", "qubit[2]", "qubit[4]")
    ]


def test_broken_syntax_costs_little_beyond_its_record():
    assert 0.85 < CODE.replacing("barrier data;", "barrier data").score < 1
