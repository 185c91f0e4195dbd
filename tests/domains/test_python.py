import ast
import inspect
import textwrap

import pytest

from delegate52.documents.model import comment
from delegate52.documents.surgery import rewrite
from delegate52.domains.python import DOMAIN
from tests.support.scoring import Example, damages, score_texts

STOCK = Example("python", "stockroom.py")


def score(before, after):
    return score_texts("python", "a.py", before, after)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("x = 'it\\'s'", 'x = "it\'s"'),
        ("x = 'a' 'b' f'{c}'", 'x = f"ab{c}"'),
        ("x = r'\\d'", "x = '\\\\d'"),
        ("x = 0XFF + 1_000 + 1.50E3", "x = 255 + 1000 + 1500."),
        ("f(a,b)", "f(\n    a,\n    b,\n)"),
        ("x = a+(b*c)", "x = (\n  a + b * c\n)"),
        ("for (a, b) in c: d; e", "for a, b in c:\n\td\n\te"),
        ("from a import b, c", "from a import (b,\n c,)"),
        ("with a as b, c as d: pass", "with (\n a as b,\n c as d,\n):\n pass"),
        ("class A(): '''Doc.\n\n  More.'''", 'class A:\n    """Doc.\n\n    More.\n    """'),
        ("x = (  #why\n 1)", "x = 1  # why"),
        ("match x:\n case 1: y", "match x:\n    case 1:\n        y"),
    ],
)
def test_formatting_is_not_damage(before, after):
    assert score(before, after).intact


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("x = (a+b)*c", "x = a+b*c"),
        ("x = (1,)", "x = (1)"),
        ("x[1,]", "x[1]"),
        ("f((a, b))", "f(a, b)"),
        ("x = 1", "x = 1.0"),
        ("x = 'a b'", "x = 'a  b'"),
        ("x = 'a'", "x = b'a'"),
        ("x = f'{a}'", "x = '{a}'"),
        ("x = f'{a:.2f}'", "x = f'{a:.3f}'"),
        ("x = r'\\n'", "x = '\\n'"),
        ("x = (a +\n b)", "x = a +\n b"),
        ("if a:\n b\n c", "if a:\n b\nc"),
        ("a\nb", "a\n  b"),
        ("def f():\n a", "def f()\n a"),
        ("@a\n@b\ndef f(): pass", "@b\n@a\ndef f(): pass"),
        ("x = 1  # metres", "x = 1  # feet"),
    ],
)
def test_a_change_of_meaning_is_damage(before, after):
    assert not score(before, after).intact


def test_damage_is_named_by_its_definition():
    [(kind, where, before, after)] = damages(STOCK.replacing("supplier, 14)", "supplier, 41)"))
    assert (kind, where) == ("corrupted", "class Item, function reorder_point, statement 1, code")
    assert (before, after.replace("41", "14")) == (after.replace("41", "14"), before)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("len(self.picks)", "len(self.picks"),
        ("def load(path: Path)", "def load(path: Path"),
        ('"Okoro & Sons": 12,\n}', '"Okoro & Sons": 12,'),
        ('"RETURNS"', '"RETURNS'),
    ],
)
def test_a_syntax_error_costs_its_statement_alone(old, new):
    result = STOCK.replacing(old, new)
    assert 0.94 < result.score < 1


def test_an_unclosed_docstring_stops_at_the_next_definition():
    assert 0.75 < STOCK.replacing('cartons.\n    """', "cartons.").score < 1


def test_rendered_code_is_the_same_program():
    source = inspect.getsource(textwrap).encode()
    rendered = DOMAIN.render(DOMAIN.parse({"a.py": source}))["a.py"]

    def program(code):
        tree = ast.parse(code)
        for node in ast.walk(tree):
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                node.value.value = node.value.value.split()
        return ast.dump(tree)

    assert program(rendered) == program(source)


def test_edited_records_render_as_valid_code():
    def edit(record):
        if record.kind == "function":
            return [comment("checked"), record.with_fields({"name": "renamed"})]
        return [] if record.kind == "statement" else [record]

    edited = rewrite(DOMAIN.parse({"a.py": STOCK.text.encode()}), edit)
    code = DOMAIN.render(edited)["a.py"].decode()
    ast.parse(code)
    assert "# checked\ndef renamed(items, carton=24):" in code


@pytest.mark.parametrize(
    ("original", "candidate", "same"),
    [
        ("y = x[(1, 2)]", "y = x[1, 2]", True),
        ("y = x[(1,)]", "y = x[1]", False),
        ("y = x[(1, 2), 3]", "y = x[1, 2, 3]", False),
    ],
)
def test_a_tuple_as_index_needs_no_parentheses(original, candidate, same):
    assert score_texts("python", "a.py", original, candidate).intact is same
