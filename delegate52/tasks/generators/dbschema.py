"""A subject's written tables, and as many stock tables around them as the size demands."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.cues import with_values

_FEWEST_TABLES = 6
"""With fewer, a judgment cannot be told from a guess."""
_REFERENCE = re.compile(r"([-?])> (\w+)")


class _Table(NamedTuple):
    name: str
    area: str
    role: str
    remark: str
    lines: str

    def parents(self) -> set[str]:
        return {name for _, name in _REFERENCE.findall(self.lines)} - {self.name}


def generate(brief: Brief) -> Draft:
    written = [_read(brief.fill(text)) for text in brief.text(brief["tables"]).split("\n\n")]
    count = max(brief.count, _FEWEST_TABLES)
    stock = islice(_stock_tables(brief, written), max(0, count - len(written)))
    tables = list(islice(_in_creation_order(brief, list(chain(written, stock))), count))
    parts = [f"-- {brief['heading']}", *(_statement(brief, table) for table in tables)]
    answers = {"by-area": [t.area for t in tables], "roles": [t.role for t in tables]}
    words = {"areas": sorted({table.area for table in written})}
    return Draft({brief["file"]: "\n\n".join(parts) + "\n"}, answers, words)


def _read(text: str) -> _Table:
    heading, lines = text.strip().split("\n")
    labels, _, remark = heading.partition(": ")
    name, area, role = labels.split()
    return _Table(name, area, role, remark, lines)


def _stock_tables(brief: Brief, written: Sequence[_Table]) -> Iterator[_Table]:
    """No shape comes again before all have come, and none twice for one entity."""
    entities = [table for table in written if table.role == "entity"]
    shapes = [(role, shape) for role, listed in brief["stock"].items() for shape in listed]
    turns = {shape: brief.deal(entities) for _, shape in shapes}
    taken = {table.name for table in written}
    for role, shape in islice(brief.deal(shapes), len(shapes) * len(entities)):
        entity = next(turns[shape])
        suffix, _, lines = brief.fill(shape).partition(": ")
        name = f"{entity.name}_{suffix}"
        remark = brief.fill(brief.pick("remarks")) if brief.chance(0.25) else ""
        if name not in taken:
            lines = with_values(lines, owner="%entity%_id -> %entity%", entity=entity.name)
            yield _Table(name, entity.area, role, remark, with_values(lines, table=name))


def _in_creation_order(brief: Brief, tables: list[_Table]) -> Iterator[_Table]:
    """Every reference points backwards, and any opening has a mix of areas and roles."""
    made: set[str] = set()
    seen: Counter[str] = Counter()
    while ready := [t for t in tables if t.name not in made and t.parents() <= made]:
        table = min(ready, key=lambda t: seen[t.area] + seen[t.role] + 3 * brief.rng.random())
        made.add(table.name)
        seen.update([table.area, table.role])
        yield table


def _statement(brief: Brief, table: _Table) -> str:
    def reference(found: re.Match[str]) -> str:
        required = " NOT NULL" if found[1] == "-" else ""
        return f"{brief['key_type']}{required} REFERENCES {found[2]} (id)"

    lines = [
        f"id {brief['key']}" if line == "id" else _REFERENCE.sub(reference, line)
        for line in table.lines.split("; ")
    ]
    body = ",\n".join(brief["indent"] + line for line in lines)
    remark = f"-- {table.remark}\n" if table.remark else ""
    return f"{remark}CREATE TABLE {table.name} (\n{body}\n){brief['options']};"
