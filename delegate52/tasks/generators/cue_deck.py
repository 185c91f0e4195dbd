"""Texts from which a reader can tell a label, dealt so that every label comes equally often."""

from collections import Counter

from delegate52.tasks.generation.brief import Brief

_FEWEST_ITEMS = 7
"""With fewer, a judgment cannot be told from guessing."""


def item_count(brief: Brief) -> int:
    return max(_FEWEST_ITEMS, brief.count)


def is_cramped(brief: Brief) -> bool:
    """Whether optional parts must go, to make room for enough items."""
    return brief.count < _FEWEST_ITEMS


class CueDeck:
    """Over a table in the material that gives each label its templates."""

    def __init__(self, brief: Brief, table: str) -> None:
        self.labels: list[str] = list(brief[table])
        self.answers: list[str] = []
        """The label of each text drawn so far."""
        self._brief = brief
        self._turns = brief.deal(self.labels * (1 if is_cramped(brief) else 2))
        self._templates = {label: brief.deal(brief[table][label]) for label in self.labels}

    def draw(self) -> str:
        self.answers.append(next(self._turns))
        return self._brief.fill(next(self._templates[self.answers[-1]]))

    def draw_parts(self) -> list[str]:
        return self.draw().split(" :: ")


class Names:
    """Numbers a name from its second use on."""

    def __init__(self, form: str = "{} {}") -> None:
        self._form = form
        self._uses: Counter[str] = Counter()

    def unique(self, name: str) -> str:
        self._uses[name] += 1
        return name if self._uses[name] == 1 else self._form.format(name, self._uses[name])
