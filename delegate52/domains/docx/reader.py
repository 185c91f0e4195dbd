"""WordprocessingML (ECMA-376 part 1, chapter 17) to blocks."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from delegate52.documents.model import COMMENT, Record, comment
from delegate52.domains.docx import styles
from delegate52.domains.docx.runs import ENDNOTE, Runs
from delegate52.domains.docx.styles import Numbering, Styles, setting
from delegate52.domains.docx.tables import TableLook
from delegate52.domains.markdown import blocks
from delegate52.domains.markdown.reader import code_text
from delegate52.domains.markdown.spans import Span, write_spans
from delegate52.domains.shapes.office import Element, Package, attribute, local_name, whole_number
from delegate52.errors import UnreadableError

MERGED_LEFT, MERGED_UP = "«", "^"
"""What stands in a cell that is merged with the one to its left, or with the one above."""
MAX_COLUMNS = 63
_WRAPPERS = ("sdt", "sdtContent", "customXml", "ins", "moveTo", "AlternateContent", "Choice")
_HEADING = re.compile(r"heading ([1-9])")


def read_document(content: bytes) -> list[Record]:
    package = Package(content)
    main = package.main_part()
    body = package.xml(main).find("{*}body")
    if body is None:
        raise UnreadableError("an Office file, but not a Word document")
    _accept_joins(body)
    links = package.relationships(main)
    parts = {to.kind: to.target for to in links.values()}
    sheet = Styles(package.optional_xml(parts.get("styles", "")))
    numbering = Numbering(package.optional_xml(parts.get("numbering", "")))
    records = list(_Body(sheet, numbering, Runs(sheet, links)).read(body))
    for kind, prefix in (("footnotes", ""), ("endnotes", ENDNOTE)):
        if part := parts.get(kind):
            runs = Runs(sheet, package.relationships(part))
            records += _notes(package.optional_xml(part), runs, prefix)
    blocks.name_footnotes(records)
    return records


def _accept_joins(body: Element) -> None:
    """A paragraph whose end is marked as deleted runs on in the next one."""
    ends = (list(islice(mark.iterancestors(), 3)) for mark in body.iter("{*}del", "{*}moveFrom"))
    joined = {end[2]: end[1] for end in ends if list(map(local_name, end)) == ["rPr", "pPr", "p"]}
    carried: list[Element] = []
    for paragraph, properties in joined.items():
        carried += (part for part in paragraph if part is not properties)
        following = paragraph.getnext()
        if following is None or local_name(following) != "p":
            following = paragraph
        elif following in joined:
            continue
        start = int(following.find("{*}pPr") is not None)
        following[start:start], carried = carried, []


def _notes(root: Element, runs: Runs, prefix: str) -> Iterator[Record]:
    for note in root:
        if attribute(note, "type", "normal") == "normal":
            fields = {"label": prefix + attribute(note, "id"), "text": _all_text(note, runs)}
            yield Record(blocks.FOOTNOTE, fields | ({"endnote": "yes"} if prefix else {}))


def _children(parent: Element, *names: str) -> Iterator[Element]:
    for child in parent:
        name = local_name(child)
        if name in names:
            yield child
        elif name in _WRAPPERS:
            yield from _children(child, *names)


def _all_text(parent: Element, runs: Runs, given: frozenset[str] = frozenset()) -> str:
    """A cell or a note as one text, with a line break between its paragraphs.

    Marks that are `given` to all of it by a style are left out.
    """
    spans: list[Span] = []
    for paragraph in _paragraphs(parent):
        found = runs.of_paragraph(paragraph, setting(paragraph, "pPr/pStyle"))
        if any(span.text.strip() for span in found):
            spans += [Span("", kind="break"), *found] if spans else found
    if given:
        spans = [span._replace(marks=span.marks - given) for span in spans]
    return write_spans(spans)


def _paragraphs(parent: Element) -> Iterator[Element]:
    for child in _children(parent, "p", "tbl", "tr", "tc"):
        yield from [child] if local_name(child) == "p" else _paragraphs(child)


class _Body:
    def __init__(self, sheet: Styles, numbering: Numbering, runs: Runs) -> None:
        self._styles, self._numbering, self._runs = sheet, numbering, runs
        self._lists: list[tuple[str, int]] = []
        """The marker and the last number of each list that is open."""

    def read(self, body: Element) -> Iterator[Record]:
        for element in _children(body, "p", "tbl"):
            is_table = local_name(element) == "tbl"
            if record := self._table(element) if is_table else self._paragraph(element):
                if record.kind != COMMENT and record.fields.get("within") in (None, blocks.QUOTE):
                    self._lists = []
                yield record

    def _paragraph(self, paragraph: Element) -> Record | None:
        properties = next((child for child in paragraph if local_name(child) == "pPr"), None)
        style_id = setting(properties, "pStyle")
        style, spans = self._styles.name(style_id), self._runs.of_paragraph(paragraph, style_id)
        text = write_spans(spans)
        if not text:
            return Record(blocks.RULE, {}) if style == styles.RULE.lower() else None
        if style == styles.CODE.lower():
            return Record(blocks.CODE, {"text": _verbatim(spans)})
        if style == styles.REMARK.lower():
            return comment(_verbatim(spans))
        if style in blocks.TITLE_STYLES:
            return Record(blocks.HEADING, {"text": text, "level": "1", "style": style})
        name = self._styles.paragraph_setting(properties, "numPr/numId")
        if level := self._heading_level(style, properties):
            if name not in ("", "0"):  # the clauses under a numbered heading start again from 1
                self._numbering.count(name, self._list_level(style, properties))
            return Record(blocks.HEADING, {"text": text, "level": str(min(level, 6))})
        if name not in ("", "0"):
            return self._item(text, name, self._list_level(style, properties))
        if style.startswith(styles.CONTINUATION.lower()) and self._lists:
            del self._lists[self._list_level(style, properties) + 1 :]
            return Record(blocks.PARAGRAPH, {"text": text, "within": self._within()})
        quoted = {"within": blocks.QUOTE} if style in ("quote", "intense quote") else {}
        return Record(blocks.PARAGRAPH, {"text": text, **quoted})

    def _heading_level(self, style: str, properties: Element | None) -> int:
        if named := _HEADING.fullmatch(style):
            return int(named[1])
        outline = whole_number(self._styles.paragraph_setting(properties, "outlineLvl"), 9)
        return outline + 1 if outline < 9 else 0

    def _list_level(self, style: str, properties: Element | None) -> int:
        given = self._styles.paragraph_setting(properties, "numPr/ilvl")
        # The styles List Bullet 2 and so on are lists of their own, indented to look nested.
        by_style = whole_number(style[-1:], 1) - 1 if style.startswith("list ") else 0
        return min(whole_number(given) or max(by_style, 0), styles.MAX_LEVELS - 1)

    def _item(self, text: str, name: str, level: int) -> Record:
        number = self._numbering.count(name, level)
        marker = blocks.BULLET if number is None else blocks.NUMBER
        above, last = self._lists[level] if level < len(self._lists) else ("", 0)
        self._lists = [*(self._lists + [(marker, 1)] * level)[:level], (marker, number or 0)]
        fields = {"text": text, "within": self._within()}
        if number is not None and number != (last + 1 if above == marker else 1):
            fields["start"] = str(number)
        return Record(blocks.ITEM, fields)

    def _within(self) -> str:
        return " ".join(marker for marker, _ in self._lists)

    def _table(self, table: Element) -> Record | None:
        kept = [row for row in _children(table, "tr") if row.find("{*}trPr/{*}del") is None]
        look = TableLook(table, self._styles)
        rows = [
            list(self._cells(row, partial(look.marks, at, len(kept))))
            for at, row in enumerate(kept)
        ]
        if not any(rows):
            return None
        rows[0] += [""] * (max(map(len, rows)) - len(rows[0]))
        return blocks.table([(0, cells) for cells in rows], {})

    def _cells(self, row: Element, given: Callable[[int, int], frozenset[str]]) -> Iterator[str]:
        yield from [""] * min(whole_number(setting(row, "trPr/gridBefore")), MAX_COLUMNS)
        cells = list(_children(row, "tc"))
        for at, cell in enumerate(cells):
            properties = cell[0] if len(cell) and local_name(cell[0]) == "tcPr" else ()
            shape = {local_name(each): attribute(each, "val") for each in properties}
            continues = shape.get("vMerge", "restart") != "restart"
            yield MERGED_UP if continues else _all_text(cell, self._runs, given(at, len(cells)))
            if "gridSpan" in shape:
                yield from [MERGED_LEFT] * (min(whole_number(shape["gridSpan"]), MAX_COLUMNS) - 1)


def _verbatim(spans: list[Span]) -> str:
    return code_text("".join("\n" if span.kind == "break" else span.text for span in spans))
