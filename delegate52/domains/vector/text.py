"""The spaces between the spans of a text, which may stand inside a span or beside it."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from delegate52.documents.model import Record
from delegate52.domains.shapes.lexer import present
from delegate52.domains.shapes.xml_tree.nodes import RUN, TEXT

SPAN = "tspan"
_BLANK = " \t\n\r"


def with_spaces_outside(text: Record) -> Record:
    """`<tspan>a </tspan>b` as `<tspan>a</tspan> b`."""
    children: list[Record] = []
    for is_run, group in groupby(_pieces(text.children), lambda piece: piece.kind == RUN):
        pieces = list(group)
        if is_run:
            words = re.sub(" +", " ", "".join(piece.fields[TEXT] for piece in pieces))
            pieces = [pieces[0].with_fields({TEXT: words})]
        children += pieces
    return text.with_children(children)


def _pieces(children: Sequence[Record]) -> Iterator[Record]:
    for at, child in enumerate(children):
        words = child.fields.get(TEXT, "")
        if child.kind != SPAN or words == (core := words.strip(_BLANK)):
            yield child
            continue
        space = Record(RUN, {TEXT: " "}, line=child.line)
        if words[0] in _BLANK and _runs_on(children, at):
            yield space
        fields = {name: value for name, value in child.fields.items() if name != TEXT}
        yield replace(child, fields=fields | present(text=core))
        if core and words[-1] in _BLANK and _runs_on(children, at + 1):
            yield space


def _runs_on(children: Sequence[Record], at: int) -> bool:
    """Whether this child goes on where another ended, and is not given a place of its own."""
    return 0 < at < len(children) and "x" not in children[at].fields
