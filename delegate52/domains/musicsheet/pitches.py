"""Pitches in LilyPond's spelling, and the octave modes in which they are entered."""

import re
from functools import lru_cache

PITCH = re.compile(
    r"(do|re|mi|fa|sol|la|si|[a-h])((?:is|es|ih|eh|[sfxq]|-?sharp|-?flat|(?<=[oeial])[db]){0,4})"
    r"([',]*)([!?]*)"
)
_STEPS = {name: step for step, name in enumerate("cdefgab")} | {"h": 6}
_STEPS |= {name: step for step, name in enumerate(("do", "re", "mi", "fa", "sol", "la", "si"))}
_CONTRACTED = {"aes": "as", "ees": "es", "aeses": "ases", "eeses": "eses"}
_MAX_OCTAVES = 12


def _marks(octaves: int) -> str:
    octaves = max(-_MAX_OCTAVES, min(_MAX_OCTAVES, octaves))
    return "'" * octaves + "," * -octaves


def _octaves(marks: str) -> int:
    return marks.count("'") - marks.count(",")


class Octaves:
    """`\\relative c'`, `\\fixed c'` or, by default, absolute entry. It follows the music."""

    def __init__(self, mode: str = "") -> None:
        command, _, pitch = mode.partition(" ")
        self._relative = command == "\\relative"
        found = PITCH.fullmatch(pitch or "f")  # from f, the first note is as if absolute
        self._place = _STEPS[found[1]] + 7 * _octaves(found[3]) if found else 0

    def read(self, pitches: list[str]) -> list[str]:
        """The absolute pitches of a note or chord as entered."""
        return self._convert(pitches, entered=True)

    def write(self, pitches: list[str]) -> list[str]:
        return self._convert(pitches, entered=False)

    def _convert(self, pitches: list[str], entered: bool) -> list[str]:
        converted, self._place = _converted(tuple(pitches), self._place, self._relative, entered)
        return list(converted)


@lru_cache(maxsize=4096)  # music takes the same few steps again and again
def _converted(
    pitches: tuple[str, ...], place: int, relative: bool, entered: bool
) -> tuple[tuple[str, ...], int]:
    """The pitches in the other spelling, and the place that the music goes on from."""
    converted, places = [], [place]
    for pitch in pitches:
        found = PITCH.fullmatch(pitch)
        if not found:
            converted.append(pitch)
            continue
        letter, accidental, marks, reminder = found.groups()
        step, given = _STEPS[letter], _octaves(marks)
        nearest = (places[-1] - step + 3) // 7 if relative else place // 7
        places.append(step + 7 * (nearest + given if entered else given))
        name = _CONTRACTED.get(letter + accidental, letter + accidental)
        converted.append(name + _marks(given + nearest if entered else given - nearest) + reminder)
    # Music goes on from a chord's first note.
    return tuple(converted), places[1] if relative and len(places) > 1 else place
