"""An OpenQASM program: gate definitions, and a circuit that applies each to one register."""

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.cue_deck import Names
from delegate52.tasks.generators.remarked_units import FEWEST_UNITS, answers, draw_units, joined


def generate(brief: Brief) -> Draft:
    units, names = draw_units(brief), Names("{}_v{}")
    gates, arities = [], {}
    for unit in units:
        name, (qubits, _, body) = names.unique(unit.name), unit.text.partition(": ")
        lines = [f"gate {name} {qubits} {{", f"// {unit.remark}"]
        gates.append("\n  ".join(lines + [f"{step};" for step in body.split("; ")]) + "\n}")
        arities[name] = qubits.count(",") + 1
    text = joined(brief, [*gates, "\n".join(_circuit(brief, arities))])
    return Draft({brief["file"]: text}, answers(units, "by-role", "readiness"))


def _circuit(brief: Brief, arities: dict[str, int]) -> list[str]:
    is_roomy, lines = brief.count > FEWEST_UNITS, list[str]()
    for name in brief.rng.sample(list(arities), len(arities)):
        for _ in range(brief.rng.choice([1, 2, 2, 3, 5]) if is_roomy else 1):
            lines.append(f"{name} {_qubits(brief, arities[name])};")
        if brief.chance(0.4):
            lines.append(f"{brief.fill(brief.pick('between'))} {_qubits(brief, 1)};")
        if is_roomy and brief.chance(0.15):
            lines.append(f"barrier {brief['words']['register']};\n")
    return lines


def _qubits(brief: Brief, count: int) -> str:
    """Close together, as on a chip."""
    words = brief["words"]
    first = brief.rng.randint(0, int(words["last"]) - count)
    chosen = sorted(brief.rng.sample(range(first, first + count + 1), count))
    return ", ".join(f"{words['register']}[{index}]" for index in chosen)
