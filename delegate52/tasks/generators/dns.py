"""A zone under `.example`, with addresses from the ranges that are kept for documentation."""

from collections.abc import Iterator
from itertools import islice

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.cues import deal_cues, label_words, unused_name, with_values

_ROOMY = 40
"""The number of hosts from which a service may have several."""


def generate(brief: Brief) -> Draft:
    rng, zone = brief.rng, brief["zone"]
    apex = with_values(brief.fill(brief["apex"]), zone=zone)
    lines = [f"; {brief['heading']}", f"$ORIGIN {zone}", f"$TTL {brief['ttl']}", apex]
    sites = deal_cues(brief, "sites")
    addresses = brief.deal(
        [f"{net}.{host}" for net in brief["networks"] for host in range(10, 250)]
    )
    taken: set[str] = set()
    answers: dict[str, list[str]] = {"by-service": [], "hosting": []}
    for service, stem, purpose in islice(_hosts(brief), brief.count):
        site, place = next(sites)
        name = unused_name(brief, stem, taken, "-")
        kind = rng.choice(brief["types"])
        if kind == "CNAME":
            data = f"{name}.{brief.pick('providers')}."
            site, place = "cloud", brief.fill(rng.choice(brief["sites"]["cloud"]))
        elif kind == "AAAA":
            data = f"2001:db8:{rng.randint(1, 0xFFF):x}::{rng.randint(1, 0xFFFF):x}"
        else:
            data = next(addresses)
        ttl = rng.choice(["", "", "", "300", "600", "1800", "14400"])
        owner = f"{name}.{zone}" if brief.get("absolute") else name
        lines.append(brief["line"].format(owner, ttl, kind, data) + f" ; {purpose}, {place}")
        answers["by-service"].append(service)
        answers["hosting"].append(site)
    files = {brief["file"]: "\n".join(lines) + "\n"}
    return Draft(files, answers, label_words(brief, "services", "sites"))


def _hosts(brief: Brief) -> Iterator[tuple[str, str, str]]:
    """Each host's team, name and purpose."""
    for team, cue in deal_cues(brief, "services"):
        name, purpose = cue.split(" :: ")
        for ending in brief.pick("replicas") if brief.count >= _ROOMY else [""]:
            yield team, name + ending, purpose
