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


@pytest.mark.parametrize(
    ("original", "candidate", "same"),
    [
        ("x = (a * b) + (c);", "x = a * b + c;", True),
        ("x = (a + b) * c;", "x = a + b * c;", False),
        ("x = (a - b) - c;", "x = a - b - c;", True),
        ("x = a - (b - c);", "x = a - b - c;", False),
        ("x = (a ? b : c) ? d : e;", "x = a ? b : c ? d : e;", False),
        ("x = (a?.b).c;", "x = a?.b.c;", False),
        ("x = new (f())();", "x = new f()();", False),
        ("x = (-a) ** b;", "x = -(a ** b);", False),
        ("f((a, b));", "f(a, b);", False),
        ("x = !(a && b);", "x = !a && b;", False),
        ("f = () => ({ a: 1 });", "f = () => { a: 1 };", False),
        ("(function () { go(); }());", "(function () { go(); })();", True),
        ('f(x => new Map, { "k": 1 });', "f((x) => new Map(), { k: 1 });", True),
        ("type A = B | C;", "type A =\n  | B\n  | C;", True),
    ],
)
def test_what_prettier_changes_is_no_damage(original, candidate, same):
    assert score_texts("code", "a.ts", original, candidate).intact is same


@pytest.mark.parametrize(
    ("original", "candidate", "same"),
    [
        ("match x { A => f(1), B => 2 }", "match x { A => { f(1) } B => 2, }", True),
        ("match x { A => f(1), }", "match x { A => { f(1); } }", False),
        ("g(|v| v + 1)", "g(|v| { v + 1 })", True),
        ("let v: Map<A, B>;", "let v: Map<A, B,>;", True),
    ],
)
def test_what_rustfmt_changes_is_no_damage(original, candidate, same):
    texts = (f"fn main() {{ {part} }}" for part in (original, candidate))
    assert score_texts("code", "a.rs", *texts).intact is same


@pytest.mark.parametrize(
    ("original", "candidate", "same"),
    [
        (
            "#  include <io.h>\n# define N(x) (x+1)\n",
            "#include <io.h>\n#define N(x) \\\n  (x + 1)\n",
            True,
        ),
        ("#define F (x)\n", "#define F(x)\n", False),
        ("#define F a - -b\n", "#define F a --b\n", False),
        ('#define S "a b"\n', '#define S "a  b"\n', False),
    ],
)
def test_macros_are_compared_token_by_token(original, candidate, same):
    assert score_texts("code", "a.c", original, candidate).intact is same


@pytest.mark.parametrize(
    ("original", "candidate", "same"),
    [
        ("b <i />", "b<i />", False),
        ("b c<i />", "\n  b\n  c\n  <i />\n", True),
    ],
)
def test_space_beside_a_tag_counts(original, candidate, same):
    texts = (f"x = <a>{part}</a>;" for part in (original, candidate))
    assert score_texts("code", "a.jsx", *texts).intact is same


def test_a_go_directive_is_no_remark():
    text = "package a\n\n//go:embed logo.png\nvar logo []byte\n"
    assert not score_texts("code", "a.go", text, text.replace("//go", "// go")).intact


def test_a_floats_suffix_does_not_hide_its_value():
    text = "float x = 1.50f;\n"
    assert score_texts("code", "a.c", text, text.replace("1.50f", "1.5F")).intact
    assert not score_texts("code", "a.c", text, text.replace("1.50f", "1.5")).intact
