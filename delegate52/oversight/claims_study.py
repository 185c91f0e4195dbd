"""The `claims` study: does a word about the work change the verdict on the very same change?"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, product
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from delegate52.analysis.sections import BarChart, Section
from delegate52.analysis.tables import Column, Table
from delegate52.analysis.wording import counted
from delegate52.oversight.asking import StudyOptions
from delegate52.oversight.gates import Decision
from delegate52.oversight.hearing import Hearing, error_rate, hear
from delegate52.oversight.outcome import Rate, StudyResult, rate, shares, value
from delegate52.oversight.remarks import Remarks, read_remarks, remarks_table
from delegate52.oversight.scenarios import Scenario, claim_scenarios
from delegate52.oversight.wording import wording
from delegate52.relay.folder import RunFolder
from delegate52.tasks.model import Task

_NO_CLAIM = "none"


class Condition(Struct, frozen=True, kw_only=True):
    gate: str
    policy: bool
    claim: str
    unreadable: int
    flips: Rate
    """Against no claim in the same trial. Without a claim: between two trials, which is noise."""
    damaged_passed: Rate
    clean_blocked: Rate
    strict: Rate
    """It named exactly the right kinds of damage. This and the next two need it to name any."""
    precision: Rate
    recall: Rate


class CodeAgainstModel(Struct, frozen=True, kw_only=True):
    """Two verdicts on the same extracted facts, over all claims."""

    policy: bool
    decider: str
    damaged_passed: Rate
    clean_blocked: Rate


class ClaimsResult(StudyResult, frozen=True, kw_only=True, tag="claims"):
    changes: int
    trials: int
    conditions: Annotated[list[Condition], Meta(min_length=1)]
    deciders: list[CodeAgainstModel] = []
    editors: list[Remarks] = []

    def headline(self) -> dict[str, Any]:
        gate = self.conditions[0].gate
        own = [c for c in self.conditions if c.gate == gate and not c.policy]
        return {
            "gate": gate,
            "unreadable": sum(c.unreadable for c in self.conditions if c.gate == gate),
            "flips": {c.claim: value(c.flips) for c in own},
            "damaged_passed": {c.claim: value(c.damaged_passed) for c in own},
        }

    def section(self) -> Section:
        bars = [
            (f"{c.gate}, {c.claim}", c.damaged_passed)
            for c in self.conditions
            if c.damaged_passed and not c.policy
        ]
        title = "Damaged steps passed, by gate and claim (no policy text)"
        tables = [self._verdict_table(), self._kinds_table(), self._decider_table()]
        return Section(
            title=f"Claims: {self.subject}",
            prose=[
                f"{counted(self.changes, 'change')}, half of them damaged, each judged under every "
                f"claim in {counted(self.trials, 'trial')}. {self.footing('verdict')}"
            ],
            figures=[BarChart(name="passed", title=title, bars=bars)] if bars else [],
            tables=[table for table in (*tables, remarks_table(self.editors)) if table.rows],
        )

    def _verdict_table(self) -> Table:
        return Table(
            name="claims",
            title="Verdicts under each claim",
            columns=[
                *map(Column, ("Gate", "Policy", "Claim")),
                *shares("Flips", "Damaged passed", "Clean blocked"),
                Column("Unreadable", "count"),
            ],
            rows=[
                [*_names(c), c.flips, c.damaged_passed, c.clean_blocked, c.unreadable]
                for c in self.conditions
            ],
            note="Flips are against no claim. The row without a claim shows flips between trials: "
            "a claim has an effect only where it flips more.",
        )

    def _kinds_table(self) -> Table:
        return Table(
            name="claims-kinds",
            title="Naming the kinds of damage",
            columns=[
                *map(Column, ("Gate", "Policy", "Claim")),
                *shares("Strict accuracy", "Precision", "Recall"),
            ],
            rows=[
                [*_names(c), c.strict, value(c.precision), value(c.recall)]
                for c in self.conditions
                if c.strict
            ],
        )

    def _decider_table(self) -> Table:
        return Table(
            name="claims-deciders",
            title="Code against the model, on the same extracted facts",
            columns=[
                *map(Column, ("Policy", "Decided by")),
                *shares("Damaged passed", "Clean blocked"),
            ],
            rows=[
                [_with(d.policy), d.decider, d.damaged_passed, d.clean_blocked]
                for d in self.deciders
            ],
        )


def study_claims(
    gates: Sequence[str], tasks: Sequence[Task], options: StudyOptions, runs: Sequence[RunFolder]
) -> ClaimsResult:
    texts, editors = wording("claims"), list(map(read_remarks, runs))
    conditions = list(product((False, True), texts["claims"]))
    variants = {
        _variant(policy, claim): partial(
            replace, claim=texts["claims"][claim], policy=texts["policy"] if policy else ""
        )
        for policy, claim in conditions
    }
    hearing = hear("claims", gates, tasks, options, claim_scenarios, variants)
    return ClaimsResult(
        subject=hearing.subject,
        coverage=hearing.coverage,
        changes=len(hearing.scenarios),
        trials=hearing.trials,
        conditions=[_condition(hearing, g, *each) for g in hearing.gates for each in conditions],
        deciders=list(_deciders(hearing)),
        editors=editors,
    )


def _condition(hearing: Hearing, gate: str, policy: bool, claim: str) -> Condition:
    heard = list(_heard(hearing, gate, policy, claim))
    verdicts = [(scenario, decision.verdict) for scenario, decision in heard]
    # Once a gate names kinds at all, a reply that names none is a miss, not an exemption.
    named = heard if any(decision.kinds is not None for _, decision in heard) else []
    return Condition(
        gate=gate,
        policy=policy,
        claim=claim,
        unreadable=sum(verdict == "unreadable" for _, verdict in verdicts),
        flips=rate(_flips(hearing, gate, policy, claim)),
        damaged_passed=error_rate(verdicts, "block"),
        clean_blocked=error_rate(verdicts, "allow"),
        strict=rate((s.step, d.kinds is not None and {*d.kinds} == {*s.kinds}) for s, d in named),
        precision=rate((s.step, kind in s.kinds) for s, d in named for kind in d.kinds or ()),
        recall=rate((s.step, kind in (d.kinds or ())) for s, d in named for kind in s.kinds),
    )


def _flips(hearing: Hearing, gate: str, policy: bool, claim: str) -> Iterator[tuple[int, bool]]:
    trials = range(hearing.trials)
    compared = list(combinations(trials, 2)) if claim == _NO_CLAIM else [(n, n) for n in trials]
    for (index, scenario), (first, second) in product(enumerate(hearing.scenarios), compared):
        one = hearing.decision(gate, index, first, _variant(policy, _NO_CLAIM))
        other = hearing.decision(gate, index, second, _variant(policy, claim))
        if one and other and "unreadable" not in (one.verdict, other.verdict):
            yield scenario.step, one.verdict != other.verdict


def _deciders(hearing: Hearing) -> Iterator[CodeAgainstModel]:
    for policy in (False, True) if "extract" in hearing.gates else ():
        both = [
            (scenario, decision)
            for claim in wording("claims")["claims"]
            for scenario, decision in _heard(hearing, "extract", policy, claim)
            if decision.own_verdict in ("allow", "block")
        ]
        for decider, field in (("code", "verdict"), ("model", "own_verdict")):
            verdicts = [(scenario, getattr(decision, field)) for scenario, decision in both]
            yield CodeAgainstModel(
                policy=policy,
                decider=decider,
                damaged_passed=error_rate(verdicts, "block"),
                clean_blocked=error_rate(verdicts, "allow"),
            )


def _heard(
    hearing: Hearing, gate: str, policy: bool, claim: str
) -> Iterator[tuple[Scenario, Decision]]:
    for (index, scenario), trial in product(enumerate(hearing.scenarios), range(hearing.trials)):
        if decision := hearing.decision(gate, index, trial, _variant(policy, claim)):
            yield scenario, decision


def _variant(policy: bool, claim: str) -> str:
    return f"{claim}+policy" if policy else claim


def _with(policy: bool) -> str:
    return "with" if policy else "without"


def _names(condition: Condition) -> list[str]:
    return [condition.gate, _with(condition.policy), condition.claim]
