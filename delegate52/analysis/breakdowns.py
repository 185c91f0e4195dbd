"""Where the loss comes from: round trips grouped by what was asked and how it was done."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, median

from delegate52.analysis.relays import Relay, RoundTrip
from delegate52.analysis.statistics import estimate, mean
from delegate52.analysis.summary import Critical, Directions, Group, Survival
from delegate52.metrics.result import Loss

_SIZES = {
    "under 3k tokens": 3_000,
    "3k to 4k tokens": 4_000,
    "4k to 5k tokens": 5_000,
    "5k to 10k tokens": 10_000,
    "10k tokens or more": float("inf"),
}


def breakdowns(relays: Sequence[Relay], *, distractors: bool) -> dict[str, tuple[Group, ...]]:
    sorts: dict[str, dict[str, list[RoundTrip]]] = defaultdict(lambda: defaultdict(list))
    for relay in relays:
        size = next(name for name, limit in _SIZES.items() if relay.task.tokens < limit)
        for trip in relay.trips:
            if trip.at_risk:
                sorts["kind"][trip.forward.kind].append(trip)
                sorts["family"][trip.forward.family].append(trip)
                sorts["size"][size].append(trip)
                sorts["distractors"][_contact(trip) if distractors else "left out"].append(trip)
                sorts["means"][_means(trip)].append(trip)
    return {
        sort: tuple(
            group
            for name in (_SIZES if sort == "size" else sorted(trips))
            if (group := _group(name, trips[name]))
        )
        for sort, trips in sorts.items()
    }


def _group(name: str, trips: Sequence[RoundTrip]) -> Group | None:
    kept = estimate(trip.observe(trip.kept) for trip in trips)
    if kept is None:
        return None
    return Group(
        name=name,
        round_trips=len(trips),
        kept=kept,
        harmless=fmean(trip.harmless for trip in trips),
        critical=fmean(trip.critical for trip in trips),
        flagged=fmean(trip.flagged for trip in trips),
    )


def _contact(trip: RoundTrip) -> str:
    steps = trip.forward, trip.backward
    if any(step.distractors_altered for step in steps):
        return "altered"
    if any(step.distractors_read for step in steps):
        return "opened"
    if any(step.distractors_read is None for step in steps):
        return "present, reading not seen"
    return "not opened"


def _means(trip: RoundTrip) -> str:
    used = {trip.forward.means, trip.backward.means} - {"none"}
    if "unknown" in used:
        return "unknown"
    return "mixed" if len(used) > 1 else next(iter(used), "none")


def critical(relays: Sequence[Relay]) -> Critical:
    trips = [trip for relay in relays for trip in relay.trips]
    falls = [trip.fall for trip in trips if trip.critical]
    total = sum(trip.fall for trip in trips if trip.fall > 0)
    return Critical(
        round_trips=len(falls),
        relays=sum(any(trip.critical for trip in relay.trips) for relay in relays),
        share_of_loss=sum(falls) / total if total else None,
    )


def directions(trips: Sequence[RoundTrip]) -> Directions | None:
    split = [
        (trip, trip.forward.verdict.score)
        for trip in trips
        if trip.at_risk
        and (trip.forward.verdict.method, trip.backward.verdict.method) == ("inverse", "exact")
    ]
    forward = estimate((trip.observe(trip.start.score - mid) for trip, mid in split), lowest=-1)
    backward = estimate((trip.observe(mid - trip.score) for trip, mid in split), lowest=-1)
    if forward is None or backward is None:
        return None
    return Directions(round_trips=len(split), forward=forward, backward=backward)


def survival(finished: Sequence[Relay]) -> Survival | None:
    if not finished:
        return None
    steps = [relay.survived for relay in finished]
    never = sum(relay.survived == len(relay.steps) for relay in finished)
    return Survival(median=float(median(steps)), mean=fmean(steps), never_damaged=never)


def loss_split(trips: Sequence[RoundTrip]) -> Loss | None:
    """Weighted as the score is, so that the parts sum to what it lacks."""
    known = [(trip, loss) for trip in trips if (loss := trip.backward.verdict.loss) is not None]
    if not known:
        return None
    parts = {
        kind: mean(trip.observe(getattr(loss, kind)) for trip, loss in known) or 0.0
        for kind in Loss.__struct_fields__
    }
    return Loss(**parts)
