"""A Ledger journal of balanced transactions, from a subject's recurring deals."""

from datetime import date, timedelta
from decimal import Decimal

from delegate52.tasks.generation.brief import Brief, Draft


def generate(brief: Brief) -> Draft:
    day = date(brief.rng.randint(2019, 2025), brief.rng.randint(1, 12), 1)
    code = brief.rng.randint(100, 900)
    deals = brief.deal(brief["deals"])
    lines = [f"; {line}" for line in brief["heading"]]
    lines += ["", *(f"account {account}" for account in dict.fromkeys(brief["banks"]))]
    purposes, parties = [], []
    for number in range(brief.count):
        purpose, party, payee, account, span, note = next(deals)
        day += timedelta(days=brief.rng.choice([0, 0, 1, 1, 2, 3, 6]))
        head = [day.strftime(brief["layout"]["date"]), brief.rng.choice(["*", "*", "*", "!", ""])]
        if brief.chance(brief["layout"]["codes"]):
            code += brief.rng.choice([1, 1, 2])
            head.append(f"({code})")
        lines.append("")
        if number and brief.chance(0.1):
            lines.append(f"; {brief.fill(brief.pick('remarks'))}")
        lines.append(" ".join(filter(None, [*head, brief.fill(payee)])))
        body = [f"; {brief.fill(note)}", *_postings(brief, brief.fill(account), span)]
        lines += [" " * brief["layout"]["indent"] + line for line in body]
        purposes.append(purpose)
        parties.append(party)
    answers = {"by-purpose": purposes, "counterparties": parties}
    return Draft({brief["file"]: "\n".join(lines) + "\n"}, answers)


def _postings(brief: Brief, account: str, span: str) -> list[str]:
    layout = brief["layout"]
    low, high = (100 * int(end) for end in span.split(".."))
    cents = brief.rng.randint(low, high)
    cents -= cents % 500 if brief.chance(0.25) else 0
    is_income = account.lower().startswith("income")
    legs = [(account, -cents if is_income else cents)]
    if "tax" in layout and not is_income and brief.chance(0.4):
        legs.append((layout["tax"], cents * layout["rate"] // 100))
    if brief.chance(layout.get("shared", 0)):
        part = legs[0][1] * brief.rng.randint(15, 45) // 100
        legs = [(account, legs[0][1] - part), (account, part)]
    bank = brief["banks"][0] if is_income else brief.pick("banks")
    lines = [_posting(brief, *leg) for leg in [*legs, (bank, -sum(amount for _, amount in legs))]]
    if brief.chance(0.25):
        lines[0] += f"  ; {brief.fill(brief.pick('memos'))}"
    return lines if brief.chance(0.4) else [*lines[:-1], bank]


def _posting(brief: Brief, account: str, cents: int) -> str:
    amount = brief["layout"]["amount"].format(f"{Decimal(cents) / 100:,.2f}")
    return f"{account:<34}  {amount:>15}"
