"""A working document in Markdown: written sections, a register of dated entries, and actions."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from itertools import islice
from typing import Any, NamedTuple

from delegate52.tasks.generation.brief import Brief
from delegate52.tasks.generators import passages
from delegate52.tasks.transforms.evidence import in_order

_FOOTNOTE = re.compile(r"(?m)^\[\^\w+\]: .*\n*")
_FEWEST_SECTIONS = 6
_ROOMY = 14
"""The count from which a document has room for its optional parts."""


class Parts(NamedTuple):
    opening: str
    sections: list[str]
    register: str
    actions: list[str]
    closing: list[str]
    answers: dict[str, Any]
    words: dict[str, Any]


def write_parts(brief: Brief) -> Parts:
    brief = passages.with_cast(brief)
    count = max(passages.FEWEST_JUDGED, brief.count)
    start = date(brief.rng.randint(2019, 2024), brief.rng.randint(1, 12), 1)
    days = sorted(brief.rng.randrange(30 + 4 * min(count, 200)) for _ in range(count))

    def dates(offsets: Iterable[int]) -> list[str]:
        return [(start + timedelta(days=offset)).strftime(brief["dates"]) for offset in offsets]

    numbers = sorted(brief.rng.sample(range(100, 140 + 4 * count), count))
    ids = [f"{brief['prefix']}-{number}" for number in numbers]
    before, after = dates(range(-300, 0)), dates(range(days[-1] + 3, days[-1] + 70))
    brief = passages.with_lists(brief, id=ids, past=before, due=after)
    opening, sections = passages.written_passages(brief, max(_FEWEST_SECTIONS, brief.count // 2))
    sections = passages.scattered(brief, sections)
    entries = passages.labelled(brief, "entries")
    variable = [entry for entry in entries if "<<" in entry.text]
    entries = [*entries, *islice(brief.deal(variable), count)][:count]
    cells = {"ID": ids, "DATE": dates(days), "ENTRY": passages.distinct(brief, entries)}
    rows = _rows(brief, cells, count)
    is_roomy = brief.count >= _ROOMY
    signatures = brief.deal(brief["signatures"] if is_roomy else [""])
    actions = brief.rng.sample(brief["actions"], min(len(brief["actions"]), 2 + count // 3))
    texts = [f"{section.text}\n\n{brief.fill(next(signatures))}" for section in sections]
    register = passages.pipe_table(brief["columns"], rows)
    actions = [brief.fill(action) for action in actions]
    closing = [brief.fill(brief["closings"][name]) for name in brief["closing"] if is_roomy]
    everything = "\n".join([opening, *texts, register, *actions, *closing])
    answers = {
        "sections": [section.label for section in sections],
        "entries": [entry.label for entry in entries],
        "anonymise": passages.people_named(brief, everything),
    }
    return Parts(opening, texts, register, actions, closing, answers, _words(brief))


def joined(blocks: Iterable[str]) -> str:
    """With the footnotes gathered at the end."""
    text = "".join(block.strip() + "\n\n" for block in blocks)
    notes = [note.strip() + "\n\n" for note in _FOOTNOTE.findall(text)]
    return "".join([_FOOTNOTE.sub("", text), *notes]).strip() + "\n"


def _rows(brief: Brief, given: dict[str, list[str]], count: int) -> list[tuple[str, ...]]:
    """Drawn again if sorting them by their figure would move fewer than three."""
    while True:
        columns = {
            title: given.get(cell) or [brief.fill(cell) for _ in range(count)]
            for title, cell in brief["columns"].items()
        }
        falling = (-int(figure.replace(".", "")) for figure in columns[brief["figure"]])
        if in_order(falling) <= count - 3:
            return list(zip(*columns.values(), strict=True))


def _words(brief: Brief) -> dict[str, Any]:
    places = {title: f"column {at}" for at, title in enumerate(brief["columns"], 1)}
    entry = next(title for title, cell in brief["columns"].items() if cell == "ENTRY")
    return {
        "rows": f"row[column 1={brief['prefix']}-*]",
        "prefix": brief["prefix"],
        "register": brief["register"],
        "columns": places,
        "entry": entry,
        "entry_column": places[entry],
        "figure": brief["figure"],
        "figure_column": places[brief["figure"]],
        "entry_labels": list(brief["entries"]),
    }
