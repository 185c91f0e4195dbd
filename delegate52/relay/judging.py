"""Turns a step's files into its verdict. Pure computation, meant for a worker process."""

import os
import random
from collections.abc import Mapping
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from delegate52.documents.files import Files
from delegate52.metrics.result import Damage
from delegate52.relay.blobs import Address, Parcel
from delegate52.relay.records import Verdict
from delegate52.relay.steps import Assignment

if TYPE_CHECKING:
    from delegate52.tasks.referee import Referee, Ruling

_NICENESS = 5
_WORST_KEPT = 3
_LONGEST_TEXT = 200
_MOST_PREPARED = 400  # the largest suite, and some to spare
_MOST_IN_PASSING = 8

# By task digest.
_prepared: dict[str, "Referee"] = {}
_in_passing: dict[str, "Referee"] = {}


class Judged(Struct, frozen=True):
    verdict: Verdict
    blobs: Mapping[Address, bytes]
    """All that the verdict names."""


def give_way() -> None:
    """To the process that sends the requests, when both want the same core."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)


def judge(assignment: Assignment, left: Files) -> Judged:
    referee = referee_for(assignment)
    if assignment.forward:
        return _judged(referee.forward(assignment.edit, assignment.files, left))
    return _judged(referee.backward(assignment.edit, left, assignment.held))


def prepare(assignment: Assignment) -> None:
    """Read the original and keep it. Raises if the task cannot be scored."""
    _referee(assignment, _prepared, _MOST_PREPARED).prepare()


def referee_for(assignment: Assignment) -> "Referee":
    prepared = _prepared.get(assignment.task_digest)
    return prepared or _referee(assignment, _in_passing, _MOST_IN_PASSING)


def _referee(assignment: Assignment, kept: dict[str, "Referee"], most: int) -> "Referee":
    from delegate52.tasks.referee import Referee

    if assignment.task_digest not in kept:
        if len(kept) >= most:
            # Relays take turns, so the one unused for longest is the very one needed next.
            del kept[random.choice(list(kept))]
        kept[assignment.task_digest] = Referee(assignment.task)
    return kept[assignment.task_digest]


def _judged(ruling: "Ruling") -> Judged:
    parcel = Parcel()
    damage = tuple(ruling.damage)
    worst = tuple(map(_shortened, sorted(damage, key=lambda found: -found.loss)[:_WORST_KEPT]))
    verdict = Verdict(
        method=ruling.method,
        score=ruling.score,
        intact=ruling.intact,
        loss=ruling.loss,
        flag=ruling.flag,
        held=ruling.held,
        damage_count=len(damage),
        worst=worst,
        damage=None if worst == damage else parcel.add_json(damage),
        notes=tuple(ruling.notes),
    )
    return Judged(verdict, parcel.blobs)


def _shortened(damage: Damage) -> Damage:
    """Long texts are cut around the place where they begin to differ."""
    before, after = damage.before or "", damage.after or ""
    if max(len(before), len(after)) <= _LONGEST_TEXT:
        return damage
    from rapidfuzz.distance import Prefix

    start = max(0, Prefix.similarity(before, after) - _LONGEST_TEXT // 4)
    end = start + _LONGEST_TEXT

    def cut(text: str | None) -> str | None:
        return text and "…" * bool(start) + text[start:end] + "…" * (end < len(text))

    return replace(damage, before=cut(damage.before), after=cut(damage.after))
