"""All that is reported of a run, as plain data. Leaderboard entries store it, so a released field
keeps its name and meaning, and a new one has a default. Scores and shares run from 0 to 1.
"""

from collections.abc import Mapping

from msgspec import Struct

from delegate52.agents.editor import Usage
from delegate52.analysis.statistics import Estimate
from delegate52.analysis.wording import editor_label
from delegate52.metrics.result import Damage, Loss


class Point(Struct, frozen=True, kw_only=True):
    """How the relays that reached an even step stand after it."""

    step: int
    relays: int
    raw: Estimate
    ranked: Estimate
    intact: Estimate
    behaviour: Estimate | None = None
    """The share of tests that pass, over the tasks that have tests."""
    recorded: Estimate | None = None
    """The score that an imported log gave itself."""


class ForwardPoint(Struct, frozen=True, kw_only=True):
    """An odd step. Its two methods cover different relays, and are never averaged together."""

    step: int
    inverse: float | None
    inverse_relays: int
    estimate: float | None
    estimate_relays: int
    intact: float | None = None
    """Among the relays scored by an inverse."""


class DomainSummary(Struct, frozen=True, kw_only=True):
    domain: str
    tasks: int
    relays: int
    finished_relays: int
    flagged: int
    ready: bool | None
    """Ranked RS@20 is at least 98%. None until all its relays have 20 steps."""
    curve: tuple[Point, ...]

    def at(self, step: int) -> Point | None:
        return next((point for point in self.curve if point.step == step), None)


class Group(Struct, frozen=True, kw_only=True):
    """Round trips of one sort, among those that began with something left to lose."""

    name: str
    round_trips: int
    kept: Estimate
    """The share of its starting score that a round trip ends with."""
    harmless: float
    """The share of them that lowered no score."""
    critical: float
    flagged: float


class Critical(Struct, frozen=True, kw_only=True):
    """Round trips with a fall of 10 points or more."""

    round_trips: int
    relays: int
    share_of_loss: float | None
    """Of the sum of all falls; None if nothing fell."""


class Directions(Struct, frozen=True, kw_only=True):
    """The mean fall in each half of the round trips that a reference inverse could split."""

    round_trips: int
    forward: Estimate
    backward: Estimate


class Survival(Struct, frozen=True, kw_only=True):
    """Steps before the first damage, over finished relays. An undamaged one counts them all."""

    median: float
    mean: float
    never_damaged: int


class Sample(Struct, frozen=True, kw_only=True):
    """A costly damage, at the step where it first shows."""

    task: str
    repeat: int
    step: int
    edit: str
    fall: float
    """Of the whole step."""
    damage: Damage


class Summary(Struct, frozen=True, kw_only=True):
    signature: str
    editor: str
    model: str | None
    simulated: bool
    open_network: bool
    imported: bool
    suite: str | None
    tasks: int
    round_trips: int
    """Of each relay."""
    complete: bool
    relays: int
    finished_relays: int
    steps: int
    planned_steps: int
    scored_round_trips: int
    flagged: int
    """Round trips whose work was not done."""
    curve: tuple[Point, ...]
    forward_curve: tuple[ForwardPoint, ...]
    domains: tuple[DomainSummary, ...]
    loss: Loss | None
    """At the curve's last point, over the relays that a parser scored."""
    critical: Critical
    survival: Survival | None
    directions: Directions | None
    breakdowns: Mapping[str, tuple[Group, ...]]
    """By `kind`, `family`, `size`, `distractors` and `means`."""
    outcomes: Mapping[str, int]
    """Steps by outcome; `not_asked` are those after nothing was left."""
    usage: Usage
    """Abandoned attempts and steps still to be judged included. None stands for unknown."""
    abandoned_attempts: int
    abandoned_cost: float | None
    seconds: float
    """The editor's time, summed over steps."""
    samples: tuple[Sample, ...]

    @property
    def label(self) -> str:
        return editor_label(self.editor, self.model, simulated=self.simulated)

    @property
    def last(self) -> Point | None:
        """The headline: RS@20 in a complete run of ten round trips."""
        return self.curve[-1] if self.curve else None

    @property
    def cost_per_relay(self) -> float | None:
        """For an incomplete run, at the rate of the steps so far."""
        if self.usage.cost is None or not self.steps:
            return None
        return self.usage.cost / self.steps * 2 * self.round_trips
