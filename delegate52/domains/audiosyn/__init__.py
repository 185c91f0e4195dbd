"""Csound: unified `.csd` files, and orchestras and scores by themselves."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import COMMENT, Record, comment, opaque
from delegate52.domains.audiosyn.orchestra import read_orchestra
from delegate52.domains.audiosyn.score import LETTERS, field_names, read_score, with_stops
from delegate52.domains.base import TextDomain
from delegate52.domains.shapes.brackets import MISSING, START, Outline, write_outline
from delegate52.domains.shapes.lexer import present, write_comment
from delegate52.domains.shapes.sourcecode import joined, written_fields

_TAG = re.compile(r"<(/?)(Cs[A-Za-z]++|Cabbage|bsbPanel|bsbPresets)(\s[^<>\n]*+)?>")
_ROOT = "CsoundSynthesi"  # with a z or an s
_CODE_SECTIONS = ("CsInstruments", "CsScore")
_CLOSINGS = {"instrument": "endin", "opcode": "endop"}


def _read_unified(text: str) -> list[Record]:
    outline = Outline()
    start, line, has_root = 0, 1, False
    for tag in (*_TAG.finditer(text), None):
        body = text[start : tag.start() if tag else None]
        section = outline.blocks[-1].fields["name"] if outline.blocks else ""
        if tag and tag[1] and tag[2] in _CODE_SECTIONS and section.startswith(_ROOT):
            section = tag[2]  # its opening tag is lost or misspelt
            outline.open(Record("section", {"name": section, START: MISSING}, line=line))
        outline.add(*_read_section(section, body, line))
        line += body.count("\n")
        if not tag:
            break
        start, name = tag.end(), tag[2]
        if not tag[1]:
            if section and not section.startswith(_ROOT):
                outline.close(MISSING)
            fields = present(name=name, attributes=(tag[3] or "").strip())
            outline.open(Record("section", fields, line=line))
        elif name.startswith(_ROOT) and not has_root and not outline.blocks:
            root = Record("section", {"name": name}, line=line)
            outline.enclose(root, lambda record: record.kind == "section")
        elif not _close(outline, name):
            outline.add(opaque(tag[0], line))
        has_root |= name.startswith(_ROOT)
    return outline.finish()


def _close(outline: Outline, name: str) -> Record | None:
    return outline.close_last(lambda section: section.fields["name"] == name)


def _read_section(name: str, text: str, first_line: int) -> list[Record]:
    if name == "CsInstruments":
        return read_orchestra(text, first_line)
    if name == "CsScore":
        return read_score(text, first_line)
    records = []
    for number, line in enumerate(map(str.strip, text.split("\n")), first_line):
        if name == "CsOptions":
            flags, mark, remark = line.partition(";")
            records += [comment(remark.strip(), number)] if mark else []
            options = filter(None, map(str.strip, re.split(r"\s(?=-)", flags)))
            records += (Record("option", {"text": option}, line=number) for option in options)
        elif line.startswith(";"):
            records.append(comment(line[1:].strip(), number))
        elif line:
            records.append(Record("text", {"text": line}, line=number))
    return records


def _opening(record: Record) -> str:
    kind, fields = record.kind, written_fields(record)
    get = fields.get
    if kind == COMMENT:
        return write_comment(fields["text"], ";", ("/*", "*/"))
    if kind == "section":
        return "" if START in fields else f"<{joined(get('name'), get('attributes'))}>"
    if kind in _CLOSINGS:
        keyword = "instr" if kind == "instrument" else kind
        return joined(keyword, get("name")) + get("types", "")
    if kind == "statement":
        return "  " + joined(get("outputs"), get("opcode"), get("arguments"))
    if kind == "setting":
        return f"{fields['name']} = {fields['value']}"
    if kind == "label":
        return fields["name"] + ":"
    if kind in (*LETTERS, "directive"):
        return joined(LETTERS.get(kind, get("letter")), *map(get, field_names(kind, len(fields))))
    return fields["text"]


def _closing(record: Record) -> str | None:
    return f"</{record.fields['name']}>" if record.kind == "section" else _CLOSINGS.get(record.kind)


class AudioSynthesis(TextDomain):
    name = "audiosyn"

    def read(self, text: str, name: str) -> Sequence[Record]:
        suffix = name.lower().rpartition(".")[2]
        if suffix not in ("orc", "sco", "udo") and _TAG.search(text):
            return _read_unified(text)
        has_events = re.search(r'(?m)^[ \t]*+[if][ \t]*+[0-9"]\S*+[ \t]++[0-9.+]', text)
        is_score = suffix == "sco" or (suffix not in ("orc", "udo") and has_events)
        return read_score(text, 1) if is_score else read_orchestra(text, 1)

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_outline(with_stops(records), _opening, _closing, indent="")

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        if "{{" in text:  # a string of several lines, in which spelling counts
            return {}
        return {
            "no indentation": re.sub(r"(?m)^[ \t]+", "", text),
            "the instrument against its letter": re.sub(r"(?m)^i +(?=\d)", "i", text),
            "no leading zeros": re.sub(r"(?m)^(i[ \d.]+? )0\.(?=\d)", r"\1.", text),
        }


DOMAIN = AudioSynthesis()
