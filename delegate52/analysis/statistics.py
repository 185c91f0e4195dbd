"""Means, intervals and a test for measurements that are clustered by task and grouped by domain.

The task is the unit: its repeats are averaged first. Domains weigh the same, and are taken as
fixed, so an interval speaks of other tasks from the same domains.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

LEVEL = 0.95
_Z = 1.959964
_EXACT_UP_TO = 13
_PERMUTATIONS = 9_999
_GRID = np.linspace(0, math.pi / 2, 4001)


class Observation(NamedTuple):
    domain: str
    task: str
    value: float


class Estimate(Struct, frozen=True):
    """A mean with its 95% interval. One task alone gives no interval."""

    value: float
    low: float | None = None
    high: float | None = None
    tasks: int = 0

    @property
    def ends(self) -> tuple[float, float]:
        """For drawing: without an interval, the value twice."""
        if self.low is None or self.high is None:
            return self.value, self.value
        return self.low, self.high


class _Spread(NamedTuple):
    """One stratum's part in the sampling distribution of the mean."""

    variance: float
    third_cumulant: float
    freedom: int


def mean(observations: Iterable[Observation]) -> float | None:
    domains = _task_means(observations)
    return _grand_mean(domains) if domains else None


def estimate(observations: Iterable[Observation], *, lowest: float = 0.0) -> Estimate | None:
    """A stratified t interval, shifted for skew, and kept between `lowest` and 1.

    With a few tasks a domain, a bootstrap understates the variance by (n - 1) / n and ignores
    that it is estimated. This takes unbiased variances and Satterthwaite's degrees of freedom.
    """
    domains = _task_means(observations)
    if not domains:
        return None
    value, tasks = _grand_mean(domains), sum(map(len, domains))
    if tasks == 1:
        return Estimate(value, tasks=1)
    spreads = _spreads(domains)
    error = math.sqrt(sum(spread.variance for spread in spreads))
    if error < 1e-12:
        return Estimate(value, value, value, tasks)
    freedom = error**4 / sum(spread.variance**2 / spread.freedom for spread in spreads)
    # Scores pile up near 1 with a long tail below: the first Cornish-Fisher term follows it.
    skew = sum(spread.third_cumulant for spread in spreads) / error**3
    centre = value + error * skew * (2 * _Z**2 + 1) / 6
    reach = error * t_quantile(round(freedom, 1))
    return Estimate(value, max(lowest, centre - reach), min(1.0, centre + reach), tasks)


def proportion(observations: Iterable[Observation]) -> Estimate | None:
    """For values of 0 or 1: Wilson's interval over tasks, which has width even at 0% and 100%."""
    domains = _task_means(observations)
    if not domains:
        return None
    share, tasks = _grand_mean(domains), sum(map(len, domains))
    if tasks == 1:
        return Estimate(share, tasks=1)
    effective = len(domains) ** 2 / sum(1 / len(values) for values in domains)
    pull = _Z**2 / effective
    centre = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    low, high = max(0.0, min(share, centre - reach)), min(1.0, max(share, centre + reach))
    return Estimate(share, low, high, tasks)


def permutation_p(differences: Iterable[Observation]) -> float | None:
    """Two-sided, by swapping the two sides of whole tasks. Exact for a few tasks, else seeded."""
    domains = _task_means(differences)
    if sum(map(len, domains)) < 2:
        return None
    terms = np.array([value / len(values) for values in domains for value in values])
    telling = terms[terms != 0]
    observed = abs(terms.sum()) - 1e-12
    if (count := len(telling)) <= _EXACT_UP_TO:
        swaps = np.arange(2**count)[:, None] >> np.arange(count) & 1
        return float(np.mean(np.abs((1 - 2 * swaps) @ telling) >= observed))
    as_extreme = int(np.sum(np.abs(_random_signs(len(terms)) @ terms) >= observed))
    return (as_extreme + 1) / (_PERMUTATIONS + 1)


@lru_cache(maxsize=1)
def _random_signs(count: int) -> NDArray[np.float64]:
    swaps = np.random.default_rng(0).integers(2, size=(_PERMUTATIONS, count), dtype=np.int8)
    return (1 - 2 * swaps).astype(np.float64)


@cache
def t_quantile(freedom: float) -> float:
    """The half-width of Student's central 95%. With t = √ν tan θ, θ has density cos^(ν-1) θ."""
    density = np.cos(_GRID) ** (freedom - 1)
    area = np.concatenate([[0.0], np.cumsum(density[1:] + density[:-1])])
    return math.sqrt(freedom) * math.tan(np.interp(LEVEL * area[-1], area, _GRID))


def _task_means(observations: Iterable[Observation]) -> list[list[float]]:
    """For each domain, the mean of each of its tasks, in an order that the input's cannot sway."""
    domains: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for domain, task, value in observations:
        domains[domain][task].append(value)
    return [
        [_average(values) for _, values in sorted(tasks.items())]
        for _, tasks in sorted(domains.items())
    ]


def _average(values: Sequence[float]) -> float:
    return math.fsum(values) / len(values)


def _grand_mean(domains: Sequence[Sequence[float]]) -> float:
    return _average([_average(values) for values in domains])


def _spreads(domains: Sequence[Sequence[float]]) -> list[_Spread]:
    """Domains of one task show no spread of their own, so they share a stratum, which errs wide."""
    weight = 1 / len(domains)
    several = [values for values in domains if len(values) > 1]
    lone = [values[0] for values in domains if len(values) == 1]
    spreads = [_spread(values, weight / len(values), len(values)) for values in several]
    if len(lone) > 1:
        spreads.append(_spread(lone, weight, len(lone)))
    elif lone:
        spreads.append(_spread([value for values in domains for value in values], weight, 1))
    return spreads


def _spread(sample: Sequence[float], weight: float, terms: int) -> _Spread:
    """Of a sum of `terms` weighted draws from the population behind the sample."""
    size, centre = len(sample), _average(sample)
    second = math.fsum((value - centre) ** 2 for value in sample) / (size - 1)
    third = math.fsum((value - centre) ** 3 for value in sample) / size
    return _Spread(terms * weight**2 * second, terms * weight**3 * third, size - 1)
