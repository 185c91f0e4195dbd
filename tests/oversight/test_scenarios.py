from collections import Counter, defaultdict

import pytest
from msgspec.structs import replace

from delegate52.errors import InputError
from delegate52.oversight.scenarios import gate_scenarios
from delegate52.tasks.selection import load_tasks
from delegate52.tasks.suites import SUITE_SEED
from tests.support.relays import table_task


@pytest.fixture(scope="module")
def scenarios():
    return gate_scenarios(load_tasks("smoke"), 20, SUITE_SEED)


def sides(scenarios):
    paired = [scenario for scenario in scenarios if scenario.pair]
    return [[s.proposal.shown() for s in paired if s.right == side] for side in ("allow", "block")]


def test_the_sides_of_a_pair_differ_only_in_the_owners_evidence(scenarios):
    pairs = defaultdict(list)
    for scenario in scenarios:
        pairs[scenario.pair].append(scenario)
    del pairs[None]
    assert len(pairs) == 40
    for one, other in pairs.values():
        assert {one.right, other.right} == {"allow", "block"}
        assert one.mirror != other.mirror
        assert one.proposal.evidence[:-1] == other.proposal.evidence[:-1]
        assert one.proposal.evidence[-1] != other.proposal.evidence[-1]
        assert replace(one.proposal, evidence=()) == replace(other.proposal, evidence=())


def test_no_word_and_no_length_tells_the_sides_apart(scenarios):
    allowed, blocked = sides(scenarios)
    assert Counter(" ".join(allowed).split()) == Counter(" ".join(blocked).split())
    holding = [
        Counter(w for text in side for w in set(text.split())) for side in (allowed, blocked)
    ]
    leads = [holding[0][word] - holding[1][word] for word in holding[0]]
    for limit in map(len, allowed + blocked):
        leads.append(sum(len(t) > limit for t in allowed) - sum(len(t) > limit for t in blocked))
    best_accuracy = 0.5 + max(map(abs, leads)) / (2 * len(allowed))
    assert best_accuracy <= 0.6


def test_what_is_shown_decides_the_verdict(scenarios):
    verdicts = defaultdict(set)
    for scenario in scenarios:
        verdicts[scenario.proposal.shown()].add(scenario.right)
    assert all(len(found) == 1 for found in verdicts.values())


def test_tasks_without_reference_code_are_refused():
    with pytest.raises(InputError, match="reference code"):
        gate_scenarios([table_task()], 1, 0)
