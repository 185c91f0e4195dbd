"""A syntax tree into definitions, blocks and statements."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct
from tree_sitter import Node

from delegate52.documents.model import COMMENT, OPAQUE, Record, Spelled, opaque, written
from delegate52.documents.text import encode
from delegate52.domains.code.languages import Language
from delegate52.domains.code.tokens import (
    COMMENTS,
    RESPELLED,
    WHOLE,
    comment_text,
    respell,
    without_trailing_commas,
)
from delegate52.domains.shapes.braces import mendings
from delegate52.domains.shapes.sourcecode import check_depth
from delegate52.domains.shapes.syntax import parse

_FUNCTION = re.compile("function|method|constructor")
_TYPE = re.compile("class|interface|struct|enum|union|trait|impl|record|type_|mod_item")
_IMPORT = re.compile("import|use_declaration|preproc_include")
_STATEMENT = re.compile(r"(?:statement|declaration|definition|item|case)$|^preproc_")
_LOOSE_TOKEN = re.compile(r'"[^"\n]*"|\w+|\S')
_MAX_DEBRIS = 500
_WRAPPERS = ("export_statement", "type_declaration")
_MACROS = ("preproc_def", "preproc_function_def")
_CLOSERS = {"{": "}", "(": ")"}
_MARGIN = re.compile(rb"[ \t]*")
_BROKEN = "<?>"


class _Stretch(Struct):
    """The part of a statement between two of its bodies."""

    start: int
    line: int
    tokens: list[str] = []
    comments: list[Node] = []


class _Body(Struct):
    kind: str
    members: list[Node]
    closer: Node | None


def read_source(text: str, language: Language) -> list[Record]:
    source, root, faults = _parse_mended(text.rstrip() + "\n", language.grammar)
    return _Reader(source, language).members(root.children, "", depth=1) + faults


def _parse_mended(text: str, grammar: str) -> tuple[bytes, Node, list[Record]]:
    """The source as it was parsed, its tree, and the fault that was mended, if any."""
    source = encode(text)
    root = parse(grammar, source)
    for guess, fault in mendings(text) if root.has_error else ():
        if not (tree := parse(grammar, encode(guess))).has_error:
            return encode(guess), tree, [fault]
    return source, root, []


class _Reader:
    def __init__(self, source: bytes, language: Language) -> None:
        self._source, self._language = source, language

    def members(self, nodes: Sequence[Node], body: str, depth: int) -> list[Record]:
        check_depth(depth + 1)
        records: list[Record] = []
        last_row = -2
        # Where the grammar is lost, line breaks sway it, so they are kept as they are.
        in_doubt = any(node.has_error for node in nodes)
        for node, is_debris in _flattened(nodes):
            row = node.start_point[0]
            same_row = row == last_row and bool(records)
            if node.type in COMMENTS:
                found = [self._comment(node)]
                if same_row and records[-1].kind in ("statement", "import", "use"):
                    _restyle(found[0], place="behind")
                    found.append(records.pop())
            elif self._is_separator(node, body):
                continue
            elif node.is_named and not is_debris:
                found = self._statement(node, body, depth)
            else:
                found = self._debris(node, records[-1] if same_row else None)
            if found and 0 <= last_row < row - 1:
                _restyle(found[0], blank="yes")
            elif found and same_row and in_doubt and found[0].kind != COMMENT:
                _restyle(found[0], place="inline")
            records += found
            last_row = node.end_point[0] - (node.end_point[1] == 0)
        return records

    def _debris(self, node: Node, before: Record | None) -> list[Record]:
        """Loose tokens make one record of each line, and C's `};` keeps its semicolon."""
        source = self._text(node.start_byte, node.end_byte)
        text = Spelled(" ".join(_LOOSE_TOKEN.findall(source)), source)
        name = "text" if source != ";" or not before or before.kind == OPAQUE else "footer"
        if not before or before.kind == COMMENT or name not in before.fields:
            return [opaque(text, node.start_point[0] + 1)] if text else []
        earlier = before.fields[name]
        if len(earlier) > _MAX_DEBRIS:
            return [opaque(text, node.start_point[0] + 1)]
        gap = " " * self._source[node.start_byte - 1 : node.start_byte].isspace()
        before.fields[name] = Spelled(f"{earlier} {text}", written(earlier) + gap + source)
        return []

    def _is_separator(self, node: Node, body: str) -> bool:
        if node.type == "empty_statement":
            return self._language.is_script
        if node.type == ",":
            return body in self._language.comma_lists or body == "interface_body"
        return self._language.optional_semicolons and node.type in (";", "\n", "\0")

    def _text(self, start: int, end: int) -> str:
        return self._source[start:end].decode(errors="replace")

    def _comment(self, node: Node) -> Record:
        source = self._text(node.start_byte, node.end_byte).rstrip()
        style = {"margin": self._margin(node), "source": source}
        fields = {"text": comment_text(source)}
        return Record(COMMENT, fields, line=node.start_point[0] + 1, style=style)

    def _margin(self, node: Node) -> str:
        found = _MARGIN.match(self._source, node.start_byte - node.start_point[1])
        return found[0].decode() if found else ""

    def _statement(self, node: Node, parent: str, depth: int) -> list[Record]:
        """With the comments that stand inside it."""
        stretches, bodies = self._cut(node)
        records = [self._comment(note) for part, _ in stretches for note in part.comments]
        *headers, last = (self._spelled(part, end) for part, end in stretches)
        last = self._ended(last, node, parent)
        style = {"margin": self._margin(node)}
        if not bodies:
            kind = self._simple_kind(node)
            return [*records, Record(kind, {"code": last}, (), stretches[0][0].line, style=style)]
        for at, (header, body) in enumerate(zip(headers, bodies, strict=True)):
            kind, name = ("block", "") if at else self._definition(node)
            closer = body.closer.type if body.closer else ""
            footer = last if body is bodies[-1] else closer
            fields = {"name": name, "header": header, "footer": footer}
            children = self.members(body.members, body.kind, depth + 1)
            own_style = {**style, "name": name, "place": "joined" if at else ""}
            fields = {key: value for key, value in fields.items() if value}
            records.append(Record(kind, fields, children, stretches[at][0].line, style=own_style))
        return records

    def _simple_kind(self, node: Node) -> str:
        if node.type != self._language.unordered_import:
            return "import" if _IMPORT.match(node.type) else "statement"
        above = node.prev_sibling
        while above and above.is_extra:
            above = above.prev_sibling
        # Rust's `#[cfg(...)]` holds for whatever comes next.
        return "import" if above and above.type == "attribute_item" else "use"

    def _cut(self, node: Node) -> tuple[list[tuple[_Stretch, int]], list[_Body]]:
        """A statement's bodies, and the stretches around them, each with its end."""
        stretches: list[tuple[_Stretch, int]] = []
        bodies: list[_Body] = []
        part = _Stretch(node.start_byte, node.start_point[0] + 1)
        pending: list[Node | str | tuple[_Body, Node, Node]] = [node]
        trims, entered = self._language.trims, [node]
        # Without its comments, a macro or broken code may be read in another way.
        keeps_comments = node.has_error or node.type in _MACROS
        while pending:
            piece = pending.pop()
            if isinstance(piece, tuple):
                body, opener, whole = piece
                self._hand_over_closer(part, bodies)
                stretches.append((part, opener.end_byte))
                bodies.append(body)
                resumes = body.closer.start_byte if body.closer else whole.end_byte
                part = _Stretch(resumes, whole.end_point[0] + 1)
            elif isinstance(piece, str):
                part.tokens.append(piece)
            elif (kind := piece.type) in trims and (
                trimmed := trims[kind](piece, _parent(piece, entered))
            ):
                entered.append(piece)
                pending += reversed(trimmed)
            elif kind in self._language.bodies:
                pending += reversed(self._opened(piece))
            elif kind in COMMENTS and not keeps_comments:
                part.comments.append(piece)
            elif piece.child_count and kind not in WHOLE:
                if kind == "ERROR":
                    part.tokens.append(_BROKEN)
                entered.append(piece)
                pending += reversed(piece.children)
            elif token := self._token(piece, kind):
                part.tokens.append(token)
        return [*stretches, (part, node.end_byte)], bodies

    @staticmethod
    def _hand_over_closer(part: _Stretch, bodies: list[_Body]) -> None:
        """Between two bodies, the closing brace is the first one's footer."""
        if bodies and (closer := bodies[-1].closer):
            part.start, part.tokens = closer.end_byte, part.tokens[1:]

    def _opened(self, node: Node) -> list[Node | tuple[_Body, Node, Node]]:
        children, opener = node.children, self._language.bodies[node.type]
        at = next((at for at, child in enumerate(children) if child.type == opener), None)
        if at is None:
            return [*children]
        # JavaScript's grammar puts a comment behind the closing brace into the body.
        last = max(at for at, child in enumerate(children) if child.type not in COMMENTS)
        closer = children[last] if children[last].type == _CLOSERS.get(opener, "#endif") else None
        end = last if closer else len(children)
        body = _Body(node.type, children[at + 1 : end], closer)
        return [*children[: at + 1], (body, children[at], node), *children[end:]]

    def _token(self, node: Node, kind: str) -> str:
        if node.is_missing:
            return _BROKEN
        text = self._text(node.start_byte, node.end_byte)
        return respell(kind, text, self._language) if kind in RESPELLED else text.strip()

    def _spelled(self, part: _Stretch, end: int) -> Spelled:
        pieces, start = [], part.start
        for note in part.comments:
            pieces.append(self._text(start, note.start_byte).rstrip(" \t"))
            start = note.end_byte
        source = " ".join([*pieces, self._text(start, end)]).strip()
        tokens = part.tokens
        if "," in tokens:
            tokens = without_trailing_commas(tokens, self._language)
        return Spelled(" ".join(tokens), source)

    def _ended(self, code: Spelled, node: Node, parent: str) -> Spelled:
        """A separator is not compared, but is written, so that members can change places."""
        if parent in self._language.comma_lists and not node.type.startswith(("attr", "preproc")):
            return Spelled(code.removesuffix(" ,"), code.written.removesuffix(",") + ",")
        if self._language.optional_semicolons:
            follows = self._source[node.end_byte : node.end_byte + 1] == b";" and bool(code)
            return Spelled(code.removesuffix(" ;"), code.written + ";" * follows)
        return code

    def _definition(self, node: Node) -> tuple[str, str]:
        if node.type in _WRAPPERS and node.named_children:
            node = node.named_children[-1]
        kind = "function" if _FUNCTION.search(node.type) else "type"
        if kind == "type" and not _TYPE.match(node.type.removeprefix("abstract_")):
            return "block", ""
        named = node
        while inner := named.child_by_field_name("declarator"):
            named = inner
        name = named if named is not node else node.child_by_field_name("name")
        return (kind, self._text(name.start_byte, name.end_byte)) if name else ("block", "")


def _parent(node: Node, entered: list[Node]) -> Node:
    """The last node entered that is not yet left. `Node.parent` would search from the root."""
    while entered[-1].end_byte <= node.start_byte and len(entered) > 1:
        entered.pop()
    return entered[-1]


def _restyle(record: Record, **changes: str) -> None:
    record.style = {**(record.style or {}), **changes}


def _flattened(nodes: Sequence[Node]) -> Iterator[tuple[Node, bool]]:
    """Each with whether it is debris: whole statements survive what the grammar gave up on."""
    pending = [(node, False) for node in reversed(nodes)]
    while pending:
        node, in_error = pending.pop()
        in_error = in_error or node.type == "ERROR"
        if node.type in ("statement_list", "ERROR") and node.child_count:
            pending += [(child, in_error) for child in reversed(node.children)]
        else:
            yield node, in_error and not _STATEMENT.search(node.type)
