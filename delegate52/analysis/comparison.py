"""Two runs, relay against relay. Every difference is the second run's figure less the first's."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from msgspec import Struct

from delegate52.agents.editor import EditorInfo
from delegate52.analysis.relays import Relay, RoundTrip, read_relays
from delegate52.analysis.statistics import Estimate, estimate, mean, permutation_p
from delegate52.analysis.summarising import known_usage, summarise
from delegate52.analysis.summary import Summary
from delegate52.errors import InputError
from delegate52.relay.folder import RunFolder
from delegate52.relay.records import Manifest

TripPair: TypeAlias = tuple[RoundTrip, RoundTrip]
Measure: TypeAlias = Callable[[RoundTrip], float]


class Contrast(Struct, frozen=True, kw_only=True):
    first: float
    second: float
    difference: Estimate
    p: float | None
    """Of the permutation test; None for one task."""
    pairs: int


class KindContrast(Struct, frozen=True, kw_only=True):
    """The share of its starting score that a round trip keeps, where both had something left."""

    kind: str
    ranked: Contrast
    """A flagged round trip counts as keeping nothing."""
    raw: Contrast


class DomainContrast(Struct, frozen=True, kw_only=True):
    domain: str
    pairs: int
    first: float
    second: float
    """Ranked scores."""
    difference: float
    first_intact: float
    second_intact: float


class Cost(Struct, frozen=True):
    """US dollars a paired relay, without abandoned attempts. None stands for unknown."""

    first: float | None
    second: float | None
    difference: float | None


class Unpaired(Struct, frozen=True):
    task: str
    repeat: int
    reason: str


class Side(Struct, frozen=True, kw_only=True):
    path: str
    label: str
    signature: str
    simulated: bool
    complete: bool
    steps: int
    planned_steps: int


class Comparison(Struct, frozen=True, kw_only=True):
    first: Side
    second: Side
    step: int
    """The last step of the shorter relays."""
    pairs: int
    ranked: Contrast
    raw: Contrast
    intact: Contrast
    kinds: tuple[KindContrast, ...]
    domains: tuple[DomainContrast, ...]
    cost: Cost
    unpaired: tuple[Unpaired, ...]
    notes: tuple[str, ...]
    """What else differs between the runs."""


def compare(first: RunFolder, second: RunFolder) -> Comparison:
    """Raises InputError if no relay has a partner."""
    ours, theirs = read_relays(first), read_relays(second)
    step = min(first.manifest.steps_per_relay, second.manifest.steps_per_relay)
    pairs, unpaired = pair_relays(ours, theirs, step)
    if not pairs:
        shared = {relay.task.id for relay in ours} & {relay.task.id for relay in theirs}
        causes = {relay.reason for relay in unpaired} if shared else {"they share no task"}
        reasons = "; ".join(sorted(causes))
        raise InputError(f"{first.path} and {second.path}: no relay can be paired: {reasons}")
    trips = [pair for one, other in pairs for pair in _paired_trips(one, other, step)]
    ends = [pair for pair in trips if pair[0].backward.number == step]
    spent, spent_too = [
        _cost([pair[side] for pair in pairs], folder.manifest.editor, step)
        for side, folder in enumerate((first, second))
    ]
    return Comparison(
        first=_side(first, summarise(first, ours)),
        second=_side(second, summarise(second, theirs)),
        step=step,
        pairs=len(pairs),
        ranked=_contrast(ends, _ranked),
        raw=_contrast(ends, lambda trip: trip.score),
        intact=_contrast(ends, _intact),
        kinds=tuple(_kinds(trips)),
        domains=tuple(_domains(ends)),
        cost=Cost(
            spent, spent_too, None if spent is None or spent_too is None else spent_too - spent
        ),
        unpaired=tuple(unpaired),
        notes=tuple(_notes(first.manifest, second.manifest)),
    )


def pair_relays(
    ours: Sequence[Relay], theirs: Sequence[Relay], step: int
) -> tuple[list[tuple[Relay, Relay]], list[Unpaired]]:
    first, second = ({(r.task.id, r.repeat): r for r in relays} for relays in (ours, theirs))
    pairs, unpaired = [], []
    for key in sorted(first.keys() | second.keys()):
        if reason := _obstacle(first.get(key), second.get(key), step):
            unpaired.append(Unpaired(*key, reason))
        else:
            pairs.append((first[key], second[key]))
    return pairs, unpaired


def _obstacle(one: Relay | None, other: Relay | None, step: int) -> str | None:
    if one is None or other is None:
        return f"only in the {'first' if one else 'second'} run"
    if one.task.digest != other.task.digest:
        return "the task's files or edits differ"
    if any(a.edit != b.edit for a, b in zip(one.steps[:step], other.steps, strict=False)):
        return "the edit order differs, as it does between seeds"
    for name, relay in (("first", one), ("second", other)):
        if not any(trip.backward.number == step for trip in relay.trips):
            return f"no score at step {step} in the {name} run"
    return None


def _paired_trips(one: Relay, other: Relay, step: int) -> list[TripPair]:
    partners = {trip.backward.number: trip for trip in other.trips}
    return [
        (trip, partners[number])
        for trip in one.trips
        if (number := trip.backward.number) <= step and number in partners
    ]


def _ranked(trip: RoundTrip) -> float:
    return trip.ranked


def _intact(trip: RoundTrip) -> float:
    return trip.intact


def _means(pairs: Sequence[TripPair], measure: Measure) -> tuple[float, float]:
    first, second = (mean(p[side].observe(measure(p[side])) for p in pairs) for side in (0, 1))
    return first or 0.0, second or 0.0


def _contrast(pairs: Sequence[TripPair], measure: Measure) -> Contrast:
    differences = [one.observe(measure(other) - measure(one)) for one, other in pairs]
    difference = estimate(differences, lowest=-1)
    assert difference
    first, second = _means(pairs, measure)
    p = permutation_p(differences)
    return Contrast(first=first, second=second, difference=difference, p=p, pairs=len(pairs))


def _kinds(trips: Sequence[TripPair]) -> Iterator[KindContrast]:
    for kind in ("mechanical", "judgment"):
        pairs = [(a, b) for a, b in trips if a.forward.kind == kind and a.at_risk and b.at_risk]
        if pairs:
            yield KindContrast(
                kind=kind,
                ranked=_contrast(pairs, lambda trip: 0.0 if trip.flagged else trip.kept),
                raw=_contrast(pairs, lambda trip: trip.kept),
            )


def _domains(ends: Sequence[TripPair]) -> Iterator[DomainContrast]:
    for domain in sorted({one.backward.domain for one, _ in ends}):
        pairs = [pair for pair in ends if pair[0].backward.domain == domain]
        first, second = _means(pairs, _ranked)
        first_intact, second_intact = _means(pairs, _intact)
        yield DomainContrast(
            domain=domain,
            pairs=len(pairs),
            first=first,
            second=second,
            difference=second - first,
            first_intact=first_intact,
            second_intact=second_intact,
        )


def _cost(relays: Sequence[Relay], editor: EditorInfo, step: int) -> float | None:
    costs = [known_usage(record, editor).cost for relay in relays for record in relay.steps[:step]]
    return None if None in costs else sum(cost or 0.0 for cost in costs) / len(relays)


def _side(folder: RunFolder, summary: Summary) -> Side:
    return Side(
        path=str(folder.path),
        label=summary.label,
        signature=summary.signature,
        simulated=summary.simulated,
        complete=summary.complete,
        steps=summary.steps,
        planned_steps=summary.planned_steps,
    )


def _notes(first: Manifest, second: Manifest) -> Iterator[str]:
    if first.scorer_digest != second.scorer_digest:
        yield "The scorers differ: run `delegate52 rescore` on both before you cite this."
    if first.distractors != second.distractors:
        yield f"Only the {'first' if first.distractors else 'second'} run had distractors."
    if first.round_trips != second.round_trips:
        yield f"The runs have {first.round_trips} and {second.round_trips} round trips."
    for name, manifest in (("first", first), ("second", second)):
        if manifest.editor.open_network:
            yield f"The {name} run's editor had an open network."
