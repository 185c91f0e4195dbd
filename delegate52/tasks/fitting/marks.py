"""Where a file's format lets a position or a label be written, the most natural first."""

import re
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from delegate52.documents.model import Document, comment
from delegate52.documents.text import decode
from delegate52.domains.registry import get_domain
from delegate52.errors import Delegate52Error
from delegate52.tasks.fitting.fields import Field
from delegate52.tasks.fitting.wording import MarkWording, filled, wording

TABLE_DOMAINS = ("spreadsheet", "xlsx")
_WITHOUT_COMMENTS = (*TABLE_DOMAINS, "calendar", "docx", "geodata", "json", "subtitles", "transit")
_PROBE = "order: 7"


class Marking(Struct, frozen=True):
    mark: dict[str, str]
    """As a transform's option."""
    put: str
    take: str


def positions(
    domain: str, places: Sequence[str], words: Mapping[str, str], front: Field | None
) -> Iterator[Marking]:
    """`front` is a field that may carry the position in front of its text."""
    example = _comment_line(domain, words["file"])
    marks = {
        "column": {"place": "field", "at": "Seq"},
        "member": {"place": "field", "at": "value[key=seq][type=number] > value"},
        "comment": example and {"place": "comment", "text": "order: {}"},
        "prefix": front and {"place": "prefix", "at": front.name, "text": "§{} "},
        "list": {"place": "list", "at": "order.txt"},
    }
    known = {**words, "example": example, "front": front.bare_phrase if front else ""}
    return _markings(marks, places, wording().positions, known)


def labels(
    domain: str, places: Sequence[str], words: Mapping[str, str], tag: str, field: Field
) -> Iterator[Marking]:
    example = _comment_line(domain, words["file"]).replace(_PROBE, f"{tag}: WORD")
    marks = {
        "column": {"place": "field", "at": tag},
        "member": {"place": "field", "at": f"value[key={tag.lower()}] > value"},
        "comment": example and {"place": "comment", "text": f"{tag}: {{}}"},
        "prefix": field.is_text
        and {"place": "prefix", "at": field.name, "text": f"({tag}: {{}}) "},
    }
    known = {**words, "example": example, "tag": tag, "key": tag.lower()}
    return _markings(marks, places, wording().labels, known)


def _markings(
    marks: Mapping[str, object],
    places: Sequence[str],
    sentences: Mapping[str, MarkWording],
    words: Mapping[str, str],
) -> Iterator[Marking]:
    for place in places:
        if isinstance(mark := marks.get(place), dict):
            yield Marking(
                mark, filled(sentences[place].put, words), filled(sentences[place].take, words)
            )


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
