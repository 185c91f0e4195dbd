"""What a comparison finds."""

from typing import Literal, TypeAlias

from msgspec import Struct

DamageKind: TypeAlias = Literal["deleted", "corrupted", "added", "moved"]


class Damage(Struct, frozen=True, omit_defaults=True):
    """One located difference."""

    kind: DamageKind
    where: str
    before: str | None
    after: str | None
    loss: float = 0.0
    """Its part of `1 - score`."""
    file: str = ""
    line: int = 0
    """In the original; 0 if it has no place there."""
    line_after: int = 0
    """In the candidate; 0 if it has no place there."""


class Loss(Struct, frozen=True):
    """The parts sum to `1 - score`."""

    deleted: float = 0.0
    corrupted: float = 0.0
    added: float = 0.0
    moved: float = 0.0


class Score(Struct, frozen=True):
    domain: str
    score: float
    """0 to 1: how much of the original's meaning is there, undamaged."""
    intact: bool
    loss: Loss
    damage: tuple[Damage, ...]
    notes: tuple[str, ...] = ()
    """What is reported beside the score: an unreadable file, a lost chart."""
