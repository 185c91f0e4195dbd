"""Blocks to WordprocessingML."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from delegate52.documents.model import COMMENT, Record, written
from delegate52.domains.docx import styles
from delegate52.domains.docx.reader import MERGED_LEFT, MERGED_UP
from delegate52.domains.docx.runs import ENDNOTE
from delegate52.domains.docx.styles import style_id, value
from delegate52.domains.markdown import blocks
from delegate52.domains.markdown.inline import read_spans
from delegate52.domains.markdown.spans import LINK, Span
from delegate52.domains.shapes.office import RELATIONSHIPS, SCHEMAS, PackageWriter, escape, tag

_MAIN = "word/document.xml"
_RAISED = value("vertAlign", "superscript")
_MARKS = {"b": "<w:b/>", "i": "<w:i/>", "s": "<w:strike/>", "hidden": "<w:vanish/>"}
_MARKS |= {"u": value("u", "single"), "sup": _RAISED, "sub": value("vertAlign", "subscript")}
_VERBATIM = {blocks.CODE: styles.CODE, blocks.RULE: styles.RULE, COMMENT: styles.REMARK}
_BOXES = {"yes": "☒ ", "no": "☐ "}
_TEXT = '<w:t xml:space="preserve"'
_TEXT_WIDTH = 9000


def write_document(records: Sequence[Record]) -> bytes:
    return _Writer(records).write()


class _Writer:
    def __init__(self, records: Sequence[Record]) -> None:
        self._records = records
        self._package = PackageWriter()
        self._labels = blocks.footnote_labels(records)
        self._notes = [record for record in records if record.kind == blocks.FOOTNOTE]
        self._ids = {_label(note): number for number, note in enumerate(self._notes, 1)}
        self._lists: list[tuple[str, int, int]] = []
        self._open: list[tuple[str, int]] = []
        """By level, the marker of each list that is open, and its id; 0 before its first item."""

    def write(self) -> bytes:
        body = "".join(piece for record in self._records for piece in self._block(record))
        page = tag("w:pgSz", w_w=12240, w_h=15840) + tag("w:pgMar", w_left=1440, w_right=1440)
        xml = _root("document", tag("w:body", body + tag("w:sectPr", page)))
        content_type = "wordprocessingml.document.main+xml"
        self._package.add(_MAIN, content_type, xml, source="", kind="officeDocument")
        self._add("styles", styles.style_definitions())
        self._add("numbering", styles.list_definitions(self._lists))
        for kind in ("footnote", "endnote"):
            if notes := "".join(self._note_entries(kind)):
                self._add(f"{kind}s", notes)
        return self._package.finish()

    def _add(self, kind: str, inner: str) -> None:
        part, content_type = f"word/{kind}.xml", f"wordprocessingml.{kind}+xml"
        self._package.add(part, content_type, _root(kind, inner), source=_MAIN, kind=kind)

    def _block(self, record: Record) -> Iterator[str]:
        text, path = written(record.fields.get("text", "")), blocks.nesting(record)
        lists = [name for name in path if name in (blocks.BULLET, blocks.NUMBER)]
        if record.kind != COMMENT:
            del self._open[len(lists) :]
        if record.kind == blocks.TABLE:
            yield from (p for c in record.children if c.kind == COMMENT for p in self._block(c))
            yield self._table(blocks.cells_of(record))
        elif record.kind in _VERBATIM:
            yield _paragraph(_VERBATIM[record.kind], tag("w:r", _text(text)))
        elif record.kind == blocks.HEADING:
            level = min(6, max(1, blocks.number_field(record, "level", 1)))
            yield _paragraph(record.fields.get("style", f"heading {level}"), self._runs(text))
        elif record.kind == blocks.ITEM:
            runs = self._runs(_BOXES.get(record.fields.get("done", ""), "") + text)
            yield _paragraph(
                "List Paragraph", runs, self._place(record, lists[: styles.MAX_LEVELS])
            )
        elif record.kind == blocks.PARAGRAPH and lists:
            depth = tag("w:numPr", value("ilvl", len(lists) - 1) + value("numId", 0))
            yield _paragraph(styles.CONTINUATION, self._runs(text), depth)
        elif record.kind != blocks.FOOTNOTE:
            text = text or " ".join(record.fields.values())
            yield _paragraph(styles.QUOTE if blocks.QUOTE in path else "", self._runs(text))

    def _place(self, item: Record, lists: Sequence[str]) -> str:
        level, marker = len(lists) - 1, lists[-1]
        # A deeper item that came first stands for this level's first item, as it does in the view.
        first = 2 if self._open[level:] == [(marker, 0)] else 1
        self._open += [(marker, 0)] * (len(lists) - len(self._open))
        open_marker, number = self._open[level]
        if not number or open_marker != marker or "start" in item.fields:
            self._lists.append((marker, level, blocks.number_field(item, "start", first)))
            number = len(self._lists)
        self._open[level:] = [(marker, number)]
        return tag("w:numPr", value("ilvl", level) + value("numId", number))

    def _table(self, rows: Sequence[Sequence[str]]) -> str:
        if not rows:
            return ""
        width = max(map(len, rows))
        grid = tag("w:tblGrid", tag("w:gridCol", w_w=_TEXT_WIDTH // width) * width)
        look = tag("w:tblPr", value("tblStyle", "TableGrid") + tag("w:tblW", w_w=0, w_type="auto"))
        lines = (
            tag("w:tr", "".join(self._cells([*row, *[""] * (len(rows[0]) - len(row))], below)))
            for row, below in zip(rows, [*rows[1:], []], strict=True)
        )
        # Word joins two tables that have no paragraph between them.
        return tag("w:tbl", look + grid + "".join(lines)) + "<w:p/>"

    def _cells(self, row: Sequence[str], below: Sequence[str]) -> Iterator[str]:
        starts = [at for at, text in enumerate(row) if text != MERGED_LEFT or not at]
        for at, end in zip(starts, [*starts[1:], len(row)], strict=True):
            text, look = row[at], value("gridSpan", end - at) if end - at > 1 else ""
            if text == MERGED_UP:
                text, look = "", look + "<w:vMerge/>"
            elif MERGED_UP in below[at : at + 1]:
                look += value("vMerge", "restart")
            yield tag("w:tc", tag("w:tcPr", look) + _paragraph("", self._runs(text)))

    def _note_entries(self, kind: str) -> Iterator[str]:
        mark = tag("w:r", tag("w:rPr", _RAISED) + f"<w:{kind}Ref/>")
        for number, note in enumerate(self._notes, 1):
            if _note_kind(_label(note)) == kind:
                runs = self._runs(" " + written(note.fields.get("text", "")), f"word/{kind}s.xml")
                yield tag(f"w:{kind}", _paragraph("", mark + runs), w_id=number)

    def _runs(self, text: str, part: str = _MAIN) -> str:
        spans = read_spans(blocks.relabelled(text, self._labels))
        if spans == [Span(text)]:
            return f"<w:r>{_text(text)}</w:r>"
        pieces = []
        for address, linked in groupby(spans, _address):
            runs = "".join(map(self._run, linked))
            if address.startswith("#") and address[1:]:
                runs = tag("w:hyperlink", runs, w_anchor=address[1:])
            elif address:
                runs = tag("w:hyperlink", runs, r_id=self._package.link(part, address))
            pieces.append(runs)
        return "".join(pieces)

    def _run(self, span: Span) -> str:
        if span.kind == "note" and span.text in self._ids:
            mark = tag(f"w:{_note_kind(span.text)}Reference", w_id=self._ids[span.text])
            return tag("w:r", tag("w:rPr", _RAISED) + mark)
        style = styles.INLINE_CODE if span.kind == "code" else "Hyperlink" if _address(span) else ""
        look = value("rStyle", style_id(style)) if style else ""
        look += "".join(xml for mark, xml in _MARKS.items() if mark in span.marks)
        text = {"break": "\n", "note": f"[^{span.text}]"}.get(span.kind, span.text)
        return tag("w:r", (tag("w:rPr", look) if look else "") + _text(text))


def _label(note: Record) -> str:
    return written(note.fields.get("label", ""))


def _note_kind(label: str) -> str:
    return "endnote" if label.startswith(ENDNOTE) else "footnote"


def _address(span: Span) -> str:
    link = next((mark for mark in span.marks if mark.startswith(LINK)), "")
    return link.removeprefix(LINK).partition("\n")[0]


def _root(name: str, inner: str) -> str:
    namespace = f"{SCHEMAS}/wordprocessingml/2006/main"
    return tag(f"w:{name}", inner, xmlns_w=namespace, xmlns_r=RELATIONSHIPS)


def _paragraph(style: str, runs: str, more: str = "") -> str:
    return tag(
        "w:p", (tag("w:pPr", value("pStyle", style_id(style)) + more) if style else "") + runs
    )


def _text(text: str) -> str:
    return "<w:br/>".join(
        f"{_TEXT}>{escape(line)}</w:t>" if line else f"{_TEXT}/>" for line in text.split("\n")
    )
