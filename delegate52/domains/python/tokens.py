"""One spelling for Python code, whatever a formatter did to it.

The source's own grouping parentheses are dropped, and every operation and tuple gets a pair.
"""

from collections.abc import Iterable, Iterator, Sequence

from tree_sitter import Node

from delegate52.domains.python.literals import number, unescape
from delegate52.domains.python.precedence import awaited, grouped
from delegate52.domains.shapes.syntax import (
    Piece,
    Rule,
    canonical,
    parts,
    text_of,
    without_trailing_comma,
)

_OPERATIONS = (
    "binary_operator boolean_operator comparison_operator not_operator unary_operator "
    "conditional_expression lambda named_expression yield union_type"
)
_BRACKETED = "list set dictionary parameters list_pattern dict_pattern class_pattern"
_TUPLES = "tuple expression_list pattern_list tuple_pattern"


def tokens(nodes: Iterable[Node]) -> str:
    return canonical(nodes, _RULES)


def plain_string(node: Node) -> str | None:
    """The value of a literal that can be a docstring."""
    strings = parts(node) if node.type == "concatenated_string" else [node]
    if any(part.type != "string" or _prefix(part).strip("ru") for part in strings):
        return None
    return "".join(text for part in strings for text, _ in _segments(part))


def _prefix(string: Node) -> str:
    return text_of(string.children[0]).rstrip("'\"`").lower()


def _segments(string: Node) -> Iterator[tuple[str, bool]]:
    """Its runs of text and its interpolations, and for each whether it is text."""
    prefix, source, offset = _prefix(string), string.text or b"", string.start_byte
    quote = len(text_of(string.children[0])) - len(prefix)
    at = len(prefix) + quote
    for hole in (*(part for part in string.children if part.type == "interpolation"), None):
        text = source[at : hole.start_byte - offset if hole else -quote].decode(errors="replace")
        if "f" in prefix or "t" in prefix:
            text = text.replace("{{", "{").replace("}}", "}")
        yield unescape(text, prefix), True
        if hole:
            shows_source = any(part.type == "=" for part in hole.children)
            yield text_of(hole) if shows_source else tokens(hole.children), False
            at = hole.end_byte - offset


def _string(node: Node) -> Sequence[Piece]:
    strings = parts(node) if node.type == "concatenated_string" else [node]
    body = "".join(
        text.replace("\\", "\\\\").replace('"', '\\"') if is_text else f"\\{text}"
        for string in strings
        for text, is_text in _segments(string)
    )
    prefixes = {"".join(sorted(set(_prefix(string)) - set("ruf"))) for string in strings}
    return [f'{"+".join(sorted(prefixes))}"{body}"']


def _ungrouped(node: Node) -> list[Node]:
    return [part for part in parts(node) if part.type not in ("(", ")")]


def _items(node: Node) -> list[Node]:
    """Of a list whose parentheses and last comma are optional."""
    items = _ungrouped(node)
    return items[:-1] if items and items[-1].type == "," else items


def _tuple(node: Node) -> Sequence[Piece]:
    if len(items := _ungrouped(node)) == 1:
        return items
    return ["(", *_items(node), ",", ")"]


def _arguments(node: Node) -> Sequence[Piece]:
    items = _items(node)
    if len(items) == 1 and items[0].type == "generator_expression":
        return items
    if not items and node.parent and node.parent.type == "class_definition":
        return []
    return ["(", *items, ")"]


def _subscript(node: Node) -> Sequence[Piece]:
    """`x[1,]` is not `x[1]`, but `x[1, 2,]` is `x[1, 2]`."""
    items = parts(node)
    if len(items) == 4 and items[2].type == "tuple" and (inner := _ungrouped(items[2])):
        items[2:3] = inner  # `x[(1, 2)]`
    several = sum(item.type == "," for item in items) > 1
    return without_trailing_comma(items) if several else items


def _targets(node: Node) -> Sequence[Piece]:
    """Of `del` and `with`, where parentheses around several make no tuple."""
    items = _items(node)
    last = items[-1].children[0] if items[-1].type == "with_item" else items[-1]
    alone = len(items) == (2 if node.type == "delete_statement" else 1)
    if alone and last.type in ("tuple", "expression_list"):
        return [*items[:-1], *_items(last)]
    return items


def _imported(node: Node) -> Sequence[Piece]:
    """The names after `from x import` may come in any order."""
    items = _items(node)
    first = next(at for at, item in enumerate(items) if item.type == "import") + 1
    names = sorted(tokens([item]) for item in items[first:] if item.type != ",")
    return [*items[:first], " , ".join(names)]


def _statement(node: Node) -> Sequence[Piece]:
    return _tuple(node) if node.child_count > 1 else node.children


_RULES: dict[str, Rule] = {
    **dict.fromkeys(_OPERATIONS.split(), grouped),
    **dict.fromkeys(_BRACKETED.split(), lambda node: without_trailing_comma(parts(node))),
    **dict.fromkeys(_TUPLES.split(), _tuple),
    **dict.fromkeys(["string", "concatenated_string"], _string),
    **dict.fromkeys(["integer", "float"], lambda node: [number(text_of(node))]),
    **dict.fromkeys(["comment", "line_continuation"], lambda node: []),
    **dict.fromkeys(["import_from_statement", "future_import_statement"], _imported),
    **dict.fromkeys(["parenthesized_expression", "lambda_parameters"], _items),
    **dict.fromkeys(["subscript", "type_parameter"], _subscript),
    **dict.fromkeys(["delete_statement", "with_clause"], _targets),
    "await": awaited,
    "format_specifier": lambda node: [text_of(node)],
    "argument_list": _arguments,
    "expression_statement": _statement,
}
