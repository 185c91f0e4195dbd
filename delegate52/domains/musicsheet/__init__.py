"""LilyPond scores, as its Notation Reference describes them. No Scheme is evaluated."""

import re
from collections.abc import Iterator, Mapping, Sequence

from delegate52.documents.model import COMMENT, Record, written
from delegate52.domains.base import TextDomain
from delegate52.domains.musicsheet.pitches import Octaves
from delegate52.domains.musicsheet.reader import BAR_CHECK, octaves_within, read_music
from delegate52.domains.shapes.brackets import END
from delegate52.domains.shapes.lexer import write_comment
from delegate52.domains.shapes.sourcecode import joined, written_fields

_WIDTH = 72
_AFTER_PITCH = ("duration", "modifier", "marks")


def _lines(records: Sequence[Record], octaves: Octaves, margin: str) -> Iterator[str]:
    bar = ""
    for record in records:
        runs_on = record.kind in ("note", "syllable")
        if runs_on:
            event = _note(record, octaves) if record.kind == "note" else record.fields["text"]
            bar = joined(bar, event, "|" if record.style == BAR_CHECK else "")
        if bar and (not runs_on or record.style or len(bar) > _WIDTH):
            yield margin + bar
            bar = ""
        if record.kind == "block":
            yield from _block(record, octaves, margin)
        elif not runs_on:
            yield margin + _statement(record)
    if bar:
        yield margin + bar


def _note(note: Record, octaves: Octaves) -> str:
    fields = note.fields
    pitch = written(fields.get("pitch", ""))
    inside = " ".join(octaves.write(pitch.strip("<>").split()))
    entered = "<" + inside + ">" * pitch.endswith(">") if pitch.startswith("<") else inside
    return entered + "".join([written(fields[name]) for name in _AFTER_PITCH if name in fields])


def _block(block: Record, octaves: Octaves, margin: str) -> Iterator[str]:
    fields = written_fields(block)
    opener, closer = ("<<", ">>") if "simultaneous" in fields else ("{", "}")
    name = f"{fields['name']} =" if "name" in fields else ""
    mode = fields.get("octaves") or (block.style or {}).get("octaves")
    yield margin + joined(name, fields.get("commands"), mode, opener)
    yield from _lines(block.children, octaves_within(block, octaves), margin + "  ")
    if END not in fields:
        yield margin + closer + ("" if margin else "\n")


def _statement(record: Record) -> str:
    fields = written_fields(record)
    if record.kind == COMMENT:
        return write_comment(fields["text"], "%", ("%{", "%}"))
    if record.kind == "setting":
        return joined(fields["name"], "=", fields.get("value"))
    return joined(*map(fields.get, ("name", "arguments", "code", "text")))


class MusicSheet(TextDomain):
    name = "musicsheet"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_music(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        return "\n".join(_lines(records, Octaves(), "")).rstrip() + "\n"

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "no bar checks at line ends": re.sub(r"(?m)^([^%\n]*) \|$", r"\1", text),
            "quoted clefs": re.sub(r"(?m)^([ \t]*\\clef )([a-z]+)$", r'\1"\2"', text),
            "no indentation": re.sub(r"(?m)^[ \t]+(?=[a-g\\])", "", text),
        }


DOMAIN = MusicSheet()
