import pytest

from delegate52.domains.code import DOMAIN
from delegate52.errors import UnreadableError
from tests.support.scoring import Example, damages, score_texts

NAMES = ["basket.js", "rota.ts", "meter.go", "kiln.rs", "Lockers.java", "ring.c"]


@pytest.mark.parametrize(
    ("name", "one", "other"),
    [
        ("a.js", "f('it\\'s', [1.0, 2]);", 'f("it\'s", [\n  1,\n  2,\n])'),
        ("a.js", "function f() {} // why\ng()", "// why\nfunction f() {}\ng()"),
        ("a.jsx", "x = <p>a b</p>", "x = <p>\n  a\n  b\n</p>"),
        ("a.ts", "interface A { a: 1, b: 2 }", "interface A {\n  a: 1;\n  b: 2;\n}"),
        ("a.go", "func f() { a(); b(1_000) }", "func f() {\n\ta()\n\tb(1000)\n}"),
        ("a.rs", "struct A { a: u8 }", "struct A {\n    a: u8,\n}"),
        ("A.java", "class A { /* why */ int a; }", "class A\n{\n  // why\n  int a;\n}"),
        ("a.c", "#define A (1 + 2)", "#define A (1 + \\\n   2)"),
    ],
)
def test_formatting_is_not_damage(name, one, other):
    assert score_texts("code", name, one, other).intact


@pytest.mark.parametrize(
    ("name", "one", "other"),
    [
        ("a.js", "function f() { return x }", "function f() { return\nx }"),
        ("a.js", "f(`a b`)", "f(`a  b`)"),
        ("a.js", "x = [1,,]", "x = [1,]"),
        ("a.js", "if (a) { b(); c() }", "if (a) { b() } c()"),
        ("a.ts", "let a: string", "let a: number"),
        ("a.go", "var a = 1.0", "var a = 1"),
        ("a.rs", "fn f() -> u8 { 1 }", "fn f() -> u8 { 1; }"),
        ("a.rs", "const A: T = (1,);", "const A: T = (1);"),
        ("a.rs", "struct A { a: u8, b: u8 }", "struct A { a: u8 b: u8 }"),
        ("A.java", "class A { int a; }", "class A { int a }"),
        ("a.c", "#define A(x) x", "#define A (x) x"),
        ("a.c", "char a = 'a';", 'char a = "a";'),
    ],
)
def test_another_meaning_is_damage(name, one, other):
    assert not score_texts("code", name, one, other).intact


def test_damage_is_named_by_its_definition():
    assert damages(Example("code", "Lockers.java").replacing("1500", "150")) == [
        (
            "corrupted",
            "type Lockers, function release, `if (hours > MAX_HOURS) {`, statement 1, code",
            "cents += 1500;",
            "cents += 150;",
        )
    ]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("copies", [0, 2])
def test_a_lost_or_doubled_brace_costs_little(name, copies):
    example = Example("code", name)
    lines = example.text.split("\n")
    for at in (at for at, line in enumerate(lines) if line.strip() == "}"):
        broken = [*lines[:at], *[lines[at]] * copies, *lines[at + 1 :]]
        assert 0.8 < example.score("\n".join(broken)).score < 1, at


def test_deep_nesting_is_refused():
    with pytest.raises(UnreadableError, match="nested"):
        DOMAIN.parse({"a.js": b"{" * 500 + b"}" * 500})
