"""What a domain's generator is asked for, and what it hands back."""

import re
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, TypeVar

from msgspec import Struct

from delegate52.documents.text import decode
from delegate52.resources import benchmark_folder

T = TypeVar("T")

_CHOICE = re.compile(r"<<((?:(?!<<|>>).)*)>>", re.DOTALL)
_RANGE = re.compile(r"(-?\d+(?:\.(\d+))?)\.\.(-?\d+(?:\.\d+)?)")


class Draft(Struct, frozen=True):
    files: Mapping[str, str | bytes]
    """The first is the one that `{{file}}` stands for in the edits."""
    answers: Mapping[str, Any] = {}
    """By the name of a judgment edit: what its transform's `make_key` takes."""
    words: Mapping[str, Any] = {}
    """Further values for the edits' `{{placeholders}}`."""


class Brief:
    """Draw only through `rng`'s integer methods and `random()`, and use no trigonometry or
    logarithms unrounded: the rest differs between platforms."""

    def __init__(self, domain: str, material: Mapping[str, Any], count: int, seed: str) -> None:
        self.domain, self.material, self.rng = domain, material, Random(seed)
        self.count = count
        """How many records to write. The builder tunes it until the size is right."""

    def __getitem__(self, name: str) -> Any:
        """The subject's material, or else the domain's, or else that of all domains."""
        return self.material[name]

    def get(self, name: str, default: Any = None) -> Any:
        return self.material.get(name, default)

    def text(self, name: str) -> str:
        """A longer piece of material, kept as a file in the domain's folder `material`."""
        return decode((benchmark_folder("tasks") / self.domain / "material" / name).read_bytes())

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def pick(self, name: str) -> Any:
        return self.rng.choice(self[name])

    def deal(self, choices: Sequence[T]) -> Iterator[T]:
        """Without end, in shuffled rounds, so that nothing repeats before all have come."""
        while True:
            yield from self.rng.sample(choices, len(choices))

    def person(self) -> str:
        return f"{self.pick('given_names')} {self.pick('family_names')}"

    def fill(self, template: str) -> str:
        """Draws for `<<one|of|these>>`, `<<10..99>>`, `<<0.50..9.99>>`, `<<@person>>`, and
        `<<@NAME>>` from a list in the material. They may be nested."""
        while _CHOICE.search(template):
            template = _CHOICE.sub(lambda found: self._draw(found[1]), template)
        return template

    def _draw(self, choices: str) -> str:
        choice = self.rng.choice(choices.split("|"))
        if choice.startswith("@"):
            return self.person() if choice == "@person" else str(self.pick(choice[1:]))
        if not (span := _RANGE.fullmatch(choice)):
            return choice
        places = len(span[2] or "")
        low, high = (round(float(end) * 10**places) for end in (span[1], span[3]))
        return f"{self.rng.randint(low, high) / 10**places:.{places}f}"
