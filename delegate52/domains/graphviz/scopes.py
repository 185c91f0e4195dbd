"""A graph and its subgraphs: what each sets, inherits and holds."""

from dataclasses import dataclass, field

from delegate52.documents.model import Record
from delegate52.domains.graphviz.values import HTML

Attributes = dict[str, str]

_OF_CLUSTERS = (
    "bgcolor class color colorscheme fillcolor fontcolor fontname fontsize gradientangle href "
    "label labeljust labelloc margin pencolor penwidth peripheries rank style target tooltip URL"
)


def merge(attributes: Attributes, changes: Attributes) -> None:
    for name, value in changes.items():
        attributes.pop(name.removesuffix(HTML) if name.endswith(HTML) else name + HTML, None)
        attributes[name] = value


def _no_defaults() -> dict[str, Attributes]:
    return {"node": {}, "edge": {}}


@dataclass
class Scope:
    """A graph or subgraph. One that is opened again by name goes on where it left off."""

    record: Record
    depth: int = 0
    inherited: dict[str, Record] = field(default_factory=dict)
    """What the graphs around it had set when it was first opened. Later settings miss it."""
    defaults: dict[str, Attributes] = field(default_factory=_no_defaults)
    own_defaults: dict[str, Attributes] = field(default_factory=_no_defaults)
    attributes: dict[str, Record] = field(default_factory=dict)
    members: dict[str, int] = field(default_factory=dict)
    parts: dict[str | int, "Scope"] = field(default_factory=dict)
    stated: set[tuple[object, ...]] = field(default_factory=set)
    repeats: list[Record] = field(default_factory=list)
    """Statements made twice, word for word. They draw nothing, but are clutter all the same."""

    def set_defaults(self, kind: str, values: Attributes) -> None:
        merge(self.defaults[kind], values)
        merge(self.own_defaults[kind], values)

    def open(self, key: str | int, record: Record) -> "Scope":
        if key not in self.parts:
            inherited = self.inherited | _handed_down(self.attributes)
            self.parts[key] = Scope(record, self.depth + 1, inherited)
        part = self.parts[key]
        for kind, values in self.defaults.items():
            part.defaults[kind] = dict(values)
            merge(part.defaults[kind], part.own_defaults[kind])
        return part


def _handed_down(attributes: dict[str, Record]) -> dict[str, Record]:
    return {name: attributes[name] for name in _OF_CLUSTERS.split() if name in attributes}


def _settings(scope: Scope, around: dict[str, Record]) -> dict[str, Record]:
    """Its attributes as they must be stated if those `around` it are all set before it opens."""
    settings = {name: own for name, own in scope.attributes.items() if own.fields["value"]}
    is_cluster = scope.record.fields.get("name", "").lower().startswith("cluster")
    for name, outer in around.items():
        if name not in settings and (is_cluster or name == "rank"):
            source = scope.attributes.get(name) or scope.inherited.get(name)
            fields = source.fields if source else {"name": name, "value": ""}
            if fields != outer.fields:
                settings[name] = Record("attribute", dict(fields), line=scope.record.line)
    return settings


def scope_records(scope: Scope, around: dict[str, Record]) -> tuple[list[Record], set[str]]:
    """A scope's attributes and subgraphs, and the nodes that those subgraphs hold."""
    settings = _settings(scope, around)
    records = [*settings.values(), *scope.repeats]
    around = around | _handed_down(settings)
    grouped: set[str] = set()
    for part in scope.parts.values():
        children, inner = scope_records(part, around)
        if not part.record.fields and all(child.kind != "attribute" for child in children):
            records += (child for child in children if child.kind == "subgraph")
            grouped |= inner  # braces that only gather nodes
            continue
        own = ((name, line) for name, line in part.members.items() if name not in inner)
        members = [Record("member", {"name": name}, line=line) for name, line in own]
        part.record.children = children + members
        records.append(part.record)
        grouped |= part.members.keys()
    return records, grouped
