"""Edits on a file's text as a whole, which need no set of like records."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from delegate52.documents.model import Document, Record, written
from delegate52.tasks.fitting.wording import quoted, worded_edit, wording
from delegate52.tasks.model import Edit

_TERM = re.compile(r"(?<![\w\\])[^\W\d_]\w{3,23}(?!\w)")
_TEXT_KINDS = ("paragraph", "item")
_TERMS = 8
_FEWEST = 3
_ISO_DATE = r"(?<![\w.-])\d{4}-\d\d-\d\d(?![\d-])"
_DOTTED_DATE = r"(?<![\w.-])\d\d\.\d\d\.\d{4}(?![\d-])"
_FIGURE = r"(?<![\w⟦])(?<!\d[.,])\d++(?:[.,]\d++)*+(?!\w)"
_DEEPEST_HEADING = 6


def redact(file: str, records: Sequence[Record], text: str) -> Iterator[Edit]:
    for terms in _terms(records, text):
        if len(chosen := sorted(terms[:_TERMS])) >= _FEWEST:
            options = {"pattern": _any_of(chosen), "within": [], "code": "TERM{}"}
            options["map"] = "terms.csv"
            yield worded_edit("redact", "rename", {"file": file, "terms": quoted(chosen)}, options)


def capitals(file: str, records: Sequence[Record], text: str) -> Iterator[Edit]:
    present = set(_TERM.findall(text))
    for terms in _terms(records, text):
        spellings = {term.upper(): term for term in terms[::-1] if term.upper() not in present}
        table = {term: upper for upper, term in list(spellings.items())[-_TERMS:]}
        if len(table) >= _FEWEST:
            change = {"pattern": _any_of([*table, *table.values()]), "table": table}
            words = {"file": file, "terms": quoted(sorted(table))}
            yield worded_edit("capitals", "respell", words, {"changes": [change]})


def figures(file: str, records: Sequence[Record]) -> Iterator[Edit]:
    texts = [record.fields.get("text", "") for record in records if record.kind in _TEXT_KINDS]
    # A link's address, a footnote's mark or code would leave it open what is a figure.
    is_plain = not any(re.search(r"[`\[<⟦]", text) and re.search(r"\d", text) for text in texts)
    if is_plain and len(re.findall(_FIGURE, "\n".join(texts))) >= _FEWEST:
        change = {
            "fields": [f"{'|'.join(_TEXT_KINDS)} > text"],
            "pattern": _FIGURE,
            "form": "{value}",
        }
        change |= {"new_pattern": "⟦(?P<value>[^⟦⟧]*)⟧", "new_form": "⟦{value}⟧"}
        yield worded_edit("figures", "respell", {"file": file}, {"changes": [change]})


def dates(file: str, text: str) -> Iterator[Edit]:
    if len(re.findall(_ISO_DATE, text)) >= _FEWEST and not re.search(_DOTTED_DATE, text):
        change = {"pattern": _ISO_DATE, "new_pattern": _DOTTED_DATE}
        change |= {"date": "%Y-%m-%d", "new_date": "%d.%m.%Y"}
        yield worded_edit("dates", "respell", {"file": file}, {"changes": [change]})


def demote(file: str, records: Sequence[Record]) -> Iterator[Edit]:
    headings = [record.fields for record in records if record.kind == "heading"]
    levels = [heading.get("level", "") for heading in headings if "style" not in heading]
    if len(levels) >= _FEWEST and max(levels) < str(_DEEPEST_HEADING):
        change = {"fields": ["heading[style=] > level"], "add": "1"}
        caveat = wording().phrases["title_stays"] if len(levels) < len(headings) else ""
        words = {"file": file, "caveat": caveat}
        yield worded_edit("demote", "respell", words, {"changes": [change]})


def _terms(records: Sequence[Record], text: str) -> tuple[list[str], ...]:
    """Recurring terms of the content: names, long words, and all; the commonest first."""
    parts = list(Document({"": records}).walk())
    content = [part for part in parts if part.kind not in ("header", "sheet")]
    values = (written(value) for part in content for value in part.fields.values())
    syntax = {word.lower() for part in parts for word in (part.kind, *part.fields)}
    in_text = Counter(_TERM.findall(text))
    counts = Counter(t for value in values if value[:1] != "=" for t in _TERM.findall(value))
    terms = [t for t, _ in counts.most_common() if t in in_text and t.lower() not in syntax]
    names = [term for term in terms if term.istitle() and term.lower() not in in_text]
    return names, [term for term in terms if len(term) > 5], terms


def _any_of(terms: Sequence[str]) -> str:
    return rf"(?<!\w)(?:{'|'.join(terms)})(?!\w)"
