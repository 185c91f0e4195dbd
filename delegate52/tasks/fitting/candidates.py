"""All the edits that might suit a document, from its sets of records and from its text."""

from collections.abc import Iterator, Sequence
from itertools import islice

from delegate52.documents.model import Document, Record
from delegate52.metrics.sources import source_text
from delegate52.tasks.fitting import prose
from delegate52.tasks.fitting.proposals import Proposer
from delegate52.tasks.fitting.standard import standard_edits
from delegate52.tasks.fitting.survey import (
    Collection,
    collections,
    keyed_values,
    sections,
    weight,
)
from delegate52.tasks.fitting.tables import tables
from delegate52.tasks.model import Edit, Task

_COLLECTIONS_TRIED = 8
_PROSE_DOMAINS = ("docx", "markdown")
_WITH_TABLES = (*_PROSE_DOMAINS, "spreadsheet", "xlsx")
_ON_RECORDS = (
    *(Proposer.annotate, Proposer.split, Proposer.sort, Proposer.pseudonymise, Proposer.extract),
    *(Proposer.scale, Proposer.group, Proposer.convert, Proposer.shift, Proposer.band),
)
_ON_PROSE = {
    "paragraph": (Proposer.annotate,),
    "item": (Proposer.annotate, Proposer.sort, Proposer.group),
    "section": (Proposer.split, Proposer.group),
    "row": tuple(propose for propose in _ON_RECORDS if propose != Proposer.split),
}
_MOVING = (Proposer.split, Proposer.sort, Proposer.group, Proposer.convert)


def candidates(task: Task, document: Document) -> Iterator[Edit]:
    domain = task.domain
    largest_first = sorted(document.files, key=lambda name: -len(task.original[name]))
    texts = {name: source_text(name, task.original[name]) for name in largest_first}
    found = [c for n, text in texts.items() for c in _sets(domain, n, document.files[n], text)]
    usable = (c for c in sorted(found, key=weight, reverse=True) if c.selector())
    for collection in islice(usable, _COLLECTIONS_TRIED):
        proposer = Proposer(domain, collection)
        kind = collection.kind.partition("[")[0]
        for propose in _ON_PROSE[kind] if domain in _PROSE_DOMAINS else _ON_RECORDS:
            if collection.movable or propose not in _MOVING:
                yield from propose(proposer)
    for name, text in texts.items():
        records = document.files[name]
        yield from standard_edits(domain, name)
        yield from prose.redact(name, records, text)
        yield from prose.capitals(name, records, text)
        if domain != "xlsx":  # a workbook's dates are values, whatever their notation
            yield from prose.dates(name, text)
        if domain in _PROSE_DOMAINS:
            yield from prose.demote(name, records)
            yield from prose.figures(name, records)


def _sets(domain: str, file: str, records: Sequence[Record], text: str) -> list[Collection]:
    found: list[Collection] = list(tables(domain, file, records)) if domain in _WITH_TABLES else []
    if domain in _PROSE_DOMAINS:
        found += filter(None, [sections(file, records)])
    elif found:
        return found
    if domain == "json":
        found += keyed_values(file, records)
    return found + collections(domain, file, records, text)
