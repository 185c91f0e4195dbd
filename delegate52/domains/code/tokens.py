"""One spelling for a token, whatever a formatter did to it."""

import re

from delegate52.documents.numbers import canonical_number
from delegate52.domains.code.languages import Language

COMMENTS = frozenset({"comment", "line_comment", "block_comment"})
_STRINGS = (
    "string template_string template_literal_type regex string_literal raw_string_literal "
    "interpreted_string_literal char_literal character_literal"
)
WHOLE = frozenset(_STRINGS.split())
"""Nodes that are one token, although the grammar looks inside them."""
_NUMBERS = (
    "number number_literal int_literal integer_literal float_literal decimal_integer_literal "
    "hex_integer_literal decimal_floating_point_literal"
)
_DIRECTIVES = "#include #define #if #ifdef #ifndef #elif #else #endif preproc_directive"
RESPELLED = frozenset(f"string jsx_text preproc_arg {_NUMBERS} {_DIRECTIVES}".split())
_MACRO_TOKEN = re.compile(
    r"""\w*+(?:"(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?)|\.?[0-9](?:[eEpP][-+]|[\w.])*+|\w++"""
    r"|\+\+|--|->|&&|\|\||##|//|\.\.\.|(?:<<|>>|[-+*/%&|^<>=!])=?|\S"
)
_FRACTION = re.compile(r"[0-9]*\.[0-9]*(?:e[-+]?[0-9]+)?")
_BEFORE_TUPLE = ("return", "break", "let", "in", "for", "if", "while", "match", "mut", "as")
_SHOWN_SPACE = re.compile(r"[ \t]++(?!\n)")
_QUOTE_ESCAPE = re.compile(r"""\\(['"])|\\.""")


def respell(kind: str, text: str, language: Language) -> str:
    if kind == "string":
        if text[:1] not in ("'", '"'):  # TypeScript's type of that name
            return text
        return '"' + _QUOTE_ESCAPE.sub(lambda found: found[1] or found[0], text[1:-1]) + '"'
    if kind == "jsx_text":
        return _jsx_text(text)
    if kind == "preproc_arg":  # marked, since `#define F (x)` is not `#define F(x)`
        return " ".join(["=>", *_MACRO_TOKEN.findall(text.replace("\\\n", ""))])
    if text[:1] == "#":
        return "".join(text.split())
    number = text.lower().replace("_", "")
    if number.endswith("f") and number.count("f") == 1 and "." in number and "x" not in number:
        return respell(kind, number[:-1], language) + "f"
    if not _FRACTION.fullmatch(number):
        return number
    value = canonical_number(number)
    # Only in JavaScript is 1.0 the same as 1.
    return value if "." in value or language.is_script else f"{value}.0"


def _jsx_text(text: str) -> str:
    """A space beside a tag is shown, unless a line break comes with it."""
    first, last = ("_" if _SHOWN_SPACE.match(side) else "" for side in (text, text[::-1]))
    return first + " ".join(text.split()) + last


def without_trailing_commas(tokens: list[str], language: Language) -> list[str]:
    """`(x,)` in Rust and `[,]` in JavaScript keep theirs, which mean something."""
    kept: list[str] = []
    commas = [0]
    for token in tokens:
        if token in ("(", "[", "{"):
            may_be_tuple = token == "(" and language.grammar == "rust" and not _is_called(kept)
            commas.append(int(not may_be_tuple))
        elif token in (")", "]", "}"):
            spare = (commas.pop() if len(commas) > 1 else 2) > 1
            if spare and kept[-1:] == [","] and kept[-2:-1] not in ([","], ["["]):
                kept.pop()
        elif token == ">" and kept[-1:] == [","] and language.grammar != "c":
            kept.pop()
        elif token == ",":
            commas[-1] += 1
        kept.append(token)
    return kept


def _is_called(before: list[str]) -> bool:
    last = before[-1] if before else ""
    return last in ("!", ">") or (last[-1:].isalnum() and last not in _BEFORE_TUPLE)


def comment_text(source: str) -> str:
    """Rust's `///` and `//!` and a `/**` are documentation, so their last mark is kept."""
    if source.startswith("//go:"):  # a directive, which a space would turn into a remark
        return source.strip()
    if not source.startswith("/*"):
        return source[2:].strip()
    first, *rest = source[2:].removesuffix("*/").split("\n")
    return "\n".join(
        [first.strip(), *(line.strip().removeprefix("*").strip() for line in rest)]
    ).strip()
