"""Edits on a file's text as a whole, which need no set of like records."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from delegate52.documents.model import Document, Record, written
from delegate52.tasks.fitting.wording import quoted, worded_edit
from delegate52.tasks.model import Edit

_TERM = re.compile(r"(?<![\w\\])[^\W\d_]\w{3,23}(?!\w)")
_TERMS = 8
_FEWEST = 3
_ISO_DATE = r"(?<![\w.-])\d{4}-\d\d-\d\d(?![\d-])"
_DOTTED_DATE = r"(?<![\w.-])\d\d\.\d\d\.\d{4}(?![\d-])"
_DEEPEST_HEADING = 6


def redact(file: str, records: Sequence[Record], text: str) -> Iterator[Edit]:
    """Recurring terms of the content, and names before other words."""
    parts = list(Document({file: records}).walk())
    content = [part for part in parts if part.kind not in ("header", "sheet", "title")]
    values = (written(value) for part in content for value in part.fields.values())
    syntax = {word.lower() for part in parts for word in (part.kind, *part.fields)}
    in_text = Counter(_TERM.findall(text))
    counts = Counter(t for value in values if value[:1] != "=" for t in _TERM.findall(value))
    terms = [t for t, _ in counts.most_common() if t in in_text and t.lower() not in syntax]
    names = [term for term in terms if term.istitle() and term.lower() not in in_text]
    for choice in (names, [term for term in terms if len(term) > 5], terms):
        if len(chosen := sorted(choice[:_TERMS])) >= _FEWEST:
            options = {
                "pattern": rf"(?<!\w)(?:{'|'.join(chosen)})(?!\w)",
                "within": [],
                "code": "TERM{}",
                "map": "terms.csv",
            }
            yield worded_edit("redact", "rename", {"file": file, "terms": quoted(chosen)}, options)


def dates(file: str, text: str) -> Iterator[Edit]:
    if len(re.findall(_ISO_DATE, text)) >= _FEWEST and not re.search(_DOTTED_DATE, text):
        change = {"pattern": _ISO_DATE, "new_pattern": _DOTTED_DATE}
        change |= {"date": "%Y-%m-%d", "new_date": "%d.%m.%Y"}
        yield worded_edit("dates", "respell", {"file": file}, {"changes": [change]})


def demote(file: str, records: Sequence[Record]) -> Iterator[Edit]:
    headings = [record.fields for record in records if record.kind == "heading"]
    plain = all(h.get("level", "") < str(_DEEPEST_HEADING) and "style" not in h for h in headings)
    if len(headings) >= _FEWEST and plain:
        change = {"fields": ["heading > level"], "add": "1"}
        yield worded_edit("demote", "respell", {"file": file}, {"changes": [change]})
