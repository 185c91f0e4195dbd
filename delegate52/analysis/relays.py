"""A relay's steps, read as round trips: what each began with, lost and was flagged for."""

from collections.abc import Sequence

from msgspec import Struct

from delegate52.analysis.statistics import Observation
from delegate52.relay.folder import RunFolder
from delegate52.relay.records import StepRecord, TaskEntry, Verdict

CRITICAL_FALL = 0.10
_ROUNDING = 1e-9
UNTOUCHED = Verdict(method="exact", score=1.0, intact=True)


class RoundTrip(Struct, frozen=True):
    start: Verdict
    """Of the round trip before."""
    forward: StepRecord
    backward: StepRecord
    ranked: float

    @property
    def score(self) -> float:
        return self.backward.verdict.score

    @property
    def flagged(self) -> bool:
        return bool(self.forward.verdict.flag or self.backward.verdict.flag)

    @property
    def fall(self) -> float:
        """Negative where damage was mended."""
        return self.start.score - self.score

    @property
    def critical(self) -> bool:
        return self.fall >= CRITICAL_FALL - _ROUNDING

    @property
    def at_risk(self) -> bool:
        """A relay with nothing left cannot lose more, and must not look careful for it."""
        return self.start.score > 0

    @property
    def kept(self) -> float:
        """The share of its starting score that it ended with. Only for one that is `at_risk`."""
        return min(1.0, self.score / self.start.score)

    @property
    def harmless(self) -> bool:
        return self.fall <= _ROUNDING and not (self.start.intact and not self.intact)

    @property
    def intact(self) -> bool:
        return bool(self.backward.verdict.intact)

    def observe(self, value: float) -> Observation:
        return Observation(self.backward.domain, self.backward.task, value)


class Relay(Struct, frozen=True):
    task: TaskEntry
    repeat: int
    steps: Sequence[StepRecord]
    trips: Sequence[RoundTrip]
    """Those with both steps done and a score that is no estimate."""

    @property
    def survived(self) -> int:
        """The last step known to be intact before the first damage."""
        last = 0
        for step in self.steps:
            if step.verdict.intact is False:
                break
            if step.verdict.intact:
                last = step.number
        return last


def read_relays(folder: RunFolder) -> list[Relay]:
    """Every relay of the run, begun or not, by task and repeat."""
    return [
        Relay(folder.entry(task), repeat, steps, _round_trips(steps))
        for (task, repeat), steps in sorted(folder.relays().items())
    ]


def _round_trips(steps: Sequence[StepRecord]) -> list[RoundTrip]:
    trips, start, done = [], UNTOUCHED, 0
    for forward, backward in zip(steps[::2], steps[1::2], strict=False):
        done += not (forward.verdict.flag or backward.verdict.flag)
        if backward.verdict.method != "estimate":
            ranked = backward.verdict.score * done / backward.round_trip
            trips.append(RoundTrip(start, forward, backward, ranked))
            start = backward.verdict
    return trips
