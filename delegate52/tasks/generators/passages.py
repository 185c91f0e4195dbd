"""Written material, and the people that it names.

A subject's `text` is a file of its opening and then its passages, each under a line `@@ LABEL`.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from delegate52.tasks.generation.brief import Brief

FEWEST_JUDGED = 5
"""With fewer items, a judgment cannot be told from a guess."""
_LARGEST_CAST = 12
_REDRAWS = 8


class Passage(NamedTuple):
    label: str
    text: str


def with_lists(brief: Brief, **lists: Sequence[Any]) -> Brief:
    """The same brief, with further lists for `<<@NAME>>` to draw from."""
    seed = str(brief.rng.getrandbits(64))
    return Brief(brief.domain, {**brief.material, **lists}, brief.count, seed)


def with_cast(brief: Brief) -> Brief:
    """`<<@who>>` is then one of a few people, who recur as colleagues do."""
    size = min(_LARGEST_CAST, 4 + brief.count // 4)
    given, family = (brief.rng.sample(brief[n], size) for n in ("given_names", "family_names"))
    return with_lists(brief, who=[" ".join(name) for name in zip(given, family, strict=True)])


def people_named(brief: Brief, text: str) -> dict[str, str]:
    return {name: "person" for name in brief["who"] if name in text}


def written_passages(brief: Brief, wanted: int) -> tuple[str, list[Passage]]:
    """The opening, and passages in their written order: of each label the shortest first."""
    opening, *rest = re.split(r"(?m)^@@ (.+)\n", brief.text(brief["text"]))
    passages = [Passage(*pair) for pair in zip(rest[::2], rest[1::2], strict=True)]
    seen: Counter[str] = Counter()
    turns = {}
    for passage in sorted(passages, key=lambda passage: len(passage.text)):
        seen[passage.label] += 1
        turns[passage] = seen[passage.label]
    chosen = sorted(turns, key=turns.__getitem__)[: max(FEWEST_JUDGED, wanted)]
    filled = [Passage(p.label, brief.fill(p.text).strip()) for p in passages if p in chosen]
    return brief.fill(opening).strip(), filled


def scattered(brief: Brief, passages: Sequence[Passage]) -> list[Passage]:
    """Shuffled. Of only a few, those of one label stand far apart, so that grouping shows."""
    kinds = len({passage.label for passage in passages})
    while True:
        order = brief.rng.sample(passages, len(passages))
        windows = (order[at : at + kinds] for at in range(len(order) - kinds + 1))
        if len(order) > 2 * kinds or all(len({p.label for p in w}) == kinds for w in windows):
            return order


def labelled(brief: Brief, name: str) -> list[Passage]:
    """From a table of texts by label, shuffled, but opening with one of each label."""
    left = {label: brief.rng.sample(texts, len(texts)) for label, texts in brief[name].items()}
    first = [Passage(label, texts.pop()) for label, texts in left.items()]
    others = [Passage(label, text) for label, texts in left.items() for text in texts]
    return brief.rng.sample(first, len(first)) + brief.rng.sample(others, len(others))


def distinct(brief: Brief, templates: Sequence[Passage]) -> list[str]:
    """Each filled in, as far as possible in words that none before it has."""
    texts: list[str] = []
    seen: set[str] = set()
    for template in templates:
        draws = [brief.fill(template.text) for _ in range(_REDRAWS)]
        texts.append(next((text for text in draws if text not in seen), draws[0]))
        seen.add(texts[-1])
    return texts


def pipe_table(titles: Iterable[str], rows: Sequence[Sequence[str]]) -> str:
    """Columns of figures are set to the right."""
    columns = zip(*rows, strict=True)
    rule = ["--:" if re.fullmatch(r"[\d,.%]+", "".join(cells)) else "---" for cells in columns]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in [list(titles), rule, *rows])
