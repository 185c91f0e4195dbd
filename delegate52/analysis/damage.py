"""Which of a step's damage is new. A record lists all that is damaged so far."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from delegate52.analysis.relays import UNTOUCHED, Relay
from delegate52.analysis.summary import Sample
from delegate52.analysis.wording import encodable, excerpt, shared_start
from delegate52.metrics.result import Damage
from delegate52.relay.folder import RunFolder
from delegate52.relay.records import StepRecord

_SAMPLES = 8
_SAMPLE_WIDTH = 200


def new_damage(earlier: Sequence[Damage], now: Sequence[Damage]) -> list[Damage]:
    """The costliest first."""
    known = Counter(map(_identity, earlier))
    found = []
    for damage in now:
        identity = _identity(damage)
        if known[identity]:
            known[identity] -= 1
        else:
            found.append(damage)
    return sorted(found, key=lambda damage: -damage.loss)


def _identity(damage: Damage) -> tuple[object, ...]:
    """Without what shifts when other records come and go: places in the candidate."""
    if damage.kind == "added":
        return damage.kind, damage.after
    return damage.kind, damage.where, damage.before, damage.kind != "moved" and damage.after


def shortened(damage: Damage, width: int) -> Damage:
    """Fit to be stored and shown: long texts are cut around where they begin to differ."""
    focus = shared_start(damage.before or "", damage.after or "")
    before, after = (
        text and encodable(excerpt(text, focus, width)) for text in (damage.before, damage.after)
    )
    where, file = encodable(damage.where), encodable(damage.file)
    return replace(damage, where=where, file=file, before=before, after=after)


def located_steps(relay: Relay) -> Iterator[tuple[StepRecord | None, StepRecord]]:
    """Each step that a parser compared with the original, after the last such step before it."""
    earlier = None
    for step in relay.steps:
        if step.verdict.method in ("exact", "inverse"):
            yield earlier, step
            earlier = step


def fall(earlier: StepRecord | None, step: StepRecord) -> float:
    return (earlier.verdict if earlier else UNTOUCHED).score - step.verdict.score


def worst_damage(folder: RunFolder, relays: Sequence[Relay]) -> tuple[Sample, ...]:
    """From the steepest step of each of the relays that fell most steeply."""
    steepest = [
        max(pairs, key=lambda pair: fall(*pair))
        for relay in relays
        if (pairs := list(located_steps(relay)))
    ]
    samples = []
    for earlier, step in sorted(steepest, key=lambda pair: -fall(*pair))[:_SAMPLES]:
        if found := new_damage(folder.damage(earlier) if earlier else (), folder.damage(step)):
            sample = Sample(
                task=step.task,
                repeat=step.repeat,
                step=step.number,
                edit=step.edit,
                fall=fall(earlier, step),
                damage=shortened(found[0], _SAMPLE_WIDTH),
            )
            samples.append(sample)
    return tuple(samples)
