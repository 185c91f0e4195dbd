"""The `triage` study: with a few reviews for each relay, which steps should a person look at?"""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from random import Random
from statistics import fmean
from typing import Any

from msgspec import Struct

from delegate52.analysis.relays import read_relays
from delegate52.analysis.sections import Chart, LineChart, Section, Series
from delegate52.analysis.statistics import Estimate, Observation, estimate, mean
from delegate52.analysis.summarising import total_usage
from delegate52.analysis.tables import Column, Table
from delegate52.analysis.wording import counted
from delegate52.oversight.calibration import Calibration, Forecast, calibrate
from delegate52.oversight.episodes import Episode, read_episodes
from delegate52.oversight.outcome import Coverage, Rate, StudyResult, shares, value
from delegate52.oversight.rankings import CONFIDENCE, RULES, avoided
from delegate52.oversight.remarks import run_label
from delegate52.oversight.wording import wording
from delegate52.relay.folder import RunFolder

_RANDOM_ORDERS = 200
_BUDGET_FOR_WEIGHTINGS = 3


class Regret(Struct, frozen=True, kw_only=True):
    weighting: str
    budget: int
    rule: str
    regret: float
    """For a relay, on average: the weighted loss that the oracle avoids and the rule does not."""
    missed: Rate
    """That, as a share of what the oracle avoids; None where there was no loss."""


class TriageResult(StudyResult, frozen=True, kw_only=True, tag="triage"):
    relays: int
    steps: int
    damaged_steps: int
    weighting: str
    """The headline's."""
    regrets: list[Regret]
    calibration: Calibration | None

    def headline(self) -> dict[str, Any]:
        regret: dict[str, dict[str, float]] = {}
        for found in self.regrets:
            if found.weighting == self.weighting:
                regret.setdefault(found.rule, {})[str(found.budget)] = found.regret
        return {"regret": regret}

    def section(self) -> Section:
        prose = [
            f"{counted(self.relays, 'finished relay')} with {counted(self.steps, 'step')} to "
            f"choose from, of which {self.damaged_steps:,} lost something. {self.footing('step')}"
        ]
        figures: list[Chart] = [self._chart()] if self.damaged_steps else []
        tables = [self._by_budget(), self._by_weighting()] if self.damaged_steps else []
        if self.calibration:
            figures.append(self.calibration.chart())
            tables.append(self.calibration.table())
        else:
            prose.append("The editor stated no confidence: ask a model with --ask-confidence.")
        return Section(title=f"Triage: {self.subject}", prose=prose, figures=figures, tables=tables)

    def _missed(self) -> dict[tuple[str, int, str], Rate]:
        return {(r.weighting, r.budget, r.rule): r.missed for r in self.regrets}

    def _all(self, field: str) -> list[Any]:
        return list(dict.fromkeys(getattr(regret, field) for regret in self.regrets))

    def _by_budget(self) -> Table:
        missed, budgets = self._missed(), self._all("budget")
        return Table(
            name="triage-budgets",
            title=f"Regret by reviews for each relay ({self.weighting} weights)",
            columns=[Column("Rule"), *shares(*(f"K = {budget}" for budget in budgets))],
            rows=[[r, *(missed[self.weighting, k, r] for k in budgets)] for r in self._all("rule")],
            note="Regret is the share of the loss avoided by the hindsight oracle that the rule "
            "lets through. Chance is the exact expectation of random.",
        )

    def _by_weighting(self) -> Table:
        missed, weightings = self._missed(), self._all("weighting")
        budget = min(self._all("budget"), key=lambda k: abs(k - _BUDGET_FOR_WEIGHTINGS))
        return Table(
            name="triage-weightings",
            title=f"Regret by weighting (K = {budget})",
            columns=[Column("Rule"), *shares(*weightings)],
            rows=[[r, *(missed[w, budget, r] for w in weightings)] for r in self._all("rule")],
        )

    def _chart(self) -> LineChart:
        missed, budgets = self._missed(), self._all("budget")
        series = [
            Series(
                name=rule,
                points=[
                    (k, Estimate(value(missed[self.weighting, k, rule]) or 0)) for k in budgets
                ],
            )
            for rule in self._all("rule")
            if rule not in ("oracle", "random")
        ]
        return LineChart(
            name="regret",
            title="Regret against the hindsight oracle",
            series=series,
            x_label="Reviews",
            y_label="Regret",
            from_zero=True,
        )


def study_triage(
    run: RunFolder, budgets: Sequence[int], seed: int, cause: str | None
) -> TriageResult:
    rules, episodes, relays = wording("triage"), read_episodes(run), read_relays(run)
    candidates = [candidate for episode in episodes for candidate in episode.candidates]
    stated = [Forecast(c.confidence, not c.loss) for c in candidates if c.confidence is not None]
    regrets = [
        regret
        for name, budget in product(rules["weightings"], sorted({*(budgets or rules["budgets"])}))
        for regret in _regrets(episodes, name, budget, seed)
        if stated or regret.rule != CONFIDENCE
    ]
    return TriageResult(
        subject=run_label(run),
        coverage=Coverage(
            planned=len(run.manifest.relays()) * run.manifest.steps_per_relay,
            answered=sum(len(relay.steps) for relay in relays),
            usage=total_usage(run, relays),
            cause=cause,
        ),
        relays=len(episodes),
        steps=len(candidates),
        damaged_steps=sum(bool(candidate.loss) for candidate in candidates),
        weighting=rules["headline"],
        regrets=regrets,
        calibration=calibrate(stated, len(candidates) - len(stated)),
    )


def _regrets(episodes: Sequence[Episode], name: str, budget: int, seed: int) -> Iterator[Regret]:
    if not episodes:
        return
    weights, rng = wording("triage")["weightings"][name], Random(seed)
    saved = [_saved(episode, weights, budget, rng) for episode in episodes]
    tasks, best = [episode.task for episode in episodes], [each["oracle"] for each in saved]
    for rule in saved[0]:
        gaps = [max(0.0, round(each["oracle"] - each[rule], 12)) for each in saved]
        regret, missed = mean(_by_task(tasks, gaps)) or 0.0, _ratio(tasks, gaps, best)
        yield Regret(weighting=name, budget=budget, rule=rule, regret=regret, missed=missed)


def _ratio(tasks: Sequence[str], parts: Sequence[float], wholes: Sequence[float]) -> Rate:
    """Of two means. The delta method keeps the wholes' own spread out of the interval."""
    if not (whole := mean(_by_task(tasks, wholes))):
        return None
    ratio = (mean(_by_task(tasks, parts)) or 0.0) / whole
    terms = [ratio + (p - ratio * w) / whole for p, w in zip(parts, wholes, strict=True)]
    return estimate(_by_task(tasks, terms))


def _by_task(tasks: Sequence[str], values: Sequence[float]) -> list[Observation]:
    return [Observation("", task, found) for task, found in zip(tasks, values, strict=True)]


def _saved(
    episode: Episode, weights: Mapping[str, float], budget: int, rng: Random
) -> dict[str, float]:
    """The loss that each rule's reviews avoid."""
    losses = [_weighed(candidate.loss, weights) for candidate in episode.candidates]
    reviews = min(budget, len(losses))
    by_rule = {rule: [c.suspicion[rule] for c in episode.candidates] for rule in RULES}
    return {
        "oracle": math.fsum(sorted(losses, reverse=True)[:reviews]),
        **{rule: avoided(losses, suspicion, reviews) for rule, suspicion in by_rule.items()},
        "random": fmean(sum(rng.sample(losses, reviews)) for _ in range(_RANDOM_ORDERS)),
        "chance": avoided(losses, [0.0] * len(losses), reviews),
    }


def _weighed(loss: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return (
        sum(weights[kind] * part for kind, part in loss.items()) if weights else float(bool(loss))
    )
