"""A board of postings whose pay follows from the role and the experience asked for."""

from datetime import date, timedelta

from delegate52.tasks.generation.brief import Brief, Draft

_FEWEST_POSTINGS = 6


def generate(brief: Brief) -> Draft:
    layout = brief["layout"]
    day = date(brief.rng.randint(2021, 2026), brief.rng.randint(1, 12), 1)
    serial = brief.rng.randint(100, 900)
    roles, demands = brief.deal(brief["roles"]), brief.deal(brief["demands"])
    lines = [brief.fill(line) for line in brief["heading"]]
    fields, levels = [], []
    for _ in range(max(brief.count, _FEWEST_POSTINGS)):
        (field, title, duty, skills), (level, demand) = next(roles), next(demands)
        day += timedelta(days=brief.rng.choice([0, 0, 1, 1, 3]))
        serial += brief.rng.randint(1, 6)
        known = skills.split(", ")
        entries = {
            "Company": brief.pick("companies"),
            "Location": brief.pick("places"),
            "Salary": _pay(brief, level),
            "Skills": ", ".join(brief.rng.sample(known, brief.rng.randint(2, len(known)))),
            "Description": f"{duty}. {demand}.",
            "Closes": (day + timedelta(days=brief.rng.randint(10, 45))).strftime(layout["date"]),
            "Contact": brief.person(),
            **brief["extras"],
        }
        lines += ["", layout["headline"].format(serial, brief.fill(title))]
        filled = {label: brief.fill(value) for label, value in entries.items()}
        lines += [layout["entry"].format(*entry) for entry in filled.items() if entry[1]]
        lines += layout.get("rule", ())
        fields.append(field)
        levels.append(level)
    return Draft({brief["file"]: "\n".join(lines) + "\n"}, {"by-field": fields, "levels": levels})


def _pay(brief: Brief, level: str) -> str:
    pay = brief["pay"]
    steps = pay["steps"] * brief["pay_percent"][level] * brief.rng.randint(90, 115) // 10_000
    ends = [steps, steps + brief.rng.randint(3, 14)] if brief.chance(0.5) else [steps]
    figures = " - ".join(pay["figure"].format(end * pay["step"]) for end in ends)
    return f"{figures}/{brief['words']['period']}"
