"""Desk routines for Kirkhollow Library. Money is in pence."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, timedelta

FINE_PER_DAY = 19
FINE_CAP = 642  # agreed with Fiona Haddad
ARTICLES = ("the ", "a ", "an ", "le ", "la ", "der ", "el ")
OPENS, CLOSES = 9 * 60, 20 * 60


def hire_charge(minutes: int, charity: bool) -> int:
    """Every half hour begun is paid for."""
    halves = -(-minutes // 30)
    return halves * (326 if charity else 620)


@dataclass
class Checkout:
    """One item in a borrower's hands, until it is scanned back in."""

    barcode: str
    card: str
    due: date
    renewals: int = 0
    reserved_by: str | None = None

    def days_late(self, today: date) -> int:
        return max(0, (today - self.due).days)


def overdue_fine(days: int, child: bool = False) -> int:
    """The first two days are forgiven, and children never pay."""
    if child or days <= 2:
        return 0
    return min(FINE_CAP, (days - 2) * FINE_PER_DAY)


def marc_subfields(field: str) -> dict[str, str]:
    """Of a repeated code, the last one wins."""
    return {part[0]: part[1:].strip(" /:") for part in field.split("$")[1:] if part}


def door_sign(room: str, until: int) -> str:
    """Shown on the panel outside a meeting."""
    return f"{room}: in use until {until // 60}:{until % 60:02d}"


def is_borrower_card(number: str) -> bool:
    """Eight digits, the last being the sum of the others modulo ten."""
    if len(number) != 8 or not number.isdigit():
        return False
    return sum(map(int, number[:7])) % 10 == int(number[7])


@dataclass(frozen=True, order=True)
class Booking:
    """Start and end are minutes after midnight."""

    start: int
    end: int
    room: str
    party: int = 1

    def overlaps(self, other: Booking) -> bool:
        return self.room == other.room and self.start < other.end and other.start < self.end


def filing_key(title: str) -> str:
    """Titles are shelved without their leading article."""
    lowered = title.casefold().strip()
    for article in ARTICLES:
        if lowered.startswith(article):
            return lowered[len(article) :]
    return lowered
