import pytest

import delegate52
from delegate52.domains.shapes.brackets import outermost, partners
from delegate52.domains.shapes.lexer import STRING, Lexer, code, nested
from delegate52.errors import InputError, UnreadableError

LEXER = Lexer({"string": STRING, "note": "<", "word": r"\w+"}, {"note": nested("<", ">")})


def test_tokens_know_their_line_and_may_nest():
    tokens = LEXER.tokens('a <b\n<c>> "d\ne')
    assert [(t.text, t.line) for t in tokens] == [("a", 1), ("<b\n<c>>", 1), ('"d', 2), ("e", 3)]


def test_spacing_counts_only_where_it_parts_two_tokens():
    assert code(LEXER.tokens("f ( a,b )")) == code(LEXER.tokens("f(a, b)"))
    assert code(LEXER.tokens("a b")) != code(LEXER.tokens("ab"))


def test_a_bracket_left_open_hides_nothing():
    tokens = LEXER.tokens("( a [ b ] c")
    assert partners(tokens) == {2: 4}
    assert [tokens[at].text for at in outermost(tokens)] == ["(", "a", "[", "c"]


@pytest.mark.parametrize(
    ("domain", "opener"),
    [
        ("chess", "e4 ( "),
        ("circuit", ".subckt a b\n"),
        ("fonteng", "lookup a {"),
        ("graphviz", "{"),
        ("latex", r"\begin{quote}"),
        ("mathlean", "section\n"),
        ("musicsheet", "{"),
        ("quantum", "{"),
    ],
)
def test_deep_nesting_is_refused(domain, opener):
    files = {"deep": (opener * 500).encode()}
    with pytest.raises((InputError, UnreadableError), match="nested"):
        delegate52.score(files, files, domain)
