"""A directed graph of labelled nodes, some in clusters, and edges that say what passes."""

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.cues import FEWEST_ITEMS, deal_cues, label_words, unused_name

_REACH = 6
"""An edge comes from one of this many nodes before its head, so that the drawing has layers."""


def generate(brief: Brief) -> Draft:
    rng = brief.rng
    roles, flows = deal_cues(brief, "roles"), deal_cues(brief, "flows")
    lines = [*brief["settings"], ""]
    taken: set[str] = set()
    nodes: dict[str, str] = {}
    for _ in range(max(brief.count, FEWEST_ITEMS)):
        role, label = next(roles)
        name = unused_name(brief, f"{label.split()[0][:4].lower()}_{rng.randint(1, 99)}", taken)
        nodes[name] = role
        style = brief.fill(brief["node_style"])
        lines.append(f'{name} [label="{label}", fillcolor={brief.pick("fills")}{style}];')
    names = list(nodes)
    for at, title in enumerate(brief["clusters"]):
        if members := names[at * _REACH : at * _REACH + rng.randint(3, _REACH)]:
            lines.append(f'subgraph cluster_{at} {{ label="{title}"; {"; ".join(members)}; }}')
    lines.append("")
    kinds = []
    for at, head in enumerate(names):
        near = names[max(0, at - _REACH) : at]
        for tail in rng.sample(near, min(len(near), rng.choice([1, 1, 2]))):
            kind, label = next(flows)
            kinds.append(kind)
            style = brief.fill("<<||, style=dashed|, penwidth=<<1.5..3.5>>>>")
            lines.append(f'{tail} -> {head} [label="{label}"{style}];')
    body = "\n".join(brief["indent"] + line if line else "" for line in lines)
    text = f"// {brief['heading']}\n{brief['opening']} {{\n{body}\n}}\n"
    answers = {"by-flow": kinds, "roles": list(nodes.values())}
    return Draft({brief["file"]: text}, answers, label_words(brief, "roles", "flows"))
