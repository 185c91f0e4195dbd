"""An EDIFACT interchange of one trade message, with valid GS1 numbers, totals and counts."""

import re
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal

from delegate52.tasks.generation.brief import Brief, Draft

_CENT = Decimal("0.01")


def generate(brief: Brief) -> Draft:
    day = date(brief.rng.randint(2020, 2025), brief.rng.randint(1, 12), brief.rng.randint(1, 28))
    buyer, seller = (_gs1(brief.rng.randrange(10**9)) for _ in range(2))
    reference, message = brief.rng.randint(1000, 99999), brief.rng.randint(1, 900)
    facts = {"day": f"{day:%Y%m%d}", "buyer": buyer, "seller": seller}
    segments = [f"UNH+{message}+{brief['message']}"]
    segments += [brief.fill(segment).format(**facts) for segment in brief["header"]]
    goods, total = brief.deal(brief["goods"]), Decimal(0)
    groups, handling = [], []
    maker = brief.rng.randrange(10**4) * 10**5
    for number, serial in enumerate(brief.rng.sample(range(10**5), brief.count), 1):
        group, care, description, prices = next(goods)
        quantity = brief.rng.choice([1, 2, 6, 10, 12]) * brief.rng.randint(1, 14)
        price = Decimal(brief.fill(f"<<{prices}>>"))
        values = {
            "quantity": quantity,
            "price": price,
            "amount": quantity * price,
            "later": f"{day + timedelta(days=brief.rng.randint(3, 40)):%Y%m%d}",
        }
        segments.append(f"LIN+{number}++{_gs1(maker + serial)}:EN")
        if number == 1 or brief.chance(0.7):
            segments.append(f"PIA+1+{brief.fill(brief['article'])}:SA")
        segments.append("IMD+F++:::" + re.sub(r"[+:'?]", r"?\g<0>", brief.fill(description)))
        segments += [
            brief.fill(segment).format(**values)
            for share, segment in brief["line"]
            if brief.chance(share)
        ]
        total += quantity * price
        groups.append(group)
        handling.append(care)
    tax = (total * brief.get("tax", 0) / 100).quantize(_CENT, ROUND_HALF_UP)
    sums = {"lines": brief.count, "total": total, "tax": tax, "due": total + tax}
    segments += [segment.format(**sums) for segment in brief["summary"]]
    segments.append(f"UNT+{len(segments) + 1}+{message}")
    time = brief.fill("<<10..18>><<10..59>>")
    opening = f"UNB+UNOC:3+{brief['route'].format(**facts)}+{day:%y%m%d}:{time}+{reference}"
    lines = ["UNA:+.? ", opening, *segments, f"UNZ+1+{reference}"]
    answers = {"by-department": groups, "picking-order": groups, "handling": handling}
    return Draft({brief["file"]: "".join(line + "'\n" for line in lines)}, answers)


def _gs1(number: int) -> str:
    """Under the prefix 952, which GS1 keeps for examples."""
    digits = f"952{number:09d}"
    weighted = sum(int(digit) * (3 if at % 2 else 1) for at, digit in enumerate(digits))
    return f"{digits}{-weighted % 10}"
