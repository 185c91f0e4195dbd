"""A LilyPond tune book: dance tunes of one or two strains, each of which closes on the tonic."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.remarked_units import FEWEST_UNITS, joined, labelled

_LETTERS = "cdefgab"
_USUAL_BOOK = 11
_TONIC, _SUBDOMINANT, _DOMINANT = (0, 2, 4), (3, 5, 0), (1, 4, 6)
_MOVES = (-3, -2, -2, -1, -1, -1, -1, 1, 1, 1, 1, 2, 2, 3)
_HIGHEST = 9

_Bar = list[tuple[int, str]]
"""Each note's degree of the scale, and its length."""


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
    strains = [_strain(brief, dance, low=0)]
    if brief.count >= _USUAL_BOOK and brief.chance(0.5):
        strains.append(_strain(brief, dance, low=2))
    bars = iter(_spelt(brief, brief["scales"][key].split(), [b for s in strains for b in s]))
    is_repeated, lines = brief.chance(brief.get("repeats", 0)), []
    for strain in strains:
        rows = [" | ".join(islice(bars, min(4, len(strain)))) + " |" for _ in strain[::4]]
        lines += ["\\repeat volta 2 {", *(f"  {row}" for row in rows), "}"] if is_repeated else rows
    clef = f"\\clef {brief['clef']} " if brief.get("clef") else ""
    opening = "\\relative c' {" if brief.get("relative") else "{"
    signature = f"{clef}\\key {key} \\time {dance['time']}"
    return [opening, *(f"  {line}" for line in [signature, *lines]), "}"]


def _strain(brief: Brief, dance: Mapping[str, Any], low: int) -> list[_Bar]:
    """A question that rests on the dominant, and an answer that starts alike and goes home."""
    degree = brief.rng.choice([d for d in (0, 2, 4, 7) if d >= low])

    def bar(chord: Sequence[int], rhythm: str = "") -> _Bar:
        nonlocal degree
        notes = []
        for at, length in enumerate((rhythm or brief.rng.choice(dance["bars"])).split()):
            near = [degree + move for move in _MOVES if low <= degree + move <= _HIGHEST]
            degree = brief.rng.choice([d for d in near if at or d % 7 in chord] or near)
            notes.append((degree, length))
        return notes

    bars = [bar(_TONIC)]
    if brief.count >= _USUAL_BOOK:
        bars += [bar(_SUBDOMINANT), bar(_TONIC), bar(_DOMINANT, dance["rest"]), bars[0]]
        degree = bars[0][-1][0]
        bars += [bar(_SUBDOMINANT), bar(_DOMINANT)]
    return [*bars, [(7 * round(degree / 7), length) for length in dance["close"].split()]]


def _spelt(brief: Brief, scale: Sequence[str], bars: Sequence[_Bar]) -> Iterator[str]:
    """Notes are counted in steps from the C below middle C."""
    tonic, previous = _LETTERS.index(scale[0][0]) + 7 * brief["octave"], 7
    for bar in bars:
        notes = []
        for at, (degree, length) in enumerate(bar):
            step = tonic + degree
            octaves = round((step - previous) / 7) if brief.get("relative") else step // 7
            mark = brief.pick("marks") if not at and brief.chance(0.2) else ""
            notes.append(scale[degree % 7] + ("'" * octaves or "," * -octaves) + length + mark)
            previous = step
        yield " ".join(notes)
