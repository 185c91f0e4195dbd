"""A LilyPond tune book: dance tunes in two phrases, the second of which closes on the tonic."""

from collections.abc import Iterator, Sequence

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.remarked_units import FEWEST_UNITS, joined, labelled

_LETTERS = "cdefgab"
_USUAL_BOOK = 11
_TONIC_CHORD, _DOMINANT_CHORD = (0, 2, 4), (1, 4, 6)


def generate(brief: Brief) -> Draft:
    dances, remarks = brief.deal(list(brief["dances"])), labelled(brief, brief["remarks"])
    titles = _titles(brief)
    answers: dict[str, list[str]] = {"by-dance": [], "provenance": []}
    scores = []
    for _ in range(max(brief.count, FEWEST_UNITS)):
        dance, (source, remark) = next(dances), next(remarks)
        lines = [f"% {brief.fill(remark)}", f'\\header {{ piece = "{next(titles)}" }}']
        scores.append("\n  ".join(["\\score {", *_music(brief, dance), *lines]) + "\n}")
        answers["by-dance"].append(dance)
        answers["provenance"].append(source)
    return Draft({brief["file"]: joined(brief, scores)}, answers)


def _titles(brief: Brief) -> Iterator[str]:
    seen: dict[str, int] = {}
    for template in brief.deal(brief["titles"]):
        title = brief.fill(template)
        seen[title] = seen.get(title, 0) + 1
        yield title if seen[title] == 1 else f"{title} No. {seen[title]}"


def _music(brief: Brief, name: str) -> list[str]:
    dance, key = brief["dances"][name], brief.pick("keys")
    scale = brief["scales"][key].split()
    count = 8 if brief.count >= _USUAL_BOOK else 2
    rhythms = [brief.rng.choice(dance["bars"]) for _ in range(count - 1)] + [dance["close"]]
    bars = _bars(brief, scale, rhythms)
    lines = [" | ".join(bars[at : at + 4]) + " |" for at in range(0, count, 4)]
    if brief.chance(brief.get("repeats", 0)):
        lines = ["\\repeat volta 2 {", *(f"  {line}" for line in lines), "}"]
    clef = f"\\clef {brief['clef']} " if brief.get("clef") else ""
    opening = "\\relative c' {" if brief.get("relative") else "{"
    signature = f"{clef}\\key {key} \\time {dance['time']}"
    return [opening, *(f"  {line}" for line in [signature, *lines]), "}"]


def _bars(brief: Brief, scale: Sequence[str], rhythms: Sequence[str]) -> list[str]:
    """Notes are counted in steps from the C below middle C."""
    tonic = _LETTERS.index(scale[0][0]) + 7 * brief["octave"]
    degree, previous, bars = brief.rng.choice(_TONIC_CHORD), 7, []
    for number, rhythm in enumerate(rhythms, 1):
        notes = []
        for at, length in enumerate(rhythm.split()):
            degree = _next_degree(brief, degree, number, on_beat=not at)
            if number == len(rhythms):
                degree = 7 * round(degree / 7)
            step = tonic + degree
            octaves = round((step - previous) / 7) if brief.get("relative") else step // 7
            mark = brief.pick("marks") if not at and brief.chance(0.3) else ""
            notes.append(scale[degree % 7] + ("'" * octaves or "," * -octaves) + length + mark)
            previous = step
        bars.append(" ".join(notes))
    return bars


def _next_degree(brief: Brief, degree: int, bar: int, *, on_beat: bool) -> int:
    near = [degree + move for move in (-2, -1, -1, 1, 1, 2, 3, -3) if 0 <= degree + move <= 9]
    chord = _DOMINANT_CHORD if bar in (4, 7) else _TONIC_CHORD
    return brief.rng.choice([d for d in near if not on_beat or d % 7 in chord] or near)
