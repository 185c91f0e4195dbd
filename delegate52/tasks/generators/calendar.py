"""An iCalendar diary of one summer, so that its time zone keeps one offset throughout."""

from datetime import datetime, timedelta

from delegate52.tasks.generation.brief import Brief, Draft

_TIME = "%Y%m%dT%H%M%S"
_FOLD = 75
_FEWEST = 6
"""Below this, a judgment cannot be told from a guess."""


def generate(brief: Brief) -> Draft:
    first = datetime(brief.rng.randint(2021, 2026), 5, 1)
    people = list(dict.fromkeys(brief.person() for _ in range(5 + brief.count // 4)))
    named, events, stakes = (
        brief.deal(people),
        brief.deal(brief["events"]),
        brief.deal(brief["stakes"]),
    )
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", *brief["heading"], *_zone(brief)]
    strands, priorities, mentioned = [], [], {}
    for number in range(max(brief.count, _FEWEST)):
        strand, summary, description = next(events)
        priority, stake = next(stakes)
        text = brief.fill(description + brief.rng.choice([" ", " ", "\n"]) + stake)
        while "{who}" in text:
            mentioned[who := next(named)] = ""
            text = text.replace("{who}", who, 1)
        lines += ["BEGIN:VEVENT", *_event(brief, first, brief.fill(summary), text)]
        lines += [*(_alarm(brief) if number < 3 or brief.chance(0.25) else []), "END:VEVENT"]
        strands.append(strand)
        priorities.append(priority)
    if "todo" in brief.material:
        lines += ["BEGIN:VTODO", *_stamps(brief, first), *brief["todo"], "END:VTODO"]
    source = "".join(_folded(line) + "\r\n" for line in [*lines, "END:VCALENDAR"])
    answers = {"by-strand": strands, "priorities": priorities, "pseudonyms": mentioned}
    return Draft({brief["file"]: source}, answers)


def _stamps(brief: Brief, first: datetime) -> list[str]:
    saved = first - timedelta(seconds=brief.rng.randint(9_000, 4_000_000))
    return [f"UID:{brief.rng.getrandbits(36):09x}@{brief['host']}", f"DTSTAMP:{saved:{_TIME}}Z"]


def _event(brief: Brief, first: datetime, summary: str, text: str) -> list[str]:
    layout, zone = brief["layout"], f"TZID={brief['words']['zone']}"
    start = first + timedelta(
        days=brief.rng.randint(0, 110), minutes=15 * brief.rng.randint(32, 4 * layout["last_hour"])
    )
    if layout.get("weekdays") and start.weekday() > 4:
        start += timedelta(days=2)
    minutes = brief.rng.choice([30, 45, 60, 60, 90, 120, 150])
    lines = [*_stamps(brief, first), f"DTSTART;{zone}:{start:{_TIME}}"]
    if brief.chance(layout["durations"]):
        lines.append(f"DURATION:PT{minutes}M")
    else:
        lines.append(f"DTEND;{zone}:{start + timedelta(minutes=minutes):{_TIME}}")
    if brief.chance(layout["series"]):
        lines.append(f"RRULE:FREQ=WEEKLY;COUNT={brief.rng.randint(4, 7)}")
        if brief.chance(0.5):
            lines.append(
                f"EXDATE;{zone}:{start + timedelta(weeks=brief.rng.randint(1, 2)):{_TIME}}"
            )
    values = {"SUMMARY": summary, "DESCRIPTION": text, "LOCATION": brief.pick("places")}
    lines += [f"{name}:{_escaped(value)}" for name, value in values.items()]
    lines += [brief.fill(line) for line in brief["extras"] if brief.chance(0.25)]
    return lines


def _alarm(brief: Brief) -> list[str]:
    trigger, reminder = brief.pick("triggers"), _escaped(brief.pick("reminders"))
    alarm = ["ACTION:DISPLAY", f"TRIGGER:{trigger}", f"DESCRIPTION:{reminder}"]
    return ["BEGIN:VALARM", *alarm, "END:VALARM"]


def _escaped(text: str) -> str:
    return text.replace(",", "\\,").replace(";", "\\;").replace("\n", "\\n")


def _folded(line: str) -> str:
    pieces = [""]
    for character in line:
        if len((pieces[-1] + character).encode()) > _FOLD:
            pieces.append(" ")
        pieces[-1] += character
    return "\r\n".join(pieces)


def _zone(brief: Brief) -> list[str]:
    lines = ["BEGIN:VTIMEZONE", f"TZID:{brief['words']['zone']}"]
    for kind, start, before, after, rule in brief["observances"]:
        lines += [
            f"BEGIN:{kind}",
            f"DTSTART:{start}",
            f"TZOFFSETFROM:{before}",
            f"TZOFFSETTO:{after}",
        ]
        lines += [*([f"RRULE:FREQ=YEARLY;{rule}"] if rule else []), f"END:{kind}"]
    return [*lines, "END:VTIMEZONE"]
