"""An OpenType feature file: glyph classes, named lookups, and the features that call them."""

from collections.abc import Iterator

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.cue_deck import Names
from delegate52.tasks.generators.remarked_units import answers, draw_units, joined

_USUAL_LOOKUPS = 12


def generate(brief: Brief) -> Draft:
    units, names = draw_units(brief), Names("{}_{}")
    features: dict[str, list[str]] = {}
    lookups = []
    for unit in units:
        scope, *lines = unit.text.splitlines()
        name = names.unique(brief["naming"].format(name=unit.name, tag=scope[:4]))
        rules = [rule for line in lines for rule in _rules(brief, line)]
        lookups.append(_block("lookup", name, [f"# {unit.remark}", *rules]))
        features.setdefault(scope, []).append(f"lookup {name};")
    languages = sorted({scope[5:] for scope in features} - {""} | set(brief["languages"]))
    systems = "\n".join(
        f"languagesystem {system};" for system in ["DFLT dflt", *_defaults_first(languages)]
    )
    classes = [f"{name} = [{glyphs}];" for name, glyphs in brief["classes"].items()]
    brief.rng.shuffle(classes)
    text = joined(brief, [systems, "\n".join(classes), *lookups, *_features(features)])
    return Draft({brief["file"]: text}, answers(units, "by-purpose", "proofing"))


def _defaults_first(languages: list[str]) -> list[str]:
    return sorted(languages, key=lambda system: not system.endswith("dflt"))


def _rules(brief: Brief, line: str) -> Iterator[str]:
    rule, _, listed = line.partition(" :: ")
    entries = listed.removeprefix("* ").split() or [""]
    wanted = len(entries)
    if brief.count < _USUAL_LOOKUPS:
        wanted = min(wanted, 2)
    elif not listed.startswith("*"):
        wanted -= brief.rng.randint(0, wanted // 3)
    for entry in sorted(brief.rng.sample(entries, wanted), key=entries.index):
        wide, slight = brief.rng.randint(35, 125), brief.rng.randint(6, 32)
        yield rule.format(entry, entry.replace("_", " "), wide=wide, slight=slight)


def _features(calls: dict[str, list[str]]) -> Iterator[str]:
    """One block for each tag, with a part for each language."""
    bodies: dict[str, list[str]] = {}
    script = ""
    for scope in sorted(calls, key=lambda scope: (not scope.startswith("locl"), scope)):
        tag, *language = scope.split()
        body = bodies.setdefault(tag, [])
        if language:
            body += [f"script {language[0]};"] * (language[0] != script)
            body.append(f"language {language[1]};")
            script = language[0]
        body += calls[scope]
    return (_block("feature", tag, body) for tag, body in bodies.items())


def _block(keyword: str, name: str, lines: list[str]) -> str:
    return "\n  ".join([f"{keyword} {name} {{", *lines]) + f"\n}} {name};"
