"""A script's elements as text. An element that would be misread gets Fountain's forcing mark."""

from collections.abc import Sequence

from delegate52.documents.model import COMMENT, Record
from delegate52.domains.screenplay import reader
from delegate52.domains.shapes.outline import shown, spaced
from delegate52.domains.shapes.prose import blocks, numbered

_FORCED = {reader.ACTION: "!", reader.SCENE: ".", reader.TRANSITION: "> ", reader.SPEECH: "@"}
_TEMPLATES = {reader.CENTERED: "> {} <", reader.SYNOPSIS: "= {}", reader.PAGE_BREAK: "==="}


def write_script(records: Sequence[Record], fountain: bool) -> str:
    inline = not fountain and any(record.style == reader.INLINE for record in records)
    title_page_first = sorted(records, key=lambda record: record.kind != reader.CREDIT)
    return spaced(
        (r.kind if r.kind in (reader.CREDIT, reader.CAST) else "", _element(r, fountain, inline))
        for r in title_page_first
    )


def _element(record: Record, fountain: bool, inline: bool) -> str:
    if inline and record.kind == reader.SPEECH:
        text = f"{shown(record, 'character')}{_extension(record)}: {shown(record, 'text')}"
        if _reads_back(text, record, fountain):
            return text
    text = _plain(record)
    if record.kind in _FORCED and not _reads_back(text, record, fountain):
        return _FORCED[record.kind] + text
    return text


def _reads_back(text: str, record: Record, fountain: bool) -> bool:
    found = [r for block in blocks(numbered(text)) for r in reader.read_block(block, fountain)]
    return [(r.kind, r.fields) for r in found] == [(record.kind, record.fields)]


def _extension(speech: Record) -> str:
    return f" ({shown(speech, 'extension')})" if "extension" in speech.fields else ""


def _plain(record: Record) -> str:
    fields, text = record.fields, shown(record, "text")
    match record.kind:
        case reader.SPEECH:
            dual = " ^" if "dual" in fields else ""
            return f"{shown(record, 'character')}{_extension(record)}{dual}\n{text}".rstrip()
        case reader.SCENE if "number" in fields:
            return f"{text} #{fields['number']}#"
        case reader.SECTION:
            level = fields.get("level", "1")
            return f"{'#' * (int(level[:4]) if level.isdecimal() else 1)} {text}"
        case reader.CAST:
            return f"- {shown(record, 'character')}" + (f": {text}" if text else "")
        case reader.CREDIT:
            value = shown(record, "value")
            value = f"\n{value}".replace("\n", "\n    ") if "\n" in value else f" {value}"
            return f"{fields['label']}:{value}".rstrip()
    if record.kind == COMMENT:
        return f"/* {text} */" if "]" in text or "[" in text else f"[[{text}]]"
    return _TEMPLATES.get(record.kind, "{}").format(text)
