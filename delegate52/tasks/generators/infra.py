"""A Terraform module: variables, and resources that each serve one of a subject's workloads."""

import re
from itertools import groupby

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.cues import FEWEST_ITEMS, deal_cues, unused_name, with_values

_ASSIGNMENT = re.compile(r" *\w+ = ")


def generate(brief: Brief) -> Draft:
    cloud = brief["clouds"][brief["cloud"]]
    workloads = deal_cues(brief, "workloads")
    kinds, stems = brief.deal(cloud["resources"]), brief.deal(brief["stems"])
    blocks = [f"# {brief['heading']}", *(_block(brief.fill(text)) for text in cloud["base"])]
    resources: list[str] = []
    taken: set[str] = set()
    teams, concerns = [], []
    for number in range(max(brief.count, FEWEST_ITEMS)):
        (team, purpose), (concern, kind, noun, body, setting) = next(workloads), next(kinds)
        name = unused_name(brief, f"{next(stems)}_{noun}", taken)
        suffix, about, default = brief.fill(setting).split("; ")
        value = default
        if number < 2 or brief.chance(0.45):
            value = f"var.{name}_{suffix}"
            type_name = "string" if default.startswith('"') else "number"
            lines = f'description = "{about} of {name.replace("_", " ")}"; type = {type_name}'
            blocks.append(_block(f'variable "{name}_{suffix}"; {lines}; default = {default}'))
        body = with_values(
            brief.fill(body), name=name.replace("_", "-"), value=value, net=number % 256
        )
        body = re.sub(r"\$\{(\d+)\}", r"\1", body)  # nobody interpolates a literal
        resources.append(f"# {purpose}\n" + _block(f'resource "{kind}" "{name}"; {body}'))
        teams.append(team)
        concerns.append(concern)
    files = {brief["file"]: "\n\n".join(blocks + resources) + "\n"}
    base = ["base"] * (len(blocks) - 1)
    answers = {"by-concern": base + concerns, "owners": teams}
    return Draft(files, answers, {"teams": list(brief["workloads"])})


def _block(text: str) -> str:
    """From its head and lines, parted by `; `, laid out as `terraform fmt` would."""
    head, *entries = text.split("; ")
    lines, depth = [f"{head} {{"], 1
    for assigns, run in groupby(entries, lambda e: bool(_ASSIGNMENT.match(e)) and e[-1] != "{"):
        pairs = [entry.partition(" = ") for entry in run]
        width = max(len(name) for name, _, _ in pairs) if assigns else 0
        for name, equals, value in pairs:
            depth -= name == "}"
            lines.append("  " * depth + name.ljust(width) + equals + value)
            depth += lines[-1].endswith("{")
    return "\n".join([*lines, "}"])
