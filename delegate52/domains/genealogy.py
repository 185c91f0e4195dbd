"""GEDCOM 5.5 and 7: records at level 0, with every line below them as a `fact`."""

import re
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from delegate52.documents.model import COMMENT, OPAQUE, Record, Spelled, opaque, written
from delegate52.domains.base import TextDomain

_LINE = re.compile(r"\s*+([0-9]{1,2})[ \t]++(?:(@[^@]++@)[ \t]++)?(\w++)(?:[ \t](.*))?")
_KINDS = {
    "HEAD": "header",
    "TRLR": "trailer",
    "INDI": "individual",
    "FAM": "family",
    "SOUR": "source",
    "REPO": "repository",
    "SUBM": "submitter",
    "OBJE": "media",
    "NOTE": "note",
}
_TAGS = {kind: tag for tag, kind in _KINDS.items()}
_JOINTS = {"CONC": "", "CONT": "\n"}
_LEADING_ZERO = re.compile(r"\b0(?=[1-9] [A-Z]{3})")
# Readers trim lines, so a long value is cut inside a word.
_PIECE = re.compile(r".{1,200}$|.{0,199}\S(?=\S)|.{1,200}")


class _Line(Struct):
    number: int
    tag: str
    """Empty for a line that cannot be read."""
    id: str | None
    pieces: list[str]
    below: list["_Line"]


class Genealogy(TextDomain):
    name = "genealogy"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return [_record(line, top=True) for line in _outline(text)]

    def write(self, records: Sequence[Record], name: str) -> str:
        return "".join(line + "\n" for record in records for line in _lines(record, 0))

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "lines indented by level": re.sub(r"(?m)^\d", lambda m: "  " * int(m[0]) + m[0], text),
            "days with two digits": re.sub(r"(?m)^(\d DATE )(\d [A-Z]{3} )", r"\g<1>0\2", text),
            "places continued with CONC": re.sub(r"(?m)^(2 PLAC \w\w)(?=\w)", "\\1\n3 CONC ", text),
        }


def _outline(text: str) -> list[_Line]:
    path = [_Line(0, "", None, [], [])]
    for number, line in enumerate(text.split("\n"), 1):
        found = _LINE.fullmatch(line)
        if not found or int(found[1]) >= len(path):
            if line.strip():
                _keep_unread(path, line.strip(), number)
            continue
        level, tag, value = int(found[1]), found[3].upper(), found[4] or ""
        del path[level + 1 :]
        parent = path[-1]
        if level and not parent.tag:
            parent.pieces.append("\n" + line.strip())
        elif level and tag in _JOINTS and not found[2]:
            parent.pieces += (_JOINTS[tag], value)
        else:
            path.append(_Line(number, tag, found[2], [value], []))
            parent.below.append(path[-1])
    return path[0].below


def _keep_unread(path: list[_Line], text: str, number: int) -> None:
    """A record whose first line is broken keeps its other lines, away from the record above."""
    unread = _Line(number, "", None, [text], [])
    if text.startswith("0"):
        path[0].below.append(unread)
        path[1:] = [unread]
    elif len(path) > 1 and not path[-1].tag:
        path[-1].pieces.append("\n" + text)
    else:
        path[-1].below.append(unread)


def _record(line: _Line, top: bool = False) -> Record:
    value = "".join(line.pieces)
    if not line.tag:
        return opaque(value, line.number)
    kind = _KINDS.get(line.tag, "record") if top else "fact"
    fields = {} if kind in _TAGS else {"tag": line.tag}
    if line.id:
        fields["id"] = line.id
    if value := "\n".join(part.rstrip() for part in value.lstrip(" \t").split("\n")):
        fields["value"] = _date(value) if line.tag == "DATE" else value
    label = ""
    if kind == "individual":
        name = next(("".join(fact.pieces) for fact in line.below if fact.tag == "NAME"), "")
        label = " ".join([kind, line.id or "", *name[:60].replace("/", " ").split()])
    return Record(kind, fields, [_record(fact) for fact in line.below], line.number, label)


def _date(text: str) -> Spelled:
    return Spelled(_LEADING_ZERO.sub("", " ".join(text.upper().split())), text)


def _lines(record: Record, level: int) -> Iterator[str]:
    fields = record.fields
    if record.kind == OPAQUE:
        yield fields["text"]
        return
    tag = "NOTE" if record.kind == COMMENT else _TAGS.get(record.kind) or fields["tag"]
    head = " ".join(filter(None, (str(level), fields.get("id"), tag)))
    for part in written(fields.get("value", fields.get("text", ""))).split("\n"):
        first, *rest = _PIECE.findall(part) or [""]
        yield f"{head} {first}" if first else head
        yield from (f"{level + 1} CONC {piece}" for piece in rest)
        head = f"{level + 1} CONT"
    for child in record.children:
        yield from _lines(child, level + 1)


DOMAIN = Genealogy()
