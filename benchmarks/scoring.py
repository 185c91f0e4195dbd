"""Scoring time in each domain: a 5k-token candidate, and how that grows with ten times the size."""

import sys
from math import log10
from random import Random
from statistics import median
from time import process_time

from delegate52.agents.noise import harm
from delegate52.documents.files import Files
from delegate52.documents.model import Record, written
from delegate52.documents.surgery import rewrite
from delegate52.metrics.scorer import Scorer
from delegate52.tasks.generation.builder import generate_task
from delegate52.tasks.generation.material import generated_domains, load_material
from delegate52.tasks.storage import task_tokens

TOKENS = 5_000
TRIES = 7
TURNS = 5
CASES = ("three damages", "all damaged", "shuffled")


def candidates(scorer: Scorer) -> dict[str, Files]:
    rng, files = Random(0), scorer.files
    for _ in range(3):
        files = harm(scorer.domain.name, files, rng)[0]
    units = [unit.record for unit in scorer.tree.root.units() if unit.rule.role == "record"]
    by_kind: dict[str, list[Record]] = {}
    for unit in units:
        by_kind.setdefault(unit.kind, []).append(unit)
    shuffled = {
        old: new
        for alike in by_kind.values()
        for old, new in zip(alike, rng.sample(alike, len(alike)), strict=True)
    }
    damaged = dict(map(with_one_slip, units))
    changed = (
        scorer.domain.render(rewrite(scorer.document, lambda r, to=to: [to.get(r, r)]))
        for to in (damaged, shuffled)
    )
    return dict(zip(CASES, (files, *changed), strict=True))


def with_one_slip(unit: Record) -> tuple[Record, Record]:
    """The unit's longest plain value, with its last letter or digit changed."""
    values = [
        (part, name, value)
        for part in unit.walk()
        for name, value in part.fields.items()
        if value[-1:].isalnum() and name != "tag"  # which decides what the other fields are
    ]
    if not values:
        return unit, unit
    part, name, value = max(
        values, key=lambda found: (written(found[2]) == found[2], len(found[2]))
    )
    text = written(value)
    last = "12"[text[-1] == "1"] if text[-1].isdigit() else "ae"[text[-1] == "a"]
    return part, part.with_fields({name: text[:-1] + last})


class Workload:
    def __init__(self, domain: str, tokens: int) -> None:
        task = generate_task(domain, min(load_material(domain).subjects), 0, tokens)
        self.tokens = task_tokens(task)
        self.scorer = Scorer(task.original, domain)
        self.candidates = candidates(self.scorer)

    def seconds(self, case: str, times: int = 1) -> float:
        """Of CPU, for one score."""
        start = process_time()
        for _ in range(times):
            self.scorer.score(self.candidates[case])
        return (process_time() - start) / times


def growth(small: Workload, large: Workload, case: str) -> float:
    """The factor in time for ten times the tokens, by the power law through the two sizes.

    A machine's speed drifts, and the best of short tries is luckier than the best of long
    ones. So the sizes take turns, each for about as long, and the median of the ratios counts.
    """
    ratio = large.tokens / small.tokens
    factors = [large.seconds(case) / small.seconds(case, round(ratio)) for _ in range(TURNS)]
    return median(factors) ** (1 / log10(ratio))


def measure_domain(domain: str) -> tuple[float, dict[str, float]]:
    """Where the written material ends before 50,000 tokens, growth is from 500 to 5,000."""
    usual = Workload(domain, TOKENS)
    if load_material(domain).largest_tokens >= 10 * TOKENS:
        small, large = usual, Workload(domain, 10 * TOKENS)
    else:
        small, large = Workload(domain, TOKENS // 10), usual
    best = min(usual.seconds(CASES[0]) for _ in range(TRIES))
    return 1000 * best * TOKENS / usual.tokens, {case: growth(small, large, case) for case in CASES}


def measure() -> dict[str, float]:
    times, growths = zip(*map(measure_domain, generated_domains()), strict=True)
    return {
        "median_ms": median(times),
        "slowest_ms": max(times),
        "growth": max(max(factors.values()) for factors in growths),
    }


if __name__ == "__main__":
    for name in sys.argv[1:] or generated_domains():
        time, growths = measure_domain(name)
        factors = ", ".join(f"{case} x{factor:.1f}" for case, factor in growths.items())
        print(f"{name:<12} {time:5.1f} ms   ten times the size: {factors}", flush=True)
