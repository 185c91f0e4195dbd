"""A bulletin of NOTAMs for invented aerodromes, whose Q lines agree with their texts."""

import textwrap
from datetime import datetime, timedelta

from delegate52.tasks.generation.brief import Brief, Draft

_TIME = "%y%m%d%H%M"


def generate(brief: Brief) -> Draft:
    layout, rng = brief["layout"], brief.rng
    issued = datetime(rng.randint(2021, 2025), rng.randint(2, 8), rng.randint(1, 28))
    serial = rng.randint(200, 900)
    notices = brief.deal([*brief["common_notices"], *brief["notices"]])
    blocks, desks, causes = ["\n".join(brief["heading"])], [], []
    for _ in range(brief.count):
        desk, cause, qualifiers, template = next(notices)
        place, centre, runway = brief.pick("aerodromes")
        serial += rng.randint(1, 5)
        issued += timedelta(minutes=rng.randint(5, 200))
        start = issued.replace(minute=0) + timedelta(minutes=30 * rng.randint(2, 300))
        end = start + timedelta(days=rng.randint(0, 20), hours=rng.randint(2, 14))
        period = f"{start:{_TIME}}", f"{end:{_TIME}}" + "EST" * (cause == "fault")
        text = brief.fill(template).format(rwy=runway, end=rng.choice(runway.split("/")))
        if layout.get("domestic"):
            blocks.append(f"!{place} {issued:%m}/{serial:03d} {place} {text} {'-'.join(period)}")
        else:
            lines = [_number(brief, serial, issued)]
            lines += _items(brief, qualifiers, place, centre, period, text, (end - start).days)
            block = "\n".join(lines)
            block = f"({block})" if layout.get("brackets") else block
            if "source" in layout:
                block += f"\nCREATED: {issued:%d %b %Y %H:%M}:00\nSOURCE: {layout['source']}"
            blocks.append(block)
        desks.append(desk)
        causes.append(cause)
    answers = {"by-desk": desks, "causes": causes}
    return Draft({brief["file"]: "\n\n".join(blocks) + "\n"}, answers)


def _number(brief: Brief, serial: int, issued: datetime) -> str:
    series = brief.rng.choice(brief["layout"]["series"])
    number = f"{series}{serial:04d}/{issued:%y}"
    if brief.chance(0.15):
        return f"{number} NOTAMR {series}{brief.rng.randint(1, 199):04d}/{issued:%y}"
    return f"{number} NOTAMN"


def _items(
    brief: Brief,
    qualifiers: str,
    place: str,
    centre: str,
    period: tuple[str, str],
    text: str,
    days: int,
) -> list[str]:
    is_airspace = qualifiers.endswith("W")
    top = 5 * brief.rng.randint(11, 29) if is_airspace else 999
    lines = [
        f"Q) {brief['fir']}/{qualifiers}/000/{top:03d}/{centre}005",
        f"A) {place} B) {period[0]} C) {period[1]}",
    ]
    hours = period[0][6:], period[1][6:]
    if days > 1 and hours[1].isdigit() and brief.chance(0.6):
        lines.append(f"D) DAILY {'-'.join(hours)}")
    lines += textwrap.wrap(f"E) {text}", brief["layout"]["width"], break_on_hyphens=False)
    return [*lines, f"F) SFC G) FL{top:03d}"] if is_airspace else lines
