"""Records as DOT. What all nodes or all edges share is written once, as a default."""

from collections.abc import Sequence

from delegate52.documents.model import COMMENT, Record
from delegate52.domains.graphviz.values import attributes_of, write_attribute, write_identifier
from delegate52.domains.shapes.brackets import write_outline
from delegate52.domains.shapes.lexer import write_comment
from delegate52.domains.shapes.sourcecode import joined


def write_graphs(records: Sequence[Record]) -> str:
    return "".join(_Writer(record).text() for record in records)


def _shared(records: list[Record]) -> dict[str, str]:
    if len(records) < 2:
        return {}
    first = attributes_of(records[0].fields).items()
    return {
        name: value for name, value in first if all(r.fields.get(name) == value for r in records)
    }


def _attribute_list(attributes: dict[str, str]) -> str:
    pairs = ", ".join(write_attribute(name, value) for name, value in attributes.items())
    return pairs and f" [{pairs}]"


def _settings_first(graph: Record) -> Record:
    """A subgraph inherits only what is set above it."""
    kinds = [child.kind for child in graph.children]
    if "subgraph" not in kinds:
        return graph
    first = kinds.index("subgraph")
    rest = sorted(graph.children[first:], key=lambda child: child.kind != "attribute")
    return graph.with_children([*graph.children[:first], *map(_settings_first, rest)])


class _Writer:
    def __init__(self, graph: Record) -> None:
        self._graph = graph
        self._arrow = "--" if graph.fields.get("type", "").split()[-1:] == ["graph"] else "->"
        inside = [record for record in graph.walk() if record.kind in ("node", "edge", "member")]
        nodes = [record for record in inside if record.kind == "node"]
        named = {r.fields.get(name) for r in inside for name in ("name", "tail", "head")} - {None}
        # A default would also reach the nodes that only an edge or a subgraph names.
        all_declared = named == {node.fields["name"] for node in nodes}
        self._defaults = {
            "node": _shared(nodes) if all_declared else {},
            "edge": _shared([record for record in inside if record.kind == "edge"]),
        }

    def text(self) -> str:
        return write_outline([_settings_first(self._graph)], self._opening, self._closing)

    def _closing(self, record: Record) -> str | None:
        return "}" if record.kind in ("graph", "subgraph") else None

    def _opening(self, record: Record) -> str:
        kind, fields = record.kind, record.fields
        name = write_identifier(fields["name"]) if "name" in fields else ""
        if kind == COMMENT:
            return write_comment(fields["text"], "//", ("/*", "*/"))
        if kind == "graph":
            header = joined(fields["type"], name, "{") if "type" in fields else ""
            defaults = [(to, _attribute_list(values)) for to, values in self._defaults.items()]
            return header + "".join(f"\n    {to}{values};" for to, values in defaults if values)
        if kind == "subgraph":
            return f"subgraph {name} {{" if name else "{"
        if kind == "attribute":
            return write_attribute(fields["name"], fields["value"]) + ";"
        if kind == "edge":
            name = f" {self._arrow} ".join(
                write_identifier(fields[end]) for end in ("tail", "head")
            )
        shared = self._defaults.get(kind, {})
        own = {key: value for key, value in attributes_of(fields).items() if key not in shared}
        return f"{name}{_attribute_list(own)};"
