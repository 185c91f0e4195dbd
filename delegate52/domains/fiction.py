"""A story in plain text: headings, paragraphs and scene breaks."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Record
from delegate52.domains.base import TextDomain
from delegate52.domains.shapes.outline import (
    PARAGRAPH,
    is_rule,
    marked_heading,
    shown,
    spaced,
    text_record,
)
from delegate52.domains.shapes.prose import ends_sentence, numbered, paragraphs, prose_rewrites

HEADING, BREAK = "heading", "scene_break"
_ORDINAL = r"(?:[0-9]+|[IVXLC]+|[A-Z][A-Za-z-]+)"
_CHAPTER = re.compile(rf"(?:Chapter|CHAPTER|Part|PART|Book|BOOK) {_ORDINAL}(?:[.:].*| [-–—].*)?")
_NUMERAL = re.compile(r"(?:[0-9]{1,3}|[IVXLC]{1,8})\.?|Prologue|Epilogue")
_MAX_HEADING = 60


class Fiction(TextDomain):
    name = "fiction"

    def read(self, text: str, name: str) -> Sequence[Record]:
        found = paragraphs(numbered(text), alone=_stands_alone)
        return [_record(words, line, at == 0) for at, (line, words) in enumerate(found)]

    def write(self, records: Sequence[Record], name: str) -> str:
        return spaced(("", _line(record, at == 0)) for at, record in enumerate(records))

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        parted = text.count("\n\n") * 3 > text.count("\n")
        return prose_rewrites(text, lambda line: parted and line[:1] not in "# \t") | {
            "another mark for scene breaks": re.sub(r"(?m)^\* \* \*$", "#", text),
            "chapters marked as headings": re.sub(r"(?m)^Chapter \d+$", r"## \g<0>", text),
        }


def _is_break(text: str) -> bool:
    return is_rule(text) or text.strip() in ("#", "# # #", "###", "*", "~", "⁂", "§")


def _stands_alone(line: str) -> bool:
    return line.lstrip().startswith("# ") or line.lstrip().startswith("##") or is_rule(line)


def _reads_as_heading(text: str, first: bool) -> bool:
    if len(text) > _MAX_HEADING:
        return False
    titled = (first or text.isupper()) and text[-1:].isalnum() and not ends_sentence(text)
    return titled or bool(_CHAPTER.fullmatch(text) or _NUMERAL.fullmatch(text))


def _record(text: str, line: int, first: bool) -> Record:
    if _is_break(text):
        return Record(BREAK, {}, line=line)
    if marked := marked_heading(text):
        heading = text_record(HEADING, marked[1], line)
        heading.style = {"marks": "#" * marked[0]}
        return heading
    return text_record(HEADING if _reads_as_heading(text, first) else PARAGRAPH, text, line)


def _line(record: Record, first: bool) -> str:
    if record.kind == BREAK:
        return "* * *"
    text = shown(record, "text")
    if record.kind == HEADING and (record.style or not _reads_as_heading(text, first)):
        return f"{(record.style or {}).get('marks', '#')} {text}"
    return text


DOMAIN = Fiction()
