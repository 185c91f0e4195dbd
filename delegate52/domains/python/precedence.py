"""Parentheses around each operation, where Python would put them.

The grammar differs from Python in three places: it binds `^` before `&`, `**` before `await`,
and `:=` before `if`.
"""

from collections.abc import Sequence

from tree_sitter import Node

from delegate52.domains.shapes.syntax import Piece, parts


def grouped(operation: Node) -> Sequence[Piece]:
    if _operator(operation) in ("&", "^"):
        return _bitwise(operation)
    pieces = operation.children
    if operation.type == "conditional_expression" and pieces[0].type == "named_expression":
        *target, value = parts(pieces[0])
        return ["(", *target, "(", value, *pieces[1:], ")", ")"]
    return ["(", *pieces, ")"]


def awaited(operation: Node) -> Sequence[Piece]:
    operands = parts(operation)[1:]
    if operands and _operator(operands[0]) == "**":
        base, *power = parts(operands[0])
        return ["(", "(", "await", base, ")", *power, ")"]
    return ["(", "await", *operands, ")"]


def _operator(node: Node) -> str:
    operator = node.child_by_field_name("operator") if node.type == "binary_operator" else None
    return operator.type if operator else ""


def _bitwise(operation: Node) -> list[Piece]:
    terms: list[list[list[Piece]]] = [[]]
    pending = [operation]
    while pending:
        node = pending.pop()
        if _operator(node) in ("&", "^"):
            pending += reversed(parts(node))
        elif node.type == "^":
            terms.append([])
        elif node.type != "&":
            terms[-1].append([node])
    return _from_the_left([_from_the_left(factors, "&") for factors in terms], "^")


def _from_the_left(operands: list[list[Piece]], operator: str) -> list[Piece]:
    first, *rest = operands
    pieces: list[Piece] = [*"(" * len(rest), *first]
    for operand in rest:
        pieces += [operator, *operand, ")"]
    return pieces
