"""Records as PGN in export format."""

from collections.abc import Iterator, Sequence

from delegate52.documents.model import COMMENT, Record
from delegate52.domains.chess.reader import SUFFIXES, first_ply, move_number
from delegate52.domains.shapes.brackets import END
from delegate52.domains.shapes.sourcecode import written_fields

_SUFFIX_OF = {glyph: suffix for suffix, glyph in SUFFIXES.items()}
_WIDTH = 79


def write_games(records: Sequence[Record]) -> str:
    blocks = (_game(r) if r.kind == "game" else _wrap(_movetext([r], 0)) for r in records)
    return "\n".join(block + "\n" for block in blocks)


def _game(game: Record) -> str:
    tags = [child.fields for child in game.children if child.kind == "tag"]
    fen = next((tag["value"] for tag in tags if tag["name"] == "FEN"), "")
    words = list(_movetext([c for c in game.children if c.kind != "tag"], first_ply(fen)))
    header = "\n".join(f'[{tag["name"]} "{_escape(tag["value"])}"]' for tag in tags)
    return f"{header}\n\n{_wrap(iter([*words, game.fields.get('result', '')]))}".strip()


def _escape(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')


def _movetext(records: Sequence[Record], ply: int) -> Iterator[str]:
    interrupted = True
    for record in records:
        if record.kind == "move":
            number = move_number(ply) + " " if interrupted or ply % 2 == 0 else ""
            move, *notes = _move(written_fields(record))
            yield from (number + move, *notes)
            ply, interrupted = ply + 1, bool(notes)
            continue
        interrupted = True
        if record.kind == "variation":
            yield "("
            yield from _movetext(record.children, max(0, ply - 1))
            yield "" if END in record.fields else ")"
        elif record.kind == COMMENT and "}" in record.fields["text"]:
            yield "; " + " ".join(record.fields["text"].split()) + "\n"
        elif record.kind == COMMENT:
            yield from ("{", *record.fields["text"].split(), "}")
        else:
            yield record.fields["text"] + "\n"


def _move(fields: dict[str, str]) -> Iterator[str]:
    san, glyphs = fields.pop("san"), fields.pop("glyphs", "").split()
    if glyphs and glyphs[0] in _SUFFIX_OF:
        san += _SUFFIX_OF[glyphs.pop(0)]
    yield " ".join([san, *glyphs])
    if fields:
        yield "{ " + " ".join(f"[%{name} {value}]" for name, value in fields.items()) + " }"


def _wrap(words: Iterator[str]) -> str:
    lines = [""]
    for word in filter(None, words):
        if lines[-1] and (lines[-1].endswith("\n") or len(lines[-1]) + len(word) >= _WIDTH):
            lines.append("")
        lines[-1] += f" {word}" if lines[-1] else word
    return "\n".join(line.rstrip() for line in lines)
