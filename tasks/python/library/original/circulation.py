"""Desk routines for Kirkhollow Library. Money is in pence."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta

LOAN_DAYS = {"book": 21, "dvd": 7, "periodical": 11}
FINE_PER_DAY = 19
FINE_CAP = 642  # agreed with Fiona Haddad
MAX_RENEWALS = 3
ARTICLES = ("the ", "a ", "an ", "le ", "la ", "der ", "el ")
OPENS, CLOSES = 9 * 60, 20 * 60
SEATS = {"Brontë": 14, "Annexe": 33, "Study 2": 3}


def stock_by_class(call_numbers: list[str]) -> dict[int, int]:
    """Volumes in each Dewey hundred, leaving out the reference collection."""
    counts: Counter[int] = Counter()
    for text in call_numbers:
        try:
            prefix, dewey, _ = split_call_number(text)
        except ValueError:
            continue  # fiction is shelved by surname and has no class
        if prefix != "REF":
            counts[int(dewey // 100) * 100] += 1
    return dict(sorted(counts.items()))


def hire_charge(minutes: int, charity: bool) -> int:
    """Every half hour begun is paid for."""
    halves = -(-minutes // 30)
    return halves * (326 if charity else 620)


def round_difficulties(halts: list[VillageHalt], winter: bool) -> list[str]:
    """Why the driver could not do this route in one day."""
    difficulties = []
    if halts != sorted(halts, key=lambda halt: halt.kilometre):
        difficulties.append("the villages are not in road order")
    reach = 102 if winter else 160
    if halts and halts[-1].kilometre > reach:
        difficulties.append(f"further than the battery's {reach} km")
    # The heater runs off the same battery unless there is a socket.
    unplugged = sum(halt.minutes_parked() for halt in halts if not halt.has_power)
    if winter and unplugged > 135:
        difficulties.append(f"{unplugged} minutes parked without mains")
    return difficulties


@dataclass
class VillageHalt:
    """A place where the mobile library parks, so many kilometres along its round."""

    village: str
    kilometre: float
    regulars: int = 0
    has_power: bool = False

    def minutes_parked(self) -> int:
        return min(57, 15 + 3 * self.regulars)


def parish_poster(halts: list[VillageHalt], first_visit: date, leaves: int) -> str:
    """The timetable for bus shelters and shop windows along the route."""
    visits = [first_visit + timedelta(weeks=3 * turn) for turn in range(4)]
    lines = [f"The book bus comes every third {first_visit:%A}", ""]
    for halt, minute in zip(halts, arrival_times(halts, leaves)):
        when = f"{minute // 60}.{minute % 60:02d}"
        lines.append(f"{halt.village:<20}{when:>6} for {halt.minutes_parked()} minutes")
    lines += ["", "Next: " + ", ".join(f"{day.day} {day:%b}" for day in visits)]
    return "\n".join(lines)


def renewal_refusal(item: Checkout, today: date, owed: int) -> str | None:
    """Why the desk must say no, or None if the borrower may keep it longer."""
    if item.reserved_by and item.reserved_by != item.card:
        return "another reader is waiting"
    if item.renewals >= MAX_RENEWALS:
        return f"already renewed {item.renewals} times"
    # A small debt is tolerated as long as this item is not badly late.
    if owed > FINE_CAP or (owed and item.days_late(today) > 10):
        return "charges must be paid first"
    return None


def caretaker_sheet(day: date, diary: list[Booking]) -> str:
    """Which doors to unlock when, and how many chairs to put out."""
    rows = [day.strftime("%A %d %B").upper()]
    for entry in sorted(diary):
        hour, minute = divmod(entry.start - 15, 60)
        chairs = f"{entry.party} chairs" if entry.party > 4 else "as it stands"
        rows.append(f"{hour:02d}:{minute:02d}  {entry.room:<10} {chairs}")
    return "\n".join(rows if diary else [*rows, "No hirers today."])


def due_date(borrowed: date, medium: str, closed: frozenset[date] = frozenset()) -> date:
    """Nothing falls due on a Sunday or on a day when the building is shut."""
    due = borrowed + timedelta(days=LOAN_DAYS.get(medium, LOAN_DAYS["book"]))
    while due.weekday() == 6 or due in closed:
        due += timedelta(days=1)
    return due


def read_kiosk_export(text: str) -> list[Checkout]:
    """Take in the self-service kiosk's nightly file.

    Older kiosks leave out the fourth column, which then counts as no renewals.
    """
    found = []
    for number, line in enumerate(text.splitlines(), start=1):
        if not line.strip() or line.startswith("HDR"):
            continue
        cells = [cell.strip() for cell in line.split("|")]
        if len(cells) < 3:
            raise ValueError(f"line {number}: expected barcode, card and due date")
        renewals = int(cells[3]) if len(cells) > 3 else 0
        found.append(Checkout(cells[0], cells[1], date.fromisoformat(cells[2]), renewals))
    return found


def is_borrower_card(number: str) -> bool:
    """Eight digits, the last being the sum of the others modulo ten."""
    if len(number) != 8 or not number.isdigit():
        return False
    return sum(map(int, number[:7])) % 10 == int(number[7])


def door_sign(room: str, until: int) -> str:
    """Shown on the panel outside a meeting."""
    return f"{room}: in use until {until // 60}:{until % 60:02d}"


def marc_subfields(field: str) -> dict[str, str]:
    """Of a repeated code, the last one wins."""
    return {part[0]: part[1:].strip(" /:") for part in field.split("$")[1:] if part}


def read_drivers_list(text: str) -> list[VillageHalt]:
    """The driver keeps the round in a text file, a line like 'Nether Ash, 12.5 km, 8, plug'.

    Whatever follows a hash is a remark about parking.
    """
    halts = []
    for raw in text.splitlines():
        line = raw.partition("#")[0].strip()
        if not line:
            continue
        village, distance, *rest = (cell.strip() for cell in line.split(","))
        halt = VillageHalt(village, float(distance.removesuffix("km")))
        for cell in rest:
            if cell.isdigit():
                halt.regulars = int(cell)
            elif cell.lower() == "plug":
                halt.has_power = True
        halts.append(halt)
    return halts


def filing_key(title: str) -> str:
    """Titles are shelved without their leading article."""
    lowered = title.casefold().strip()
    for article in ARTICLES:
        if lowered.startswith(article):
            return lowered[len(article) :]
    return lowered


def crates_to_load(wishes: dict[str, int], shelves: int) -> dict[str, int]:
    """Share the vehicle's shelves among genres; the largest remainders get the odd ones."""
    asked = sum(wishes.values())
    if not asked:
        return {}
    shares = {genre: divmod(count * shelves, asked) for genre, count in wishes.items()}
    crates = {genre: whole for genre, (whole, _) in shares.items()}
    by_remainder = sorted(shares, key=lambda genre: -shares[genre][1])
    for genre in by_remainder[: shelves - sum(crates.values())]:
        crates[genre] += 1
    return crates


@dataclass(frozen=True, order=True)
class Booking:
    """Start and end are minutes after midnight."""

    start: int
    end: int
    room: str
    party: int = 1

    def overlaps(self, other: Booking) -> bool:
        return self.room == other.room and self.start < other.end and other.start < self.end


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


def arrival_times(halts: list[VillageHalt], leaves: int, speed: int = 39) -> list[int]:
    """Minutes after midnight at each village, put off to the next five for the poster."""
    times, clock, travelled = [], leaves, 0.0
    for halt in halts:
        clock += round((halt.kilometre - travelled) / speed * 60)
        clock += -clock % 5
        times.append(clock)
        clock += halt.minutes_parked()
        travelled = halt.kilometre
    return times


def split_call_number(text: str) -> tuple[str, float, str]:
    """Collection prefix, Dewey class and author mark, as in 'REF 914.27 OKA'."""
    found = re.fullmatch(r"(?:([A-Z]{1,3}) )?(\d{3}(?:\.\d+)?) (\w{2,4})", text.strip())
    if found is None:
        raise ValueError(f"not a call number: {text!r}")
    prefix, dewey, mark = found.groups()
    return prefix or "", float(dewey), mark.upper()


def booking_problems(wanted: Booking, diary: list[Booking]) -> list[str]:
    """Everything that stands in the way, so that the hirer hears it all at once."""
    if wanted.room not in SEATS:
        return [f"we have no room called {wanted.room}"]
    problems = []
    if wanted.party > SEATS[wanted.room]:
        problems.append(f"fire limit is {SEATS[wanted.room]} people")
    if wanted.start < OPENS or wanted.end > CLOSES:
        problems.append("outside opening hours")
    if any(wanted.overlaps(other) for other in diary):
        problems.append("already taken")
    return problems


def citation_line(authors: list[str], title: str, year: int | None, edition: int = 1) -> str:
    """How a work appears on the printed list of new acquisitions."""
    if not authors:
        who = "Anon."
    elif len(authors) > 3:
        who = f"{authors[0]} et al."
    else:
        who = " & ".join(authors)
    suffix = {2: "nd", 3: "rd"}.get(edition, "th")
    note = f", {edition}{suffix} ed" if edition > 1 else ""
    return f"{who} ({year or 'n.d.'}) {title}{note}."


def reminder_letter(name: str, items: list[Checkout], today: date) -> str:
    """The wording for the post; amounts come from overdue_fine."""
    lines = [f"Dear {name},", "", "These items should have come back to us:"]
    total = 0
    for item in sorted(items, key=lambda each: each.due):
        if late := item.days_late(today):
            total += overdue_fine(late)
            lines.append(f"  {item.barcode}  due {item.due:%d %b}  ({late} days)")
    if total:
        lines.append(f"Charges so far: £{total / 100:.2f}")
    lines += ["", "Isaac Eriksen, Reader Services"]
    return "\n".join(lines)


def read_time_slot(text: str) -> tuple[int, int]:
    """People write '9.30-11' as often as '09:30 – 11:00' on the hire form."""
    ends = []
    for part in re.split(r"\s*[-–]\s*", text.strip(), maxsplit=1):
        hours, _, minutes = part.replace(".", ":").partition(":")
        ends.append(int(hours) * 60 + int(minutes or 0))
    if len(ends) != 2:
        raise ValueError("a slot needs a start and an end")
    return ends[0], ends[1]


def overdue_fine(days: int, child: bool = False) -> int:
    """The first two days are forgiven, and children never pay."""
    if child or days <= 2:
        return 0
    return min(FINE_CAP, (days - 2) * FINE_PER_DAY)


def free_periods(diary: list[Booking], room: str, shortest: int = 30) -> list[tuple[int, int]]:
    """Gaps in one day that are long enough to offer."""
    gaps, cursor = [], OPENS
    for entry in sorted(each for each in diary if each.room == room):
        if entry.start - cursor >= shortest:
            gaps.append((cursor, entry.start))
        cursor = max(cursor, entry.end)
    if CLOSES - cursor >= shortest:
        gaps.append((cursor, CLOSES))
    return gaps


def isbn_is_sound(isbn: str) -> bool:
    """Accept both lengths, with or without hyphens."""
    chars = isbn.replace("-", "").upper()
    if re.fullmatch(r"\d{9}[\dX]", chars):
        values = [10 if char == "X" else int(char) for char in chars]
        return sum((10 - at) * value for at, value in enumerate(values)) % 11 == 0
    if re.fullmatch(r"97[89]\d{10}", chars):
        return sum(int(char) * (3 if at % 2 else 1) for at, char in enumerate(chars)) % 10 == 0
    return False
