"""Chess games in Portable Game Notation, read as liberally as its import format allows."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Document, Record
from delegate52.domains.base import TextDomain, file_by_file
from delegate52.domains.chess.reader import read_games
from delegate52.domains.chess.roster import without_filled_in_tags
from delegate52.domains.chess.writer import write_games


def _in_moves(pattern: str, replacement: str, text: str) -> str:
    parts = re.split(r"(\{[^}]*\}|\[.*\]|;.*)", text)
    parts[::2] = [re.sub(pattern, replacement, part) for part in parts[::2]]
    return "".join(parts)


class Chess(TextDomain):
    name = "chess"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_games(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_games(records)

    def aligned(self, original: Document, candidate: Document) -> Document:
        return file_by_file(without_filled_in_tags, original, candidate)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "no numbers before Black's moves": _in_moves(r"\d+\.\.\. ?", "", text),
            "a line for each move": _in_moves(r" (\d+\.) ", r"\n\1", text),
            "castling with zeros": _in_moves(r"O-O(?!-)(?<!-O-O)", "0-0", text),
            "numeric glyphs": _in_moves(r"\?!", " $6", text),
        }


DOMAIN = Chess()
