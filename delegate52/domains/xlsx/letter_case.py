"""In a formula, letter case counts only within a string: not in a sheet's or a range's name."""

import re
from collections.abc import Iterator, Sequence

from delegate52.documents.model import Record, Spelled, written
from delegate52.domains.xlsx.grid import column_number

_STRING_OR_CODE = re.compile(r'"[^"]*+"?|([^"]++)')


def with_original_case(original: Sequence[Record], candidate: Sequence[Record]) -> Sequence[Record]:
    """The candidate, with each of the original's formulas in the original's letter case."""
    known = {formula for _, _, formula in _formulas(original)}
    new = [place for place in _formulas(candidate) if place[2] not in known]
    spellings = {_folded(formula): str(formula) for formula in sorted(known)} if new else {}
    changes: dict[Record, dict[str, str]] = {}
    for record, name, formula in new:
        if spelling := spellings.get(_folded(formula)):
            changes.setdefault(record, {})[name] = Spelled(spelling, written(formula))
    if not changes:
        return candidate

    def changed(record: Record) -> Record:
        children = [changed(child) for child in record.children]
        return record.with_fields(changes.get(record, {})).with_children(children)

    return [changed(record) for record in candidate]


def _formulas(records: Sequence[Record]) -> Iterator[tuple[Record, str, str]]:
    for record in records:
        for name, value in record.fields.items():
            if (value[:1] == "=" and column_number(name)) or name == "refers to":
                yield record, name, value
        if record.children:
            yield from _formulas(record.children)


def _folded(formula: str) -> str:
    return _STRING_OR_CODE.sub(lambda found: found[0].upper() if found[1] else found[0], formula)
