import pytest

from tests.support.scoring import Example, damages, score_texts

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


@pytest.mark.parametrize(
    ("original", "candidate", "same"),
    [
        ("rz(1.0) q;", "rz(1) q;", True),
        ("rz(1.0/2) q;", "rz(1/2) q;", False),
        ("rz(1.05) q;", "rz(15) q;", False),
        ("int n = 1_000;", "int n = 1000;", True),
        ("if (c) x q; else h q;", "if (c) { x q; } else { h q; }", True),
        ("box {\n\t@keep all\n\tx q;\n}", "box {\n@keep all\nx q;\n}", True),
    ],
)
def test_the_wider_syntax_of_version_3(original, candidate, same):
    texts = (f"qubit q;\n{part}\n" for part in (original, candidate))
    assert score_texts("quantum", "a.qasm", *texts).intact is same
