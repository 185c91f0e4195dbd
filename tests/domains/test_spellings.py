"""Pairs of small files, in features of each format that the example documents lack."""

import pytest

import delegate52
from delegate52.domains.registry import get_domain
from tests.support.scoring import score_texts

ATOM = "ATOM      1 {} ALA A   1      11.104   6.134  -6.504  1.00  0.00           C\n"
FRAMES = {
    "accounting": ("a.ledger", "commodity 1.000,00 EUR\n2024/01/01 Rent\n  a  {}\n  b\n"),
    "calendar": ("a.ics", "BEGIN:VCALENDAR\nBEGIN:VEVENT\nUID:1\n{}\nEND:VEVENT\nEND:VCALENDAR\n"),
    "circuit": ("a.cir", "Divider\nR1 a 0 1k\n{}\n.end\n"),
    "code go": ("a.go", "package a\nimport (\n{}\n)\n"),
    "code java": ("A.java", "{}\n"),
    "code rust": ("a.rs", "{}\n"),
    "code typescript": ("a.ts", "{}\n"),
    "dbschema": ("a.sql", "CREATE TABLE t ({});\n"),
    "emails": ("a.eml", "Subject: Stock\n{}\n"),
    "infra": ("a.tf", "a = {}\n"),
    "json": ("a.yaml", "{}\n"),
    "latex": ("a.tex", "{}\n"),
    "markdown": ("a.md", "{}\n"),
    "protein": ("a.pdb", ATOM),
    "python": ("a.py", "{}\n"),
    "subtitles": ("a.vtt", "WEBVTT\n\n00:01.000 --> 00:02.000\n{}\n"),
    "vector": ("a.svg", '<svg xmlns="http://www.w3.org/2000/svg">{}</svg>'),
}
SAME = [
    ("accounting", "1.250 EUR", "1250 EUR"),
    ("accounting", "($10 * 2)", "($10*2)"),
    ("calendar", "X-A;B=1:1\nX-A:2\nX-A:3", "X-A:3\nX-A:2\nX-A;B=1:1"),
    ("calendar", "TRIGGER;VALUE=DURATION;RELATED=START:-PT0M", "TRIGGER:PT0S"),
    ("calendar", "RRULE:BYDAY=+1MO;BYMONTH=03", "RRULE:BYDAY=1MO;BYMONTH=3"),
    ("calendar", "X-NAME:a, b", r"X-NAME:a\, b"),
    ("circuit", ".tran 1n 1u\n.option x=1", ".options x=1\n.tran 1n 1u"),
    ("circuit", ".param a=1\n.param b=2", ".param b=2 a=1"),
    ("circuit", "I1 a 0 1mA", "I1 a 0 1m"),
    ("code go", '"a"\n"b"', '"b"\n\n"a"'),
    ("code java", "import a.B;\nimport a.C;", "import a.C;\nimport a.B;"),
    ("code java", "class A { public static int x; }", "class A { static public int x; }"),
    ("code rust", "use a::{b, c};\nuse d;", "use d;\nuse a::{c, b,};"),
    ("code typescript", "import {a, b} from 'c';", "import {b, a} from 'c';"),
    ("code typescript", "type A = {a: 1, b: 2};", "type A = {\n a: 1;\n b: 2;\n};"),
    ("dbschema", "a real DEFAULT .5", "a real DEFAULT 0.5"),
    ("dbschema", "a int REFERENCES b (c) ON DELETE NO ACTION", "a int REFERENCES b (c)"),
    ("emails", "To: ada@Farm.example", "To: ada@farm.example"),
    ("emails", "Date: 1 Jan 2024 10:00 EST", "Date: 1 Jan 2024 10:00 -0500"),
    ("infra", '["${f(x)}", {k = "${f(y)}"}]', "[f(x), {k = f(y)}]"),
    ("json", "a: &base {k: 1}\nb: *base", "a: &id001 {k: 1}\nb: *id001"),
    ("json", "a: 0o17", "a: 15"),
    ("latex", r"Caf\'{e} $x^{2}$ \emph {b} \cite{c, d}", r"Caf\'e $x^2$ \emph{b} \cite{c,d}"),
    ("latex", r"\usepackage[a, b]{c}", r"\usepackage[a,b]{c}"),
    ("markdown", '---\na: "x"\nb: [1]\n---', "---\nb:\n  - 1\na: x\n---"),
    ("markdown", "[a][Seed  list]\n\n[seed  list]: /u", "[a](/u)"),
    ("markdown", r"From $5\-7 or \{so\}", "From $5-7 or {so}"),
    ("python", "from a import b, c", "from a import (c, b,)"),
    ("python", "x = a ^ (b & c), (await a) ** b", "x = a ^ b & c, await a ** b"),
    ("subtitles", " \nHello", "Hello"),
    ("vector", "<style>a{fill:red}</style>", "<style>a {\n fill: red;\n}</style>"),
    ("vector", "<text><tspan>a </tspan>b</text>", "<text><tspan>a</tspan> b</text>"),
    (
        "vector",
        '<g transform="translate(1,0)scale(2,2)"/>',
        '<g transform="translate(1)scale(2)"/>',
    ),
    ("vector", """<g fill="url('#a')" stroke="Peru"/>""", '<g fill="url(#a)" stroke="peru"/>'),
]
DIFFERENT = [
    ("accounting", "1.250 EUR", "1,25 EUR"),
    ("circuit", ".param a=1\n.param a=2", ".param a=2\n.param a=1"),
    ("circuit", ".include a.cir\n.lib b.lib slow", ".lib b.lib slow\n.include a.cir"),
    ("code rust", "#[cfg(test)]\nuse a;\nuse b;", "#[cfg(test)]\nuse b;\nuse a;"),
    ("code rust", "fn f() { let (a,) = b; }", "fn f() { let (a) = b; }"),
    ("code rust", "macro_rules! m { ($($x:tt),*) => {} }", "macro_rules! m { ($($x:tt);*) => {} }"),
    ("code typescript", "import 'a';\nimport 'b';", "import 'b';\nimport 'a';"),
    ("dbschema", '"order" int', "order int"),
    ("dbschema", "a INTEGER PRIMARY KEY AUTOINCREMENT", "a INT PRIMARY KEY AUTOINCREMENT"),
    ("dbschema", "a real CHECK (1.0 * b / c > 1)", "a real CHECK (1 * b / c > 1)"),
    ("emails", "Content-Type: text/csv\n\na,b\nc,d", "Content-Type: text/csv\n\na,b c,d"),
    ("infra", '{"${k}" = 1}', "{k = 1}"),
    ("infra", "b.0.1", "b.0.10"),
    ("json", "country: NO", "country: false"),
    ("json", "a: 0b11", "a: '0b11'"),
    ("json", "a: &x 1\nb: *x", "a: &y 1\nb: *x"),
    ("json", "a: &x 1\nb: &y 2\nc: *x", "a: &p 1\nb: &q 2\nc: *q"),
    ("latex", "\\parbox{1cm}{a\n\nb}", r"\parbox{1cm}{a b}"),
    ("latex", r"Type \verb|a  b|", r"Type \verb|a b|"),
    ("latex", "One \\label{x}\n\ntwo", r"One \label{x} two"),
    ("markdown", r"$\{a\,b\}$", "${a,b}$"),
    ("markdown", "> [!NOTE]\n> Mind", "> [!NOTE] Mind"),
    ("markdown", "+++\na = 1\nb = 2\n+++", "+++ a = 1 b = 2 +++"),
    ("markdown", "<pre>\na\n  b\n</pre>", "<pre>\na b\n</pre>"),
    ("protein", " CA ", "CA  "),
    ("python", "x = (a ^ b) & c", "x = a ^ b & c"),
    ("python", "x = await a", "x = yield a"),
    ("python", "x = (y := a) if b else c", "x = (y := a if b else c)"),
    ("vector", "<text><tspan>a </tspan>b</text>", "<text><tspan>a</tspan>b</text>"),
    ("vector", "<script>// a\nb()</script>", "<script>// a b()</script>"),
    ("vector", '<g style="font:a;font-size:2"/>', '<g style="font-size:2;font:a"/>'),
]


def score(frame, original, candidate):
    name, text = FRAMES[frame]
    return score_texts(frame.split()[0], name, text.format(original), text.format(candidate))


@pytest.mark.parametrize(("frame", "one", "other"), SAME)
def test_another_spelling_is_not_damage(frame, one, other):
    assert score(frame, one, other).intact
    assert score(frame, other, one).intact


@pytest.mark.parametrize(("frame", "original", "candidate"), DIFFERENT)
def test_a_change_of_meaning_is_damage(frame, original, candidate):
    assert not score(frame, original, candidate).intact


@pytest.mark.parametrize(("frame", "one", "other"), SAME + DIFFERENT)
def test_each_is_rendered_with_its_meaning(frame, one, other):
    name, text = FRAMES[frame]
    domain = get_domain(frame.split()[0])
    for part in (one, other):
        files = {name: text.format(part).encode()}
        assert delegate52.score(files, domain.render(domain.parse(files)), domain).intact
