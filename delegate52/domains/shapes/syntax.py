"""Syntax trees from tree-sitter, and their reduction to tokens that formatting cannot change."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import TypeAlias

from tree_sitter import Language, Node, Parser

Piece: TypeAlias = Node | str
Rule: TypeAlias = Callable[[Node], Sequence[Piece]]
"""What stands for a node in the canonical form: finished tokens, and nodes to reduce in turn."""


@cache
def _language(grammar: str) -> Language:
    package, _, dialect = grammar.partition(".")
    module = import_module(f"tree_sitter_{package}")
    return Language(getattr(module, f"language_{dialect}" if dialect else "language")())


def parse(grammar: str, source: bytes) -> Node:
    """`grammar` is a package's suffix, with its dialect if it has several: `typescript.tsx`."""
    return Parser(_language(grammar)).parse(source).root_node


def text_of(node: Node) -> str:
    return (node.text or b"").decode(errors="replace")


def parts(node: Node) -> list[Node]:
    """Its children, without comments and line continuations."""
    return [child for child in node.children if not child.is_extra]


def without_trailing_comma(nodes: list[Node]) -> list[Node]:
    """Of the parts of a bracketed list."""
    if len(nodes) > 3 and nodes[-2].type == ",":
        return [*nodes[:-2], nodes[-1]]
    return nodes


def canonical(pieces: Iterable[Piece], rules: Mapping[str, Rule]) -> str:
    """The tokens, one space apart. It keeps its own stack: a long sum is a deep tree."""
    tokens: list[str] = []
    pending = list(pieces)[::-1]
    while pending:
        piece = pending.pop()
        if isinstance(piece, str):
            tokens.append(piece)
        elif rule := rules.get(piece.type):
            pending += reversed(rule(piece))
        elif piece.child_count:
            pending += reversed(piece.children)
        else:
            tokens.append(text_of(piece))
    return " ".join(tokens)
