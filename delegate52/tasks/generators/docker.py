"""A monorepo's multi-stage Dockerfile: each service's stages follow its toolchain's recipe."""

import re
from collections.abc import Mapping
from itertools import chain, zip_longest
from string import Template

from delegate52.tasks.generation.brief import Brief, Draft

_STAGES_EACH = 4
_FEWEST_SERVICES = 2
_CACHE_MOUNT = re.compile(r"--mount=type=cache\S*(?: \\\n)? +")


class _Recipe(Template):
    """The shell needs the dollar sign."""

    delimiter = "§"


def generate(brief: Brief) -> Draft:
    pending = [_stages(brief, service) for service in _services(brief)]
    stages = []
    while pending:  # a service's own stages keep their order
        at = brief.rng.randrange(len(pending)) if brief.chance(brief["scatter"]) else 0
        stages.append(pending[at].pop(0))
        pending = [rest for rest in pending if rest]
    teams, roles, texts = zip(*stages, strict=True)
    text = "\n\n".join([brief.fill(brief["heading"]).strip(), *texts]) + "\n"
    if not brief["cache_mounts"]:
        text = _CACHE_MOUNT.sub("", text)
    return Draft(
        {brief["file"]: text},
        {"by-team": list(teams), "stage-roles": list(roles)},
        {"teams": sorted(set(teams))},
    )


def _services(brief: Brief) -> list[dict[str, str]]:
    """One of each team before any team has two."""
    teams = [
        [service | {"team": team} for service in brief.rng.sample(own, len(own))]
        for team, own in brief["teams"].items()
    ]
    brief.rng.shuffle(teams)
    services = list(filter(None, chain(*zip_longest(*teams))))
    return services[: max(_FEWEST_SERVICES, brief.count // _STAGES_EACH)]


def _stages(brief: Brief, service: Mapping[str, str]) -> list[tuple[str, str, str]]:
    """The team, role and text of each."""
    words = {name: brief.fill(value) for name, value in service.items()}
    words |= {"dir": f"{brief['folder']}/{words['name']}", "port": brief.fill("<<3000..9800>>")}
    words["env"] = " \\\n    ".join(words["env"].split())
    recipe = _Recipe(brief.fill(brief.text(f"{service['stack']}.txt"))).substitute(words)
    label = f'LABEL org.opencontainers.image.description="{words["about"]}"'
    chunks = (chunk.partition("\n") for chunk in recipe.split("%% ")[1:])
    stages = []
    for role, _, text in chunks:
        stage = text.strip()
        if role == "runtime":
            stage = re.sub(r"(?m)^FROM .*", lambda found: f"{found[0]}\n{label}", stage)
        stages.append((words["team"], role, stage))
    return stages
