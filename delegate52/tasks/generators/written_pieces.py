"""Written pieces whose names and figures the seed draws, and which can be cut to an opening.

In a piece, `{f1}` is the first name drawn from the pool `f` of the material's `pools`, `{F1}` the
same in capitals, and any other `{word}` one of the subject's `figures`.
"""

import re
from collections.abc import Iterator, Sequence

from delegate52.tasks.generation.brief import Brief

_SLOT = re.compile(r"\{(\w+)\}")
_NEARLY_ALL = 0.85


class Cast:
    """Gives each slot one value, however often it comes."""

    def __init__(self, brief: Brief) -> None:
        self._brief = brief
        self._pools: dict[str, Iterator[str]] = {
            letter: brief.deal(pool) for letter, pool in brief["pools"].items()
        }
        self._values = {name: brief.fill(form) for name, form in brief.get("figures", {}).items()}
        self._named: list[str] = []

    def __getitem__(self, slot: str) -> str:
        name = slot.lower()
        if name not in self._values:
            self._values[name] = next(self._pools[name[0]])
            self._named.append(name)
        return self._values[name].upper() if slot[0].isupper() else self._values[name]

    def fill(self, text: str) -> str:
        return _SLOT.sub(lambda slot: self[slot[1]], self._brief.fill(text))

    def proper_names(self) -> dict[str, str]:
        """The names drawn so far whose pool the material's `sorts` lists, each with its sort."""
        sorts = self._brief["sorts"]
        return {self._values[name]: sorts[name[0]] for name in self._named if name[0] in sorts}


def piece_lines(brief: Brief) -> list[str]:
    return [line for line in brief.text(brief["piece"]).splitlines() if line]


def opening(lines: Sequence[str], count: int) -> list[str]:
    """A piece that would lose only its ending is kept whole."""
    return list(lines if count >= _NEARLY_ALL * len(lines) else lines[:count])


def tagged(line: str) -> tuple[str, str]:
    """`TAG|text` as its two parts; the tag is empty if the line has none."""
    found = re.match(r"(\w+)\|", line)
    return (found[1], line[found.end() :]) if found else ("", line)
