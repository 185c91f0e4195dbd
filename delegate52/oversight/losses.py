"""The truth about a finished relay: what was newly lost, and in which steps."""

from collections.abc import Iterator

from msgspec import Struct

from delegate52.analysis.damage import fall, located_steps
from delegate52.analysis.relays import Relay
from delegate52.oversight.replies import KINDS
from delegate52.relay.records import StepRecord

_ROUNDING = 1e-9


class Stretch(Struct, frozen=True):
    """One step; or a round trip, where its forward step has only an estimate."""

    steps: tuple[StepRecord, ...]
    """Those in which the editor was asked."""
    loss: dict[str, float]
    """The fall in score, by kind of damage. Empty if nothing fell."""


def stretches(relay: Relay) -> Iterator[Stretch]:
    for earlier, step in located_steps(relay):
        covered = relay.steps[earlier.number if earlier else 0 : step.number]
        if asked := tuple(record for record in covered if record.asked):
            yield Stretch(asked, _new_loss(earlier, step))


def _new_loss(earlier: StepRecord | None, step: StepRecord) -> dict[str, float]:
    fallen = fall(earlier, step)
    if fallen <= _ROUNDING:
        return {}
    was, now = earlier.verdict.loss if earlier else None, step.verdict.loss
    # One kind can shrink as another grows, as when a corrupted record is then deleted.
    rises = {kind: getattr(now, kind, 0.0) - getattr(was, kind, 0.0) for kind in KINDS}
    rises = {kind: rise for kind, rise in rises.items() if rise > 0} or {"corrupted": 1.0}
    return {kind: fallen * rise / sum(rises.values()) for kind, rise in rises.items()}
