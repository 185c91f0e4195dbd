"""A written directed graph: labelled nodes, some in clusters, and edges that say what passes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from delegate52.tasks.generation.brief import Brief, Draft

_FEWEST_NODES, _FEWEST_EDGES = 6, 6
"""With fewer, a judgment cannot be told from a guess."""
_CLUSTER = 5


class _Edge(NamedTuple):
    tail: str
    head: str
    flow: str
    label: str


class _Node(NamedTuple):
    name: str
    role: str
    label: str
    arriving: list[_Edge]


def generate(brief: Brief) -> Draft:
    rows = brief.text(brief["graph"]).splitlines()
    copies = max(1, brief.count // len(rows))
    nodes: list[_Node] = []
    for copy in range(copies):
        suffix = f"_{copy + 1}" if copy else ""
        nodes += _part(brief, [_read(brief, row, suffix) for row in rows])
    edges = [edge for node in nodes for edge in node.arriving]
    lines = [*brief["settings"], ""]
    for node in nodes:
        style = brief.fill(brief["node_style"]) if brief.count >= _FEWEST_NODES else ""
        lines.append(f'{node.name} [label="{node.label}", fillcolor={brief.pick("fills")}{style}];')
    lines += [*_clusters(brief, nodes), ""]
    for edge in edges:
        style = brief.fill("<<||, style=dashed|, penwidth=<<1.5..3.5>>>>")
        lines.append(f'{edge.tail} -> {edge.head} [label="{edge.label}"{style}];')
    body = "\n".join(brief["indent"] + line if line else "" for line in lines)
    text = f"// {brief['heading']}\n{brief['opening']} {{\n{body}\n}}\n"
    answers = {"by-flow": [edge.flow for edge in edges], "roles": [node.role for node in nodes]}
    words = {"roles": sorted({row.split()[0] for row in rows}), "flows": brief["flows"]}
    return Draft({brief["file"]: text}, answers, words)


def _read(brief: Brief, row: str, suffix: str) -> _Node:
    node, *arriving = brief.fill(row).split(" | ")
    role, name, label = node.replace(": ", " ", 1).split(" ", 2)
    flows = {flow[0]: flow for flow in brief["flows"]}
    parts = (edge.split(" ", 2) for edge in arriving)
    edges = [_Edge(tail + suffix, name + suffix, flows[flow], text) for tail, flow, text in parts]
    return _Node(name + suffix, role, label, edges)


def _part(brief: Brief, written: Sequence[_Node]) -> list[_Node]:
    """As many nodes as the size allows, each beside a neighbour, with the edges among them."""
    chosen: dict[str, _Node] = {}
    seen: Counter[str] = Counter()

    def links(node: _Node) -> list[_Edge]:
        leaving = (e for other in chosen.values() for e in other.arriving if e.tail == node.name)
        return [*leaving, *(edge for edge in node.arriving if edge.tail in chosen)]

    def sameness(node: _Node) -> float:
        flows = (seen[edge.flow] for edge in links(node))
        return seen[node.role] + min(flows, default=len(written)) + brief.rng.random()

    while rest := [node for node in written if node.name not in chosen]:
        enough = sum(seen[flow] for flow in brief["flows"]) >= _FEWEST_EDGES
        if enough and len(chosen) >= max(brief.count, _FEWEST_NODES):
            break
        node = min(rest, key=sameness)
        seen.update([node.role, *(edge.flow for edge in links(node))])
        chosen[node.name] = node
    kept = (node for node in written if node.name in chosen)
    return [n._replace(arriving=[e for e in n.arriving if e.tail in chosen]) for n in kept]


def _clusters(brief: Brief, nodes: Sequence[_Node]) -> Iterator[str]:
    names = (node.name for node in nodes[_CLUSTER:])
    for at, title in enumerate(brief["clusters"]):
        if members := "; ".join(islice(names, brief.rng.randint(3, _CLUSTER))):
            yield f'subgraph cluster_{at} {{ label="{title}"; {members}; }}'
