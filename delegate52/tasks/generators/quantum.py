"""An OpenQASM program: gate definitions, and a circuit that applies each to one register."""

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.remarked_units import answers, draw_units, joined


def generate(brief: Brief) -> Draft:
    units = draw_units(brief)
    names = [f"{brief['prefix']}{unit.number}" for unit in units]
    gates = [f"gate {name} {unit.text}" for name, unit in zip(names, units, strict=True)]
    calls = []
    for name, unit in brief.rng.sample(list(zip(names, units, strict=True)), len(units)):
        arity = unit.text.partition("{")[0].count(",") + 1
        calls.append(f"{name} {_qubits(brief, arity)};")
        if brief.chance(0.5):
            calls.append(f"{brief.fill(brief.pick('between'))} {_qubits(brief, 1)};")
    text = joined(brief, [*gates, "\n".join(calls)])
    return Draft({brief["file"]: text}, answers(units, "by-role", "readiness"))


def _qubits(brief: Brief, count: int) -> str:
    words = brief["words"]
    chosen = brief.rng.sample(range(int(words["last"]) + 1), count)
    return ", ".join(f"{words['register']}[{index}]" for index in chosen)
