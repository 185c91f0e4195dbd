"""Sorts entries onto boards, and ranks them. A board holds one set of tasks and one scorer."""

import tomllib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

import msgspec
from msgspec import Struct

from delegate52.leaderboard.entries import Entry, Standing
from delegate52.resources import benchmark_folder

_ROUNDING = 1e-9


class Description(Struct, frozen=True):
    title: str
    about: str = "Tasks named by whoever verified these entries."
    tasks: str = "v1"
    """The selection that a newcomer is told to run."""
    always: bool = False


class Board(Struct, frozen=True):
    name: str
    description: Description
    entries: Sequence[Entry]
    """The best first."""

    @property
    def id(self) -> str:
        if not self.entries:
            return self.name
        first = self.entries[0]
        return f"{self.name}-{first.tasks_digest[:8]}-{first.scorer_digest[:8]}"

    def of(self, standing: Standing) -> list[Entry]:
        return [entry for entry in self.entries if entry.standing == standing]

    def ranks(self) -> dict[str, int]:
        """By entry id: one more than the number of entries whose interval lies wholly above."""
        ends = {entry.id: entry.last.ranked.ends for entry in self.of("ranked")}
        return {
            id: 1 + sum(low > high + _ROUNDING for low, _ in ends.values())
            for id, (_, high) in ends.items()
        }


def make_boards(entries: Iterable[Entry]) -> list[Board]:
    """The front page's board comes first. Of two entries for one bundle, the later counts."""
    described = _descriptions()
    groups: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in {entry.bundle: entry for entry in entries}.values():
        groups[entry.tasks_digest, entry.scorer_digest].append(entry)
    places = {name: place for place, name in enumerate(described)}

    def place(name: str) -> tuple[int, str]:
        return places.get(name, len(places)), name

    boards = []
    for group in sorted(groups.values(), key=lambda g: max(e.date for e in g), reverse=True):
        name = min((entry.board for entry in group), key=place)
        best_first = sorted(group, key=lambda entry: (-entry.last.ranked.value, entry.id))
        boards.append(Board(name, described.get(name, Description(name.capitalize())), best_first))
    filled = {board.name for board in boards}
    boards += [Board(n, d, ()) for n, d in described.items() if d.always and n not in filled]
    return sorted(boards, key=lambda b: (not b.of("ranked"), not b.entries, place(b.name)))


@cache
def _descriptions() -> dict[str, Description]:
    text = (benchmark_folder("leaderboard") / "boards.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), dict[str, Description])
