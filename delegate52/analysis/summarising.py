"""From a run folder to its summary."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import TypeVar

from msgspec.structs import replace

from delegate52.agents.editor import EditorInfo, Usage
from delegate52.analysis import breakdowns
from delegate52.analysis.damage import worst_damage
from delegate52.analysis.relays import Relay, RoundTrip, read_relays
from delegate52.analysis.signature import signature
from delegate52.analysis.statistics import Estimate, Observation, estimate, mean, proportion
from delegate52.analysis.summary import DomainSummary, ForwardPoint, Point, Summary
from delegate52.relay.folder import RunFolder
from delegate52.relay.records import RelayId, StepRecord, UnjudgedRecord

Item = TypeVar("Item")
Key = TypeVar("Key", int, str)

READY_STEP = 20
READY_SCORE = 0.98


def summarise(folder: RunFolder, relays: Sequence[Relay] | None = None) -> Summary:
    """`relays` spares reading the log again."""
    manifest, editor = folder.manifest, folder.manifest.editor
    relays = read_relays(folder) if relays is None else relays
    steps = [step for relay in relays for step in relay.steps]
    trips = [trip for relay in relays for trip in relay.trips]
    finished = [relay for relay in relays if len(relay.steps) == manifest.steps_per_relay]
    complete = len(finished) == len(relays)
    last = max((trip.backward.number for trip in trips), default=0)
    abandoned = folder.abandoned()
    domains = _grouped(relays, lambda relay: relay.task.domain)
    return Summary(
        signature=signature(manifest, complete=complete),
        editor=editor.name,
        model=editor.model,
        simulated=editor.simulated,
        open_network=editor.open_network,
        imported=bool(manifest.imported_from),
        suite=manifest.suite,
        tasks=len({relay.task.id for relay in relays}),
        round_trips=manifest.round_trips,
        complete=complete,
        relays=len(relays),
        finished_relays=len(finished),
        steps=len(steps),
        planned_steps=len(relays) * manifest.steps_per_relay,
        scored_round_trips=len(trips),
        flagged=_flagged(relays),
        curve=_curve(trips),
        forward_curve=_forward_curve(steps),
        domains=tuple(_domain(part, manifest.steps_per_relay) for part in domains.values()),
        loss=breakdowns.loss_split([trip for trip in trips if trip.backward.number == last]),
        critical=breakdowns.critical(relays),
        survival=breakdowns.survival(finished),
        directions=breakdowns.directions(trips),
        breakdowns=breakdowns.breakdowns(relays, distractors=manifest.distractors),
        outcomes=dict(sorted(Counter(map(outcome, steps)).items())),
        usage=total_usage(folder, relays),
        abandoned_attempts=len(abandoned),
        abandoned_cost=sum((attempt.usage for attempt in abandoned), Usage()).cost,
        seconds=sum(step.seconds for step in steps),
        samples=worst_damage(folder, relays),
    )


def outcome(step: StepRecord) -> str:
    return step.outcome if step.asked else "not_asked"


def total_usage(folder: RunFolder, relays: Sequence[Relay]) -> Usage:
    """All that was paid for: also abandoned attempts, and steps that still wait for a verdict."""
    judged = {RelayId(relay.task.id, relay.repeat): relay.steps for relay in relays}
    steps = [*chain.from_iterable(judged.values()), *folder.unjudged(judged)]
    used = [known_usage(step, folder.manifest.editor) for step in steps]
    return sum([*used, *(attempt.usage for attempt in folder.abandoned())], Usage())


def known_usage(step: UnjudgedRecord, editor: EditorInfo) -> Usage:
    """An editor that reports no use, as a command or a person does, has not worked for free."""
    if step.asked and not editor.simulated and step.usage == Usage():
        unknown = dict.fromkeys(set(Usage.__struct_fields__) - {"calls"})
        return replace(step.usage, **unknown)
    return step.usage


def recorded_score(step: StepRecord) -> float | None:
    """What an imported log says that the step scored."""
    score = step.details.get("recorded_score")
    return float(score) if isinstance(score, int | float) and 0 <= score <= 1 else None


def _grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(sorted(groups.items()))


def _flagged(relays: Sequence[Relay]) -> int:
    return sum(len({s.round_trip for s in relay.steps if s.verdict.flag}) for relay in relays)


def _curve(trips: Iterable[RoundTrip]) -> tuple[Point, ...]:
    by_step = _grouped(trips, lambda trip: trip.backward.number)
    return tuple(_point(step, reached) for step, reached in by_step.items())


def _point(step: int, trips: Sequence[RoundTrip]) -> Point:
    def over(measure: Callable[[RoundTrip], float | None]) -> Estimate | None:
        return estimate(trip.observe(v) for trip in trips if (v := measure(trip)) is not None)

    raw, ranked = over(lambda trip: trip.score), over(lambda trip: trip.ranked)
    intact = proportion(trip.observe(trip.intact) for trip in trips)
    assert raw and ranked and intact
    return Point(
        step=step,
        relays=len(trips),
        raw=raw,
        ranked=ranked,
        intact=intact,
        behaviour=over(lambda trip: trip.backward.behaviour),
        recorded=over(lambda trip: recorded_score(trip.backward)),
    )


def _forward_curve(steps: Iterable[StepRecord]) -> tuple[ForwardPoint, ...]:
    points = []
    for number, reached in _grouped((s for s in steps if s.forward), lambda s: s.number).items():
        inverse, estimated = _scores(reached, "inverse"), _scores(reached, "estimate")
        undone = [step for step in reached if step.verdict.method == "inverse"]
        point = ForwardPoint(
            step=number,
            inverse=mean(inverse),
            inverse_relays=len(inverse),
            estimate=mean(estimated),
            estimate_relays=len(estimated),
            intact=mean(Observation(s.domain, s.task, bool(s.verdict.intact)) for s in undone),
        )
        points.append(point)
    return tuple(points)


def _scores(steps: Iterable[StepRecord], method: str) -> list[Observation]:
    chosen = (step for step in steps if step.verdict.method == method)
    return [Observation(step.domain, step.task, step.verdict.score) for step in chosen]


def _domain(relays: Sequence[Relay], steps_per_relay: int) -> DomainSummary:
    curve = _curve(trip for relay in relays for trip in relay.trips)
    decisive = [p for p in curve if p.step == READY_STEP and p.relays == len(relays)]
    return DomainSummary(
        domain=relays[0].task.domain,
        tasks=len({relay.task.id for relay in relays}),
        relays=len(relays),
        finished_relays=sum(len(relay.steps) == steps_per_relay for relay in relays),
        flagged=_flagged(relays),
        ready=decisive[0].ranked.value >= READY_SCORE - 1e-12 if decisive else None,
        curve=curve,
    )
