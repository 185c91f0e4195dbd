"""What formatters add, remove and reorder, because it cannot change the meaning."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from tree_sitter import Node

Trim: TypeAlias = Callable[[Node, Node], Sequence[Node | str] | None]
"""From a node and its parent, to what is left of it; None if it has nothing to spare."""

# JavaScript's expressions, from those that bind least. Binary ones go by their operator.
_LEVELS = (
    "assignment_expression augmented_assignment_expression arrow_function yield_expression",
    "ternary_expression",
    "||",
    "&&",
    "|",
    "^",
    "&",
    "== != === !==",
    "< <= > >= instanceof in",
    "<< >> >>>",
    "+ -",
    "* / %",
    "unary_expression await_expression",
    "update_expression",
    "call_expression member_expression subscript_expression identifier this number string "
    "template_string regex array object function_expression parenthesized_expression "
    "true false null undefined",
)
_BINDING = {name: level for level, names in enumerate(_LEVELS) for name in names.split()}
_TAKE_ANY = (
    "arguments array pair variable_declarator return_statement throw_statement spread_element "
    "expression_statement assignment_expression augmented_assignment_expression arrow_function "
    "parenthesized_expression jsx_expression"
)
_TAKES_ANY = frozenset(_TAKE_ANY.split())
_NEVER_BARE = ("object", "string", "function_expression")
"""At the start of a statement or of an arrow's body, these would be read as something else."""


def _binding(node: Node) -> int | None:
    operator = node.child_by_field_name("operator") if node.type == "binary_expression" else None
    return _BINDING.get(operator.type if operator else node.type)


def _is_idle(group: Node, inner: Node, outer: Node) -> bool:
    """Whether `outer` would hold all of `inner` without the parentheses too."""
    own = 0 if inner.type.startswith(("jsx_", "new_", "as_")) else _binding(inner)
    if outer.type in _TAKES_ANY:
        starts = outer.type in ("arrow_function", "expression_statement")
        return own is not None and not (starts and inner.type in _NEVER_BARE)
    around = _binding(outer)
    if own is None or around is None:
        return False
    is_first = group.start_byte == outer.start_byte
    if outer.type == "ternary_expression":
        return own > around or not is_first
    if own == len(_LEVELS) - 1:  # `(a?.b).c` fails where `a?.b.c` gives up
        return own > around or inner.type in _NEVER_BARE or b"?." not in (inner.text or b"")
    return own > around or (own == around and is_first and outer.type == "binary_expression")


def _grouping(node: Node, outer: Node) -> Sequence[Node] | None:
    if node.child_count != 3 or node.has_error:
        return None
    inner = node.children[1]
    return [inner] if _is_idle(node, inner, outer) else None


def _arrow(node: Node, _: Node) -> Sequence[Node | str] | None:
    if not (name := node.child_by_field_name("parameter")):
        return None
    at = node.children.index(name)
    return [*node.children[:at], "(", name, ")", *node.children[at + 1 :]]


def _new(node: Node, _: Node) -> Sequence[Node | str] | None:
    return None if node.child_by_field_name("arguments") else [*node.children, "(", ")"]


def _pair(node: Node, _: Node) -> Sequence[Node | str] | None:
    key, *rest = node.children
    name = (key.text or b"").decode(errors="replace")[1:-1] if key.type == "string" else ""
    return [name, *rest] if name.replace("$", "_").isidentifier() else None


def _union(node: Node, _: Node) -> Sequence[Node] | None:
    return node.children[1:] if node.children[0].type == "|" else None


def _object_type(node: Node, _: Node) -> Sequence[Node | str] | None:
    """A semicolon, a comma or a line break may end each member."""
    if node.has_error:
        return None
    pieces: list[Node | str] = []
    for child in node.children:
        if child.type not in (",", ";"):
            pieces += [child, ","] if child.is_named and not child.is_extra else [child]
    return pieces


def _imported_names(node: Node, _: Node) -> Sequence[Node | str] | None:
    if node.has_error or b"/" in (node.text or b""):  # a comment keeps its neighbours
        return None
    names = sorted(node.named_children, key=lambda name: b"".join((name.text or b"").split()))
    return ["{", *(piece for name in names for piece in (name, ",")), "}"]


def _modifiers(node: Node, _: Node) -> Sequence[Node] | None:
    """Java's annotations and comments stay in their order, before the keywords."""
    return sorted(node.children, key=lambda child: "" if child.is_named else child.type)


def _lone_expression(node: Node, outer: Node) -> Sequence[Node] | None:
    """Rust's braces around all of a match arm or closure."""
    if node.child_count != 3 or node.has_error:
        return None
    inner = node.children[1]
    if outer.type not in ("match_arm", "closure_expression") or inner.is_extra:
        return None
    ends_statement = (inner.text or b"").endswith(b";") or inner.type.endswith("_item")
    return None if ends_statement or outer.child_by_field_name("return_type") else [inner]


def _macro_rules(node: Node, _: Node) -> Sequence[Node] | None:
    *rules, last, closer = node.children
    return [*rules, closer] if last.type == ";" and closer.type == "}" else None


def _repetition(node: Node, _: Node) -> Sequence[Node | str] | None:
    """The grammar has no node for the comma of `$(...),*`."""
    if node.has_error:
        return None
    *inside, closer, operator = node.children
    start, end = closer.end_byte - node.start_byte, operator.start_byte - node.start_byte
    separator = (node.text or b"")[start:end].strip().decode(errors="replace")
    return [*inside, closer, separator, operator] if separator else None


OF_SCRIPTS: Mapping[str, Trim] = {
    "parenthesized_expression": _grouping,
    "arrow_function": _arrow,
    "new_expression": _new,
    "pair": _pair,
    "union_type": _union,
    "object_type": _object_type,
    "named_imports": _imported_names,
}
OF_RUST: Mapping[str, Trim] = {
    "block": _lone_expression,
    "macro_definition": _macro_rules,
    "token_repetition": _repetition,
    "token_repetition_pattern": _repetition,
    "use_list": _imported_names,
}
OF_JAVA: Mapping[str, Trim] = {"modifiers": _modifiers}
