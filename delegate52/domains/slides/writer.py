"""A deck as Markdown."""

from collections.abc import Sequence

from delegate52.documents.model import COMMENT, MAX_DEPTH, Record, written
from delegate52.domains.shapes.outline import shown, spaced
from delegate52.domains.slides import elements
from delegate52.domains.slides.reader import SEPARATED, SETTING, SLIDE, could_be_title


def write_deck(records: Sequence[Record]) -> str:
    settings = [_setting(record) for record in records if record.kind == SETTING]
    slides, above = [], ""
    for record in records:
        if record.kind == SLIDE:
            slides.append(above + _slide(record))
            above = ""
        elif record.kind != SETTING:
            above += _element(record) + "\n"
    separated = any(_needs_separators(record) for record in records if record.kind == SLIDE)
    if separated and (len(slides) == 1 or above):
        slides.append("")
    body = ("\n---\n\n" if separated else "\n").join(slides) + above
    return "\n".join(["---", *settings, "---", "", body]) if settings else body


def _needs_separators(slide: Record) -> bool:
    titled = "title" in slide.fields and slide.fields.get("level", "2") in ("1", "2")
    return slide.style == SEPARATED or not titled or any(map(could_be_title, slide.children))


def _setting(record: Record) -> str:
    value = shown(record, "value")
    if not value.startswith(("'", '"', "{", "[")) and ": " in value and "\n" not in value:
        value = f'"{value}"'
    return f"{record.fields['name']}: {value}".replace(": \n", ":\n", 1).rstrip()


def _slide(slide: Record) -> str:
    pieces = [("", f"{'#' * _level(slide, 2)} {shown(slide, 'title')}{_position(slide)}")]
    listed = (elements.BULLET, elements.TABLE_ROW)
    body = [(e.kind if e.kind in listed else "", _element(e)) for e in slide.children]
    return spaced(pieces + body if "title" in slide.fields else body)


def _level(record: Record, usual: int) -> int:
    level = record.fields.get("level", "")
    return min(int(level[:4]), MAX_DEPTH) if level.isdecimal() else usual


def _position(record: Record) -> str:
    return f" [@({record.fields['position']})]" if "position" in record.fields else ""


def _element(record: Record) -> str:
    fields, text = record.fields, shown(record, "text") + _position(record)
    match record.kind:
        case elements.HEADING:
            return f"{'#' * _level(record, 3)} {text}"
        case elements.BULLET:
            mark = f"{fields['number']}." if "number" in fields else "-"
            return f"{'    ' * (_level(record, 1) - 1)}{mark} {text}"
        case elements.QUOTE:
            return f"> {text}"
        case elements.IMAGE if "position" in fields:
            return f"[IMAGE: {fields['source']} @({fields['position']})]"
        case elements.IMAGE if record.style:
            return f"[IMAGE: {fields['source']}]"
        case elements.IMAGE:
            return f"![{shown(record, 'alt')}]({fields['source']})"
        case elements.TABLE_ROW:
            return f"| {' | '.join(map(written, fields.values()))} |"
        case elements.CODE:
            return _code(record)
        case elements.DIRECTIVE:
            return f"<!-- {fields['setting']} -->"
    return f"<!-- {text} -->" if record.kind == COMMENT else text


def _code(record: Record) -> str:
    code = shown(record, "code")
    runs = (len(line) - len(line.lstrip("`")) for line in map(str.strip, code.split("\n")))
    fence = "`" * max(3, max(runs) + 1)
    closing = "" if "unclosed" in record.fields else f"\n{fence}"
    return f"{fence}{shown(record, 'language')}\n{code}{closing}"
