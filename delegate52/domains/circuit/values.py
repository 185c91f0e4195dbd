"""SPICE's words: numbers with scale factors, expressions and `name=value` parameters."""

import re

from delegate52.documents.model import Spelled
from delegate52.documents.numbers import canonical_number
from delegate52.domains.shapes.brackets import outermost
from delegate52.domains.shapes.lexer import Lexer, Token, as_written, join_code, nested

LEXER = Lexer(
    {"braced": r"\{", "quoted": r"'[^']*+'?", "string": r'"[^"]*+"?', "word": r"""[^\s=(),{'"]+"""},
    {"braced": nested(r"\{", r"\}")},
)

_SCALES = {"t": 12, "g": 9, "meg": 6, "k": 3, "m": -3, "u": -6, "µ": -6, "μ": -6}
_SCALES |= {"n": -9, "p": -12, "f": -15, "": 0}
# Other letters after a number are ignored by SPICE too, but a reader would miss them.
_NUMBER = re.compile(
    r"([-+]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++))(?:e([-+]?[0-9]{1,3}))?"
    r"(meg|[tgkmuµμnpf]?)(?:ohms?|hz|sec|[vsfhωm]|(?<=[a-zµμ])a)?"
)
_ATOM = re.compile(r"(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:e[-+]?[0-9]+)?\w*|\w[\w.]*|\S")


def _number(word: str) -> str:
    found = _NUMBER.fullmatch(word)
    if not found:
        return word
    return canonical_number(f"{found[1]}e{int(found[2] or 0) + _SCALES[found[3]]}")


def _canonical(token: Token) -> str:
    if token.kind == "string":
        return token.text
    text = token.text.lower()
    if token.kind == "word" and _NUMBER.fullmatch(text):
        return _number(text)
    if len(text) > 2 and text[0] + text[-1] in ("{}", "''"):
        return "{" + join_code(map(_number, _ATOM.findall(text[1:-1]))) + "}"
    return text


def values(tokens: list[Token], ignored: str = ",") -> str:
    words = [
        _canonical(token) for token in tokens if token.kind != "symbol" or token.text not in ignored
    ]
    return Spelled(" ".join(words), as_written(tokens))


def names(tokens: list[Token]) -> str:
    text = " ".join(token.text for token in tokens)
    return Spelled(text.lower(), text)


def _expression(tokens: list[Token]) -> str:
    if tokens and tokens[-1].text == ",":
        tokens = tokens[:-1]
    if len(tokens) != 1 and not any(token.kind == "string" for token in tokens):
        text = as_written(tokens)
        return Spelled(join_code(map(_number, _ATOM.findall(text.lower()))), text)
    return values(tokens)


def split_parameters(tokens: list[Token]) -> tuple[list[Token], list[tuple[str, str]]]:
    """The words before the first `name=`, and each name with its value."""
    starts = [
        at - 1
        for at in outermost(tokens)
        if tokens[at].text == "="
        and at
        and tokens[at - 1].kind == "word"
        and tokens[at - 1].text.isidentifier()
        and (at + 1 == len(tokens) or tokens[at + 1].text != "=")
    ]
    pairs = [
        (tokens[start].text, _expression(tokens[start + 2 : stop]))
        for start, stop in zip(starts, [*starts[1:], len(tokens)], strict=False)
    ]
    return tokens[: starts[0]] if starts else tokens, pairs
