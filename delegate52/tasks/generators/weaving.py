"""A WIF draft of a sampler: irregular runs of a weave's units, in stripes of many colours."""

from collections.abc import Iterable
from itertools import islice

from delegate52.tasks.generation.brief import Brief, Draft

Section = dict[str, object]
_FEWEST_JUDGED, _MOST_JUDGED = 8, 16


def generate(brief: Brief) -> Draft:
    judged = min(_MOST_JUDGED, _FEWEST_JUDGED + brief.count // 4)
    hues = list(islice(brief.deal(list(brief["hues"])), judged))
    notes = _notes(brief, judged)
    ends, picks = _units(brief, "threading"), _units(brief, "treadling")
    tieup = brief["tieup"]
    loom: Section = {"Shafts": brief["shafts"], "Treadles": len(tieup), "Rising Shed": "true"}
    sections: dict[str, Section] = {
        "TEXT": {"Title": brief["name"], "Author": brief.person()},
        "NOTES": _numbered(text for _, text in notes),
        "WEAVING": loom,
        "WARP": {"Threads": len(ends), "Color": 1, **brief["sett"]},
        "WEFT": {"Threads": len(picks), "Color": 2, **brief["sett"]},
        "COLOR PALETTE": {"Entries": judged, "Range": "0,255"},
        "COLOR TABLE": _numbered(brief.fill(brief["hues"][hue]) for hue in hues),
        "THREADING": _numbered(ends),
    }
    if brief.get("dobby"):
        sections["LIFTPLAN"] = _numbered(tieup[treadle - 1] for treadle in picks)
    else:
        sections |= {"TIEUP": _numbered(tieup), "TREADLING": _numbered(picks)}
    for side in brief["striped"]:
        sections[f"{side} COLORS"] = _stripes(brief, len(ends if side == "WARP" else picks), judged)
    head = {"WIF": brief["wif"], "CONTENTS": dict.fromkeys(sections, "true")}
    text = "\n".join(
        f"[{name}]\n" + "".join(f"{key}={value}\n" for key, value in entries.items())
        for name, entries in (head | sections).items()
    )
    answers = {"colour-families": hues, "note-stages": [stage for stage, _ in notes]}
    words = {"shafts": brief["shafts"], "ends": len(ends)}
    return Draft({brief["file"]: text}, answers, words)


def _numbered(values: Iterable[object]) -> Section:
    return {str(number): value for number, value in enumerate(values, 1)}


def _notes(brief: Brief, count: int) -> list[tuple[str, str]]:
    texts = {stage: brief.deal(choices) for stage, choices in brief["notes"].items()}
    stages = islice(brief.deal(list(texts)), count)
    return [(stage, brief.fill(next(texts[stage]))) for stage in stages]


def _units(brief: Brief, name: str) -> list[int]:
    return [int(word) for _ in range(brief.count) for word in brief.pick(name).split()]


def _stripes(brief: Brief, threads: int, colours: int) -> Section:
    """Threads of the ground colour are not listed."""
    stripes: Section = {}
    accents, start = brief.deal(range(3, colours + 1)), 1
    while start <= threads:
        end, colour = min(threads + 1, start + brief.rng.randint(1, 5)), next(accents)
        stripes |= dict.fromkeys(map(str, range(start, end)), colour)
        start = end + brief.rng.randint(0, 9)
    return stripes
