"""An OpenType feature file: glyph classes, numbered lookups, and the features that call them."""

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.remarked_units import FEWEST_UNITS, joined, labelled

_USUAL_LOOKUPS = 12


def generate(brief: Brief) -> Draft:
    recipes = brief["lookups"] | brief.get("own_lookups", {})
    purposes: dict[str, list[str]] = {}
    for name, recipe in recipes.items():
        purposes.setdefault(recipe["purpose"], []).append(name)
    names, remarks = labelled(brief, purposes), labelled(brief, brief["remarks"])
    features: dict[tuple[str, str], list[str]] = {}
    answers: dict[str, list[str]] = {"by-purpose": [], "proofing": []}
    lookups = []
    for number in range(1, max(brief.count, FEWEST_UNITS) + 1):
        (purpose, name), (state, remark) = next(names), next(remarks)
        title = brief["naming"].format(number)
        body = [f"# {brief.fill(remark)}", *_rules(brief, recipes[name])]
        lookups.append(_block("lookup", title, body))
        scope = recipes[name]["feature"], recipes[name].get("language", "")
        features.setdefault(scope, []).append(f"lookup {title};")
        answers["by-purpose"].append(purpose)
        answers["proofing"].append(state)
    classes = [f"{name} = [{glyphs}];" for name, glyphs in brief["classes"].items()]
    brief.rng.shuffle(classes)
    calls = [_feature(*scope, lines) for scope, lines in features.items()]
    return Draft({brief["file"]: joined(brief, ["\n".join(classes), *lookups, *calls])}, answers)


def _rules(brief: Brief, recipe: dict[str, str]) -> list[str]:
    """One for each of some entries; `{0}` is the entry, and `{1}` its parts as glyphs."""
    entries = recipe["for"].split()
    wanted = brief.rng.randint(*((4, 11) if brief.count >= _USUAL_LOOKUPS else (1, 4)))
    chosen = sorted(brief.rng.sample(entries, min(wanted, len(entries))), key=entries.index)
    return [brief.fill(recipe["rule"]).format(entry, entry.replace("_", " ")) for entry in chosen]


def _feature(tag: str, language: str, calls: list[str]) -> str:
    script, _, name = language.partition(" ")
    scope = [f"script {script};", f"language {name};"] if language else []
    return _block("feature", tag, [*scope, *calls])


def _block(keyword: str, name: str, lines: list[str]) -> str:
    return "\n  ".join([f"{keyword} {name} {{", *lines]) + f"\n}} {name};"
