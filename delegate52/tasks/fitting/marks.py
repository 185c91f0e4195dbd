"""Where a file's format lets a position or a label be written, the most natural first."""

import re
from collections.abc import Iterator, Mapping

from msgspec import Struct

from delegate52.documents.model import Document, comment
from delegate52.documents.text import decode
from delegate52.domains.registry import get_domain
from delegate52.errors import Delegate52Error
from delegate52.tasks.fitting.fields import Field
from delegate52.tasks.fitting.wording import filled, wording

TABLE_DOMAINS = ("spreadsheet", "xlsx")
_WITHOUT_COMMENTS = (*TABLE_DOMAINS, "calendar", "docx", "geodata", "json", "subtitles", "transit")
_PROBE = "order: 7"


class Marking(Struct, frozen=True):
    mark: dict[str, str]
    """As a transform's option."""
    put: str
    take: str


def positions(domain: str, words: Mapping[str, str], front: Field | None) -> Iterator[Marking]:
    """`front` is a field that may carry the position in front of its text."""

    def marking(name: str, mark: dict[str, str], example: str = "") -> Marking:
        sentences, known = wording().positions[name], {**words, "example": example}
        return Marking(mark, filled(sentences.put, known), filled(sentences.take, known))

    if domain in TABLE_DOMAINS:
        yield marking("column", {"place": "field", "at": "Seq"})
    if example := _comment_line(domain, words["file"]):
        yield marking("comment", {"place": "comment", "text": "order: {}"}, example)
    if front:
        yield marking("prefix", {"place": "prefix", "at": front.name, "text": "§{} "})
    yield marking("list", {"place": "list", "at": "order.txt"})


def labels(domain: str, words: Mapping[str, str], tag: str, field: Field) -> Iterator[Marking]:
    def marking(name: str, mark: dict[str, str], example: str = "") -> Marking:
        sentences, known = wording().labels[name], {**words, "example": example, "tag": tag}
        return Marking(mark, filled(sentences.put, known), filled(sentences.take, known))

    if domain in TABLE_DOMAINS:
        yield marking("column", {"place": "field", "at": tag})
        return
    if example := _comment_line(domain, words["file"]):
        mark = {"place": "comment", "text": f"{tag}: {{}}"}
        yield marking("comment", mark, example.replace(_PROBE, f"{tag}: WORD"))
    if field.is_text:
        yield marking("prefix", {"place": "prefix", "at": field.name, "text": f"({tag}: {{}}) "})


def _comment_line(domain: str, file: str) -> str:
    """A comment as the format writes it, if it has comments."""
    if domain in _WITHOUT_COMMENTS:
        return ""
    try:
        text = decode(get_domain(domain).render(Document({file: [comment(_PROBE)]}))[file])
    except (Delegate52Error, LookupError, ValueError):
        return ""
    line = re.search(rf".*\S.*{_PROBE}.*", text)
    return line[0].strip() if line else ""
