"""A Marp deck: written slides with speaker notes, then back-up slides of figures."""

import re
from collections.abc import Mapping
from itertools import product
from typing import Any

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators import passages
from delegate52.tasks.generators.passages import Passage

_FEWEST_CHARTS = 2


def generate(brief: Brief) -> Draft:
    brief = passages.with_cast(brief)
    opening, written = passages.written_passages(brief, brief.count * 2 // 3)
    subjects = list(product(brief["scopes"], brief["figures"]))
    wanted = min(len(subjects), max(_FEWEST_CHARTS, brief.count - len(written)))
    remarks = brief.deal(brief["remarks"])
    slides = passages.scattered(brief, written) + [
        _figures(brief, scope, figures, next(remarks), pictured=at < 2 or brief.chance(0.4))
        for at, (scope, figures) in enumerate(brief.rng.sample(subjects, wanted))
    ]
    texts = [opening, *(slide.text for slide in slides), brief.fill(brief["ending"])]
    deck = "\n\n---\n\n".join(texts) + "\n"
    answers = {
        "by-topic": [slide.label for slide in slides],
        "anonymise": passages.people_named(brief, deck),
    }
    return Draft({brief["file"]: deck}, answers)


def _figures(
    brief: Brief, scope: str, figures: Mapping[str, Any], remark: str, *, pictured: bool
) -> Passage:
    """Its note agrees with its table."""
    title, (_, *measures) = f"{figures['title']}, {scope}", figures["columns"]
    names = brief.rng.sample(figures["rows"], brief.rng.randint(3, len(figures["rows"])))
    rows = [[name, *(brief.fill(f"<<{span}>>") for span in figures["spans"])] for name in names]
    top = max(rows, key=lambda row: float(row[1]))
    blocks = [f"## {title}", passages.pipe_table(figures["columns"], rows)]
    if pictured:
        name = re.sub(r"[^a-z]+", "-", title.lower())
        blocks.append(f"![{brief.pick('pictures')}](img/{name}.{brief.pick('formats')})")
    if brief.chance(0.35):
        blocks.append(brief.fill(brief.pick("sources")))
    pointer = brief.pick("pointers").format(row=top[0], column=measures[0], value=top[1])
    blocks.append(f"<!-- {pointer} {brief.fill(remark)} -->")
    return Passage(figures["topic"], "\n\n".join(blocks))
