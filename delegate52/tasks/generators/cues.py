"""For generators whose material lists, under each label of a judgment, the phrases that show it."""

from collections.abc import Iterator

from delegate52.tasks.generation.brief import Brief

FEWEST_ITEMS = 5
"""With fewer, no check can tell a judgment from a guess."""


def deal_cues(brief: Brief, name: str) -> Iterator[tuple[str, str]]:
    """A label and one of its phrases, without end. The labels come equally often."""
    phrases = {label: brief.deal(listed) for label, listed in brief[name].items()}
    for label in brief.deal(list(phrases)):
        yield label, brief.fill(next(phrases[label]))


def label_words(brief: Brief, *names: str) -> dict[str, list[str]]:
    return {name: list(brief[name]) for name in names}


def with_values(template: str, **values: object) -> str:
    """Fills in `%name%`, since braces and dollars belong to the formats."""
    for name, value in values.items():
        template = template.replace(f"%{name}%", str(value))
    return template


def unused_name(brief: Brief, stem: str, taken: set[str], joint: str = "_") -> str:
    """The stem or, if that is taken, the stem with a number. Adds it to `taken`."""
    name, number = stem, 1
    while name in taken:
        number += brief.rng.randint(1, 3)
        name = f"{stem}{joint}{number}"
    taken.add(name)
    return name
