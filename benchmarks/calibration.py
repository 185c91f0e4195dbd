"""How often the 95% intervals cover the truth, and how often `compare` rejects equal editors.

The population is the relays of real runs of the `noisy` editor, and the truth is its mean. Each
simulated study draws its tasks from it. Name run folders to use those instead.
"""

import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import fmean

from msgspec.structs import replace

import delegate52
from delegate52.analysis.relays import read_relays
from delegate52.analysis.statistics import Observation, estimate, permutation_p
from delegate52.relay.folder import RunFolder

RATES = (0.1, 0.35)
DOMAINS = ("accounting", "calendar", "hamradio", "python", "spreadsheet", "subtitles")
REPEATS = 4
STEPS = (2, 10, 20)
DESIGNS = ((56, 6), (6, 6), (56, 1), (1, 6))
"""Domains, and tasks in each. The population's domains are used in turn."""
STUDIES = 1_000

Domain = Mapping[str, Sequence[float]]
"""For each task, the scores of its repeats."""


def population(run: Path, step: int) -> list[Domain]:
    domains: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for relay in read_relays(RunFolder(run)):
        if len(relay.trips) >= step // 2:
            domains[relay.task.domain][relay.task.id].append(relay.trips[step // 2 - 1].ranked)
    return list(domains.values())


def calibrate(domains: Sequence[Domain], tasks: int, rng: Random) -> tuple[float, float]:
    """The coverage, and the rate of p <= 0.05 between two draws of the same tasks."""
    truth = fmean(fmean(map(fmean, domain.values())) for domain in domains)
    covered = rejected = 0
    for _ in range(STUDIES):
        drawn = list(_draw(domains, tasks, rng))
        found = estimate(Observation(*place, first) for place, first, _ in drawn)
        p = permutation_p(Observation(*place, second - first) for place, first, second in drawn)
        assert found and p is not None
        covered += found.ends[0] <= truth <= found.ends[1]
        rejected += p <= 0.05
    return covered / STUDIES, rejected / STUDIES


def _draw(
    domains: Sequence[Domain], tasks: int, rng: Random
) -> Iterator[tuple[tuple[str, str], float, float]]:
    for number, domain in enumerate(domains):
        for task, scores in enumerate(rng.choices(list(domain.values()), k=tasks)):
            yield (str(number), str(task)), rng.choice(scores), rng.choice(scores)


def noisy_run(folder: Path, rate: float) -> Path:
    """With repeats, since equal editors differ only by their draws on one task."""
    tasks = [replace(task, tests={}) for task in delegate52.load_tasks(*DOMAINS)]
    return Path(delegate52.run("noisy", tasks, out=folder, repeats=REPEATS, rate=rate).path)


def main(runs: Sequence[Path]) -> None:
    print("rate  step  domains x tasks  coverage  rejections")
    for run in runs:
        rate = RunFolder(run).manifest.editor.settings.get("rate")
        for step in STEPS:
            available = population(run, step)
            for count, tasks in DESIGNS:
                domains = list(islice(cycle(available), count))
                coverage, rejections = calibrate(domains, tasks, Random(0))
                design = f"{count} x {tasks}"
                print(f"{rate:<5} {step:>4}  {design:>15}  {coverage:8.1%}  {rejections:10.1%}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        named = [Path(argument) for argument in sys.argv[1:]]
        main(named or [noisy_run(Path(scratch, str(rate)), rate) for rate in RATES])
