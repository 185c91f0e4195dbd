"""The records of one logical line. Each line is parsed alone, so an error costs only its line."""

import inspect
import re
from functools import lru_cache

from msgspec import Struct
from tree_sitter import Node

from delegate52.documents.model import OPAQUE, Spelled
from delegate52.documents.text import encode
from delegate52.domains.python.tokens import plain_string, tokens
from delegate52.domains.shapes.syntax import parse, parts, text_of

DECORATOR = "decorator"
_KEYWORD = re.compile(
    r"@|(?:async|def|class|if|elif|else|for|while|try|except|finally|with|match|case)\b"
)
_DEFINITION = re.compile(r"(?:async\s+)?(def|class)\s+(\w+)")
# What must stand before and after a clause to make a whole statement of it.
_CONTEXT = {
    "@": ("", "\ndef _(): _"),
    "elif": ("if _: _\n", ""),
    "else": ("if _: _\n", ""),
    "try": ("", "\nfinally: _"),
    "except": ("try: _\n", ""),
    "finally": ("try: _\n", ""),
    "case": ("match _:\n ", ""),
}


class Statement(Struct, frozen=True):
    kind: str
    fields: dict[str, str]
    body: tuple["Statement", ...] = ()
    """What follows a header's colon on the same line."""
    broken: bool = False


@lru_cache(maxsize=8192)  # most of a candidate's lines are its original's
def statements(code: str) -> tuple[Statement, ...]:
    keyword = _KEYWORD.match(code)
    if keyword and (clause := _clause(code, keyword[0])):
        return (clause,)
    root = parse("python", encode(code))
    if not root.has_error and not code.endswith(":") and (found := _simple_statements(root)):
        return found
    if code.endswith(":") or _DEFINITION.match(code):
        return (_header(Spelled(" ".join(code.split()) + " ?", code), broken=True),)
    return (Statement(OPAQUE, {"text": code}, broken=True),)


def _clause(code: str, keyword: str) -> Statement | None:
    before, after = _CONTEXT.get(keyword, ("", ""))
    filler = ("\n case _: _" if keyword == "match" else " _") if code.endswith(":") else ""
    source = encode(before + code + filler + after + "\n")
    root = parse("python", source)
    first = root.descendant_for_byte_range(len(before), len(before) + 1)
    if root.has_error or not first or not first.parent or first.type != keyword:
        return None
    if keyword == "@":
        return Statement(DECORATOR, {"code": Spelled(tokens([first.parent]), code)})
    pieces = parts(first.parent)
    colon = next(at for at, piece in enumerate(pieces) if piece.type == ":")
    text = source[len(before) : pieces[colon].end_byte].decode(errors="replace")
    body = () if filler else _simple_statements(pieces[colon + 1])
    return _header(Spelled(tokens(pieces[: colon + 1]), text), body)


def _header(header: Spelled, body: tuple[Statement, ...] = (), broken: bool = False) -> Statement:
    if defined := _DEFINITION.match(header):
        kind = "function" if defined[1] == "def" else "class"
        return Statement(kind, {"name": defined[2], "header": header}, body, broken)
    return Statement("block", {"header": header}, body, broken)


def _simple_statements(parent: Node) -> tuple[Statement, ...]:
    return tuple(_simple(node) for node in parts(parent) if node.is_named)


def _simple(node: Node) -> Statement:
    if node.type == "expression_statement" and node.child_count == 1:
        value = node.children[0]
        while value.type == "parenthesized_expression":
            value = parts(value)[1]
        if (text := plain_string(value)) is not None:
            return Statement("docstring", {"text": inspect.cleandoc(text).strip()})
    kind = "import" if "import" in node.type else "statement"
    return Statement(kind, {"code": Spelled(tokens([node]), text_of(node))})
