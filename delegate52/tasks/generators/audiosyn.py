"""A Csound piece: an orchestra, and a score in which each instrument plays a phrase."""

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.remarked_units import Unit, answers, draw_units, joined

_USUAL_ORCHESTRA = 12


def generate(brief: Brief) -> Draft:
    units = draw_units(brief)
    orchestra = [_instrument(unit) for unit in units]
    notes = 6 if brief.count >= _USUAL_ORCHESTRA else 1
    events = [
        event for at, unit in enumerate(units) for event in _phrase(brief, unit, 2 * at, notes)
    ]
    if brief.get("chronological"):
        events.sort()
    score = [brief.fill(brief["score_head"]), *(line for _, line in events), "e"]
    text = joined(brief, [*orchestra, "</CsInstruments>\n<CsScore>\n" + "\n".join(score)])
    opening = f"<CsoundSynthesizer>\n<CsOptions>\n{brief['flags']}\n</CsOptions>\n<CsInstruments>\n"
    return Draft({brief["file"]: opening + text}, answers(units, "by-technique", "mix-role"))


def _instrument(unit: Unit) -> str:
    lines = [f"instr {unit.number}", f"; {unit.remark}", *unit.text.splitlines()]
    return "\n  ".join(lines) + "\nendin"


def _phrase(brief: Brief, unit: Unit, start: float, notes: int) -> list[tuple[float, str]]:
    scale, events = brief["scale"], []
    degree = brief.rng.randrange(len(scale))
    for _ in range(brief.rng.randint(max(1, notes - 2), notes + 1)):
        degree = abs(degree + brief.rng.choice([-2, -1, -1, 1, 1, 2, 3])) % len(scale)
        pitch = scale[degree] + brief["registers"][unit.remark_label]
        length, level = brief.pick("lengths"), brief.rng.randint(*brief["levels"]) / 100
        fields = [unit.number, f"{start:g}", f"{length:g}", level, pitch]
        events.append((start, "i " + brief.get("gap", " ").join(map(str, fields))))
        start += length + brief.rng.choice([0, 0, 0, 0.5, 1])
    return events
