# Maintained by Hassan Eriksen, accounts office.
"""Weekly pay run of the Hotel Drei Föhren."""

from __future__ import annotations

import csv
import io
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal

CENT = Decimal("0.01")
CONTRACT_HOURS = 39
OVERTIME_FACTOR = Decimal("1.5")
MIN_REST = timedelta(hours=11)
FULL_ALLOWANCE = 25  # days a year, at five days a week
CARRY_LIMIT = 4
IBAN_LENGTHS = {"AT": 20, "BE": 16, "DE": 22, "FR": 27, "IT": 27, "NL": 18}
SECOND_SIGNATURE = Decimal("6800")


def statement_amount(text: str) -> Decimal:
    """The bank writes '1.204,50 S' for a debit and 'H' for a credit."""
    figure, _, side = text.strip().rpartition(" ")
    if side not in ("S", "H"):
        raise ValueError(f"neither debit nor credit: {text!r}")
    amount = Decimal(figure.replace(".", "").replace(",", "."))
    return -amount if side == "S" else amount


def hours_overview(stints: list[Stint], names: dict[str, str]) -> str:
    """The table that heads of department initial on Monday morning."""
    worked: defaultdict[str, Decimal] = defaultdict(Decimal)
    for stint in stints:
        worked[names.get(stint.badge, f"badge {stint.badge}")] += stint.hours
    rows = [f"{'Name':<24}{'Hours':>7}", "-" * 31]
    for name, hours in sorted(worked.items()):
        flag = " *" if hours > CONTRACT_HOURS else ""
        rows.append(f"{name:<24}{hours:>7.2f}{flag}")
    return "\n".join(rows)


def carry_over(unused: float, long_illness: bool) -> float:
    """Days off that survive the turn of the year."""
    return max(0.0, unused if long_illness else min(unused, CARRY_LIMIT))


def vet_absence(account: HolidayAccount, days: list[date], blackout: set[date]) -> None:
    """Raise ValueError unless the request can be granted as it stands."""
    if twice := account.taken.intersection(days):
        raise ValueError(f"{min(twice):%d.%m.} has been granted already")
    if busy := blackout.intersection(days):
        raise ValueError(f"the house is full on {min(busy):%d.%m.}")
    short = len(days) - account.remaining()
    if short > 0:
        raise ValueError(f"{short:g} days more than are left")


def kitchen_cut(gratuities: Decimal, banquet: bool) -> Decimal:
    """The part that waiters pass on to cooks and porters."""
    percent = 43 if banquet else 22
    return (gratuities * percent / 100).quantize(CENT, ROUND_HALF_UP)


def clock_face(minutes: int) -> str:
    """A flexitime balance as staff see it on the terminal."""
    hours, rest = divmod(abs(minutes), 60)
    return f"{'-' if minutes < 0 else '+'}{hours}h{rest:02d}"


def requested_days(text: str, year: int) -> list[date]:
    """Expand an absence slip such as '3.7.-5.7., 14.8.' into single dates."""
    days = []
    for span in text.split(","):
        ends = [
            datetime.strptime(f"{end.strip()}{year}", "%d.%m.%Y").date() for end in span.split("-")
        ]
        first, last = ends[0], ends[-1]
        if last < first:
            last = last.replace(year=year + 1)  # over New Year
        days += [first + timedelta(days=step) for step in range((last - first).days + 1)]
    return days


def gratuities_from_till(journal: str) -> dict[str, Decimal]:
    """What guests added on the card terminal, by outlet.

    A cancelled bill is printed a second time, with VOID at the end of the line.
    """
    totals: defaultdict[str, Decimal] = defaultdict(Decimal)
    outlet = "unknown"
    for line in journal.splitlines():
        words = line.split()
        if line.startswith("=="):
            outlet = line.strip("= ").lower()
        elif "GRAT" in words:
            amount = Decimal(words[words.index("GRAT") + 1].replace(",", "."))
            totals[outlet] += -amount if words[-1] == "VOID" else amount
    return dict(totals)


def jar_count_doubt(counted: list[Decimal], witnesses: set[str], usual: Decimal) -> str | None:
    """Why the cash that guests left may not be handed out yet."""
    if len(witnesses) < 2 or len(counted) < 2:
        return "two people must count it separately"
    if len(set(counted)) > 1:
        return f"the counts differ by {max(counted) - min(counted)}"
    if usual and counted[0] < usual / 4:
        return "far less than in other weeks; ask at the bar"
    return None


def canteen_notice(week: int, pot: Decimal, members: list[PoolMember]) -> str:
    """Pinned up for all to see, and so with initials only."""
    shares = share_out_pool(pot, members)
    lines = [f"Gratuities, week {week}: € {pot:,.2f}"]
    for member in sorted(members, key=PoolMember.weight, reverse=True):
        if member.name not in shares:
            continue
        initials = "".join(f"{part[0]}." for part in member.name.split())
        basis = f"{member.points} pt × {member.days_present} d"
        lines.append(f"{initials:<8}{basis:<14}{shares[member.name]:>8}")
    lines.append("Objections to Marek Farrow by Friday, please.")
    return "\n".join(lines)


def wage_for_hours(hours: Decimal, rate: Decimal, sunday_hours: Decimal = Decimal(0)) -> Decimal:
    """Gross amount for one week of shifts.

    The Sunday supplement comes on top of overtime, but is not multiplied by it.
    """
    extra = max(Decimal(0), hours - CONTRACT_HOURS)
    amount = (hours - extra) * rate + extra * rate * OVERTIME_FACTOR
    amount += sunday_hours * rate * Decimal("0.48")
    return amount.quantize(CENT, ROUND_HALF_UP)


def submission_day(value_date: date, closed: set[date], lead: int = 2) -> date:
    """The last day to send transfers if the money is to arrive in time."""
    day = value_date
    while lead:
        day -= timedelta(days=1)
        if day.weekday() < 5 and day not in closed:
            lead -= 1
    return day


@dataclass
class PoolMember:
    """Somebody who shares in the gratuities, with the points agreed for their post."""

    name: str
    points: int
    days_present: int
    manager: bool = False

    def weight(self) -> int:
        return 0 if self.manager else self.points * self.days_present


def masked_account(iban: str) -> str:
    """Enough for people to recognise their own on a payslip."""
    compact = iban.replace(" ", "")
    return f"{compact[:2]}•• •••• {compact[-4:]}"


def load_punches(text: str) -> list[Stint]:
    """Pair the IN and OUT rows that the clock by the staff entrance exports."""
    waiting: dict[str, datetime] = {}
    stints = []
    for badge, direction, stamp in csv.reader(io.StringIO(text), delimiter=";"):
        moment = datetime.strptime(stamp, "%d.%m.%Y %H:%M")
        if direction == "IN":
            # People often badge twice; the first time counts.
            waiting.setdefault(badge, moment)
        elif badge in waiting:
            stints.append(Stint(badge, waiting.pop(badge), moment))
    return stints


@dataclass
class HolidayAccount:
    """What one employee may take this year, and the days already granted."""

    entitled: float
    carried: float = 0.0
    taken: set[date] = field(default_factory=set)

    def remaining(self) -> float:
        return self.entitled + self.carried - len(self.taken)


@dataclass(frozen=True)
class Stint:
    """The time between clocking in and clocking out."""

    badge: str
    began: datetime
    ended: datetime

    @property
    def hours(self) -> Decimal:
        return Decimal(int((self.ended - self.began).total_seconds())) / 3600


def balance_notice(name: str, account: HolidayAccount) -> str:
    """Sent in October, so that nobody loses holiday unawares."""
    left = account.remaining()
    if left <= 0:
        return f"{name}, you have used all of this year's holiday."
    text = f"{name}, you still have {left:g} {'day' if left == 1 else 'days'} to take."
    if left > CARRY_LIMIT:
        text += f" Only {CARRY_LIMIT} can be kept beyond 31 December."
    return text


def iban_is_valid(iban: str) -> bool:
    """Length for the country, then the remainder modulo 97."""
    compact = iban.replace(" ", "").upper()
    if len(compact) != IBAN_LENGTHS.get(compact[:2]) or not compact.isalnum():
        return False
    digits = "".join(str(int(char, 36)) for char in compact[4:] + compact[:4])
    return int(digits) % 97 == 1


def rest_breaches(stints: list[Stint]) -> list[tuple[str, datetime]]:
    """Shifts that began too soon after the same person's last one."""
    last_out: dict[str, datetime] = {}
    breaches = []
    for stint in sorted(stints, key=lambda each: each.began):
        previous = last_out.get(stint.badge)
        # The kitchen's split shifts fall on one day, and are lawful.
        same_day = previous is not None and previous.date() == stint.began.date()
        if previous and not same_day and stint.began - previous < MIN_REST:
            breaches.append((stint.badge, stint.began))
        last_out[stint.badge] = stint.ended
    return breaches


def yearly_entitlement(days_per_week: int, months: int, service_years: int) -> float:
    """Vacation pro rata for seasonal staff, rounded up to half a day."""
    loyalty = min(3, service_years // 4)
    exact = (FULL_ALLOWANCE + loyalty) * days_per_week * min(months, 12) / 60
    return -(-exact * 2 // 1) / 2


def unpaid_break(minutes_worked: int) -> int:
    """Minutes taken off a shift, whether or not the break was clocked."""
    if minutes_worked > 9 * 60:
        return 45
    return 30 if minutes_worked > 6 * 60 else 0


def batch_objections(transfers: list[tuple[str, Decimal]], funds: Decimal) -> list[str]:
    """What would make the bank bounce the upload, or the auditor frown."""
    objections, seen = [], set()
    for position, (iban, amount) in enumerate(transfers, start=1):
        if not iban_is_valid(iban):
            objections.append(f"#{position}: account number is mistyped")
        if (iban, amount) in seen:
            objections.append(f"#{position}: looks like a duplicate")
        if amount >= SECOND_SIGNATURE:
            objections.append(f"#{position}: needs Alejandro Müller’s approval")
        seen.add((iban, amount))
    if sum(amount for _, amount in transfers) > funds:
        objections.append("the account does not cover the batch")
    return objections


def share_out_pool(pot: Decimal, members: list[PoolMember]) -> dict[str, Decimal]:
    """Divide the jar to the cent, so that nothing stays with the house."""
    sharing = [member for member in members if member.weight()]
    whole = sum(member.weight() for member in sharing)
    if not whole:
        return {}
    cents = int(pot / CENT)
    shares = {member.name: cents * member.weight() // whole for member in sharing}
    # By custom the odd cents go to those who get least.
    for name in sorted(shares, key=shares.get)[: cents - sum(shares.values())]:
        shares[name] += 1
    return {name: share * CENT for name, share in shares.items()}
