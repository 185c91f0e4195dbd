"""DOT as records: nodes and edges with their effective attributes, and who is in which subgraph."""

from collections.abc import Iterator
from itertools import pairwise, product

from delegate52.documents.model import COMMENT, Record, opaque
from delegate52.domains.graphviz.scopes import Attributes, Scope, merge, scope_records
from delegate52.domains.graphviz.values import (
    HTML,
    IDENTIFIERS,
    KEYWORDS,
    LEXER,
    attributes_of,
    field_name,
    read_identifier,
    read_value,
)
from delegate52.domains.shapes.brackets import END, MISSING
from delegate52.domains.shapes.lexer import Token, as_written, present, read_comment
from delegate52.domains.shapes.sourcecode import check_depth
from delegate52.errors import UnreadableError

MAX_EDGES = 200_000
"""`{a b ...} -> {c d ...}` makes edges by the square of its length."""

_END_OF_FILE = Token("end", "", 0, 0, spaced=False)
_ONE_WAY = ("dir", "head", "tail", "arrow", "lhead", "ltail", "same")

Ends = list[tuple[str, str]]
"""Nodes, each with a port or without."""


class _SyntaxError(Exception):
    pass


def read_graphs(text: str) -> list[Record]:
    return _Reader(LEXER.tokens(text)).graphs()


def _drop_unset(record: Record) -> None:
    """An empty value takes a default back. Only a node's label defaults to something: its name."""
    fields = record.fields
    unset = {"label": "\\N"} if record.kind == "node" else {}
    if "" in fields.values() or fields.get("label") == "\\N":
        stated = attributes_of(fields).items()
        for name in [name for name, value in stated if value == unset.get(name, "")]:
            del fields[name]


class _Reader:
    def __init__(self, tokens: list[Token]) -> None:
        self._comments = [token for token in reversed(tokens) if token.kind == COMMENT]
        self._tokens = [token for token in tokens if token.kind != COMMENT] + [_END_OF_FILE]
        self._at = self._edge_count = 0
        self._type = ""
        self._records: list[Record] = []
        self._nodes: dict[str, Record] = {}
        self._edges: dict[tuple[str, str], Record] = {}

    @property
    def _next(self) -> Token:
        return self._tokens[self._at]

    def graphs(self) -> list[Record]:
        records = list(self._passed_comments())
        while self._next is not _END_OF_FILE:
            records.append(self._graph())
            records += self._passed_comments()
        return records

    def _passed_comments(self) -> Iterator[Record]:
        ahead = self._next
        while self._comments and (ahead is _END_OF_FILE or self._comments[-1].start < ahead.start):
            token = self._comments.pop()
            yield read_comment(token, "#" if token.text[0] == "#" else "//")

    def _accept(self, text: str) -> bool:
        found = self._next.text.lower() == text
        self._at += found
        return found

    def _at_identifier(self) -> bool:
        return self._next.kind in IDENTIFIERS and self._next.text.lower() not in KEYWORDS

    def _identifier(self) -> str:
        if self._next.kind not in IDENTIFIERS:
            raise _SyntaxError
        parts = [self._next]
        self._at += 1
        while self._next.text == "+" and self._tokens[self._at + 1].kind == "string":
            parts.append(self._tokens[self._at + 1])
            self._at += 2
        return "".join(map(read_identifier, parts)) if parts[1:] else read_identifier(parts[0])

    def _header(self) -> Attributes:
        """Nothing, for statements that stand outside any graph."""
        start = self._at
        words = [word for word in ("strict", "digraph", "graph") if self._accept(word)]
        name = self._identifier() if self._at_identifier() else ""
        if words and self._accept("{"):
            return present(type=" ".join(words), name=name)
        self._at = start
        return {}

    def _graph(self) -> Record:
        line = self._next.line
        graph = Record("graph", self._header(), line=line)
        self._type = graph.fields.get("type", "")
        self._records, self._nodes, self._edges = [], {}, {}
        scope = Scope(graph)
        self._body(scope)
        parts, grouped = scope_records(scope, {})
        for record in self._records:
            if record.kind in ("node", "edge"):
                _drop_unset(record)
        implied = grouped | {end for ends in self._edges for end in ends}
        # A node without attributes says nothing that its edges or its subgraph do not.
        graph.children = [
            record
            for record in sorted([*self._records, *parts], key=lambda record: record.line)
            if record.kind != "node"
            or len(record.fields) > 1
            or record.fields["name"] not in implied
        ]
        return graph

    def _body(self, scope: Scope) -> None:
        while True:
            self._records += self._passed_comments()
            if self._accept("}"):
                return
            if self._next is _END_OF_FILE:
                scope.record.fields[END] = MISSING
                return
            start = self._at
            try:
                self._statement(scope)
            except _SyntaxError:
                self._skip_line(start)

    def _skip_line(self, start: int) -> None:
        # Subgraphs that the statement held have been read, and are not quoted again.
        first = self._at
        while first > start and self._tokens[first - 1].text != "}":
            first -= 1
        self._at = max(self._at, start + 1)
        line = self._tokens[self._at - 1].line
        while self._next.line == line and self._next.text not in (";", "}"):
            self._at += 1
        text = as_written(self._tokens[first : self._at]) or "?"
        self._records.append(opaque(text, self._tokens[start].line))

    def _statement(self, scope: Scope) -> None:
        first, second = self._next, self._tokens[self._at + 1]
        keyword = first.text.lower()
        if self._accept(";"):
            return
        if keyword in scope.defaults and second.text == "[":
            self._at += 1
            scope.set_defaults(keyword, self._attribute_lists())
        elif second.text == "=" or (keyword == "graph" and second.text == "["):
            settings = self._attribute_lists() if self._accept("graph") else self._attribute()
            for name, value in settings.items():
                record = Record("attribute", {"name": name, "value": value}, line=first.line)
                earlier = scope.attributes.get(name.removesuffix(HTML))
                if earlier and earlier.fields == record.fields and earlier.line < record.line:
                    scope.repeats.append(earlier)
                scope.attributes[name.removesuffix(HTML)] = record
        else:
            self._nodes_or_edges(scope)

    def _attribute(self) -> Attributes:
        name = self._identifier()
        if not self._accept("="):
            raise _SyntaxError
        field = field_name(name, self._next.kind == "html")
        return {field: read_value(field, self._identifier())}

    def _attribute_lists(self) -> Attributes:
        attributes: Attributes = {}
        while self._accept("["):
            while not self._accept("]"):
                if not (self._accept(",") or self._accept(";")):
                    merge(attributes, self._attribute())
        return attributes

    def _nodes_or_edges(self, scope: Scope) -> None:
        line, names_nodes = self._next.line, self._at_identifier()
        chain = [self._ends(scope)]
        while self._next.kind == "arrow":
            if self._type and (self._next.text == "->") != ("digraph" in self._type):
                raise _SyntaxError
            self._at += 1
            chain.append(self._ends(scope))
        attributes = self._attribute_lists()
        if len(chain) == 1 and names_nodes:
            for name, _ in chain[0]:
                self._declare(scope, name, attributes, line)
        effective = dict(scope.defaults["edge"])
        merge(effective, attributes)
        for tails, heads in pairwise(chain):
            self._edge_count += len(tails) * len(heads)
            if self._edge_count > MAX_EDGES:
                raise UnreadableError(f"more edges than the limit of {MAX_EDGES:,}")
            for (tail, tailport), (head, headport) in product(tails, heads):
                self._edge(
                    tail, head, present(tailport=tailport, headport=headport) | effective, line
                )

    def _declare(self, scope: Scope, name: str, attributes: Attributes, line: int) -> None:
        fields = self._nodes[name].fields
        merge(fields, attributes)
        statement = (name, *attributes.items())
        if statement not in scope.stated:
            scope.stated.add(statement)
        elif scope.depth and not attributes:
            scope.repeats.append(Record("member", {"name": name}, line=line))
        else:
            self._records.append(Record("node", fields, line=line))

    def _edge(self, tail: str, head: str, attributes: Attributes, line: int) -> None:
        undirected = self._type.split()[-1:] == ["graph"]
        if undirected and not any(name.startswith(_ONE_WAY) for name in attributes):
            tail, head = sorted((tail, head))
        if "strict" in self._type and (tail, head) in self._edges:
            merge(self._edges[tail, head].fields, attributes)
            return
        edge = Record("edge", {"tail": tail, "head": head, **attributes}, line=line)
        self._edges[tail, head] = edge
        self._records.append(edge)

    def _ends(self, scope: Scope) -> Ends:
        if self._next.text.lower() in ("subgraph", "{"):
            return [(name, "") for name in self._subgraph(scope).members]
        ends = [self._node(scope)]
        while self._accept(","):
            ends.append(self._node(scope))
        return ends

    def _node(self, scope: Scope) -> tuple[str, str]:
        if not self._at_identifier():
            raise _SyntaxError
        line, name = self._next.line, self._identifier()
        port = []
        while self._accept(":"):
            port.append(self._identifier())
        if name not in self._nodes:
            self._nodes[name] = Record("node", {"name": name, **scope.defaults["node"]}, line=line)
            self._records.append(self._nodes[name])
        scope.members.setdefault(name, line)
        return name, ":".join(port)

    def _subgraph(self, parent: Scope) -> Scope:
        line = self._next.line
        name = self._identifier() if self._accept("subgraph") and self._at_identifier() else ""
        if not self._accept("{"):
            raise _SyntaxError
        check_depth(parent.depth)
        scope = parent.open(name or self._at, Record("subgraph", present(name=name), line=line))
        self._body(scope)
        parent.members.update(scope.members)
        return scope
