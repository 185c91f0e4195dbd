# Maintained by Beatriz Petrov, accounts office.
"""Weekly pay run of the Hotel Miramonte."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal

CENT = Decimal("0.01")
CARRY_LIMIT = 5


def kitchen_cut(gratuities: Decimal, banquet: bool) -> Decimal:
    """The part that waiters pass on to cooks and porters."""
    percent = 40 if banquet else 25
    return (gratuities * percent / 100).quantize(CENT, ROUND_HALF_UP)


@dataclass
class PoolMember:
    """Somebody who shares in the gratuities, with the points agreed for their post."""

    name: str
    points: int
    days_present: int
    manager: bool = False

    def weight(self) -> int:
        return 0 if self.manager else self.points * self.days_present


def clock_face(minutes: int) -> str:
    """A flexitime balance as staff see it on the terminal."""
    hours, rest = divmod(abs(minutes), 60)
    return f"{'-' if minutes < 0 else '+'}{hours}h{rest:02d}"


def carry_over(unused: float, long_illness: bool) -> float:
    """Days off that survive the turn of the year."""
    return max(0.0, unused if long_illness else min(unused, CARRY_LIMIT))


@dataclass
class HolidayAccount:
    """What one employee may take this year, and the days already granted."""

    entitled: float
    carried: float = 0.0
    taken: set[date] = field(default_factory=set)

    def remaining(self) -> float:
        return self.entitled + self.carried - len(self.taken)


def masked_account(iban: str) -> str:
    """Enough for people to recognise their own on a payslip."""
    compact = iban.replace(" ", "")
    return f"{compact[:2]}•• •••• {compact[-4:]}"


@dataclass(frozen=True)
class Stint:
    """The time between clocking in and clocking out."""

    badge: str
    began: datetime
    ended: datetime

    @property
    def hours(self) -> Decimal:
        return Decimal(int((self.ended - self.began).total_seconds())) / 3600


def unpaid_break(minutes_worked: int) -> int:
    """Minutes taken off a shift, whether or not the break was clocked."""
    if minutes_worked > 9 * 60:
        return 45
    return 30 if minutes_worked > 6 * 60 else 0
