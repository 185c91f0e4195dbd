from random import Random

import numpy as np
import pytest
from scipy import stats

from delegate52.analysis.statistics import (
    Estimate,
    Observation,
    estimate,
    permutation_p,
    proportion,
    t_quantile,
)


def observed(**domains):
    return [
        Observation(domain, f"{domain}/{task}", value)
        for domain, values in domains.items()
        for task, value in enumerate(values)
    ]


def study(rng, domains, tasks, repeats=1):
    """Each task has its own rate of harm, and each harm costs 3% of what is left."""
    return [
        Observation(str(domain), str(task), 0.97 ** sum(rng.random() < rate for _ in range(20)))
        for domain in range(domains)
        for task, rate in enumerate(rng.choices((0.05, 0.3), k=tasks))
        for _ in range(repeats)
    ]


TRUTH = ((1 - 0.03 * 0.05) ** 20 + (1 - 0.03 * 0.3) ** 20) / 2


@pytest.mark.parametrize("freedom", [1, 1.5, 2, 5, 17.3, 280, 5000])
def test_the_t_quantile_is_scipys(freedom):
    assert t_quantile(freedom) == pytest.approx(stats.t.ppf(0.975, freedom), rel=1e-3)


def test_one_symmetric_domain_gets_students_interval():
    values = [0.4, 0.45, 0.5, 0.55, 0.6]
    expected = stats.ttest_1samp(values, 0).confidence_interval()
    assert estimate(observed(a=values)).ends == pytest.approx(tuple(expected), abs=1e-4)


def test_domains_weigh_the_same_and_repeats_are_not_more_tasks():
    once = observed(a=[1.0, 0.9, 0.8], b=[0.2, 0.4])
    assert estimate(once).value == pytest.approx(0.6)
    assert estimate(once + once[:1] * 7) == estimate(once)
    assert estimate(once[::-1]) == estimate(once)


def test_too_little_data_gives_no_interval():
    assert estimate([]) is None
    assert estimate(observed(a=[0.7]) * 3) == Estimate(pytest.approx(0.7), tasks=1)
    assert permutation_p(observed(a=[0.7])) is None


def test_a_domain_of_one_task_still_adds_uncertainty():
    low, high = estimate(observed(a=[0.5, 0.5, 0.5], b=[0.6])).ends
    assert low < 0.55 < high


def test_an_interval_holds_its_value_and_stays_in_range():
    rng = Random(1)
    for _ in range(300):
        sizes = {name: rng.randint(1, 7) for name in "abcd"[: rng.randint(1, 4)]}
        data = observed(**{n: rng.choices([0, 0.5, 1, 1, 1], k=k) for n, k in sizes.items()})
        for found in estimate(data), proportion(data):
            assert 0 <= found.ends[0] <= found.value <= found.ends[1] <= 1


def test_a_share_gets_wilsons_interval():
    expected = stats.binomtest(0, 12).proportion_ci(method="wilson")
    assert proportion(observed(a=[0] * 6, b=[0] * 6)).ends == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(("domains", "tasks", "repeats"), [(6, 6, 1), (30, 1, 1), (4, 6, 3)])
def test_intervals_cover_the_truth_95_times_in_100(domains, tasks, repeats):
    rng = Random(0)
    found = [estimate(study(rng, domains, tasks, repeats)) for _ in range(1000)]
    assert 0.93 <= np.mean([each.low <= TRUTH <= each.high for each in found]) <= 0.97


def test_equal_editors_differ_5_times_in_100_and_unequal_ones_nearly_always():
    rng, equal, unequal = Random(0), [], []
    for _ in range(600):
        pairs = zip(study(rng, 2, 6), study(rng, 2, 6), strict=True)
        differences = [one._replace(value=other.value - one.value) for one, other in pairs]
        equal.append(permutation_p(differences))
        unequal.append(permutation_p(d._replace(value=d.value + 0.15) for d in differences))
    assert 0.03 <= np.mean(np.array(equal) <= 0.05) <= 0.07
    assert np.mean(np.array(unequal) <= 0.05) > 0.9


@pytest.mark.parametrize(("count", "tolerance"), [(9, 1e-12), (15, 0.02)])
def test_the_p_value_is_scipys(count, tolerance):
    values = np.random.default_rng(3).normal(0.02, 0.1, count)
    expected = stats.permutation_test(
        (values,), np.mean, permutation_type="samples", n_resamples=np.inf
    )
    assert permutation_p(observed(a=values)) == pytest.approx(expected.pvalue, abs=tolerance)
