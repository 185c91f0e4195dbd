"""PGN as records: games of tags, moves, comments and variations."""

import re
from dataclasses import dataclass
from functools import lru_cache

from delegate52.documents.model import Record, Spelled, comment, opaque
from delegate52.domains.chess.board import START, Board
from delegate52.domains.shapes.brackets import MISSING, Outline
from delegate52.domains.shapes.lexer import Lexer, Token

SUFFIXES = {"!": "$1", "?": "$2", "!!": "$3", "??": "$4", "!?": "$5", "?!": "$6"}
_GLYPHS = SUFFIXES | {"=": "$10", "∞": "$13", "+=": "$14", "⩲": "$14", "=+": "$15", "⩱": "$15"}
_GLYPHS |= {"+/-": "$16", "±": "$16", "-/+": "$17", "∓": "$17", "+-": "$18", "-+": "$19"}
_FIGURINES = str.maketrans("♔♕♖♗♘♚♛♜♝♞0", "KQRBNKQRBNO")
_LEXER = Lexer(
    {
        "tag": r'\[[ \t]*+\w++[ \t]*+"[^\n]{0,2000}?(?<!\\)(?:\\\\)*"[ \t]*+\]',
        "comment": r'\{(?:(?!\n\[Event ")[^}])*+\}?|;.*|(?<![^\n])%.*',
        "result": r"(?:1-0|0-1|1/2-1/2|½-½|\*)(?![\w/-])",
        "move": r"(?:[KQRBN♔-♞]?[a-h]?[1-8]?[-x]?[a-h][1-8](?:=?[QRBN])?|[O0]-[O0](?:-[O0])?|--|Z0)"
        r"[+#]{0,2}(?!\w)(?: ?e\.p\.)?",
        "number": r"[0-9]++(?:[.…]++|(?=\s))|[.…]++",
        "glyph": r"\$[0-9]+|[!?]{1,2}|\+/-|-/\+|[-+=]{2}|[=∞⩲⩱±∓]",
        "unknown": r"\[.*|[^\s(){;]+",
    }
)
_TAG = re.compile(r'\[\s*(\w+)\s*"(.*)"\s*\]')
_MAX_GLYPHS = 100
_COMMAND = re.compile(r"\[%(\w++)\s++([^\[\]]*+)\]")


@dataclass
class _Line:
    """The main line or a variation. Past an illegal move there is no board."""

    board: Board | None
    ply: int
    before: Board | None = None
    last: Record | None = None


def first_ply(fen: str) -> int:
    found = re.search(r" ([wb]) \S+ \S+(?: [0-9]+ ([0-9]{1,4}))?", fen)
    return 2 * max(0, int(found[2] or 1) - 1) + (found[1] == "b") if found else 0


def move_number(ply: int) -> str:
    return f"{ply // 2 + 1}{'...' if ply % 2 else '.'}"


@lru_cache(maxsize=8192)  # a candidate mostly replays its original
def _play(board: Board, san: str) -> tuple[str, Board | None]:
    move = board.parse_san(san)
    return (board.san_without_check(move), board.play(move)) if move else (san, None)


def read_games(text: str) -> list[Record]:
    reader = _Reader()
    for token in _LEXER.tokens(text):
        reader.take(token)
    reader.end_game()
    return reader.outline.finish()


class _Reader:
    def __init__(self) -> None:
        self.outline = Outline()
        self._lines: list[_Line] = []
        self._tags: dict[str, str] = {}

    def take(self, token: Token) -> None:
        last = self._lines[-1].last if self._lines else None
        if token.kind == "move":
            self._move(token)
        elif token.kind == "comment":
            self._comment(token, last)
        elif token.kind == "tag":
            self._tag(token)
        elif token.kind == "glyph" and last and len(last.fields.get("glyphs", "")) < _MAX_GLYPHS:
            glyphs = [*last.fields.get("glyphs", "").split(), _GLYPHS.get(token.text, token.text)]
            last.fields["glyphs"] = " ".join(glyphs)
        elif token.kind == "result" and self.outline.blocks:
            self.outline.blocks[0].fields["result"] = token.text.replace("½", "1/2")
            self.end_game()
        elif token.text == "(":
            line = self._line(token)
            self.outline.open(Record("variation", {}, line=token.line))
            self._lines.append(_Line(line.before, max(0, line.ply - 1)))
        elif token.text == ")" and len(self._lines) > 1:
            self.outline.close()
            self._lines.pop()
        elif token.kind != "number":
            self.outline.add(opaque(token.text, token.line))

    def end_game(self) -> None:
        while len(self.outline.blocks) > 1:
            self.outline.close(MISSING)
        if self.outline.blocks:
            players = [self._tags[side] for side in ("White", "Black") if side in self._tags]
            self.outline.close().label = f"game {' - '.join(players)}" if players else ""
        self._lines, self._tags = [], {}

    def _start_game(self, token: Token) -> None:
        if not self.outline.blocks:
            self.outline.open(Record("game", {}, line=token.line))

    def _line(self, token: Token) -> _Line:
        if not self._lines:
            self._start_game(token)
            fen = self._tags.get("FEN", START)
            try:
                board = Board.from_fen(fen)
            except ValueError:
                board = None
            self._lines.append(_Line(board, first_ply(fen)))
        return self._lines[-1]

    def _tag(self, token: Token) -> None:
        if self._lines:
            self.end_game()
        self._start_game(token)
        [(name, value)] = _TAG.findall(token.text)
        self._tags[name] = re.sub(r'\\(["\\])', r"\1", value)
        self.outline.add(Record("tag", {"name": name, "value": self._tags[name]}, line=token.line))

    def _move(self, token: Token) -> None:
        line = self._line(token)
        spelling = token.text.removesuffix("e.p.").rstrip()
        bare = spelling.rstrip("+#")
        san = "--" if bare == "Z0" else bare.translate(_FIGURINES)
        board = line.board
        san, after = _play(board, san) if board else (san, None)
        fields: dict[str, str] = {"san": Spelled(san, spelling)}
        mark = spelling[len(bare) :]
        if after and mark and not (after.is_checkmate() if "#" in mark else after.is_check()):
            fields["san"] = Spelled(san + mark, spelling)
        label = f"move {move_number(line.ply)} {spelling}"
        record = Record("move", fields, line=token.line, label=label)
        self._lines[-1] = _Line(after, line.ply + 1, board, record)
        self.outline.add(record)

    def _comment(self, token: Token, move: Record | None) -> None:
        """Commands such as `[%eval 0.3]` are data of the move before."""

        def lift(command: re.Match[str]) -> str:
            if not move or command[1] in ("san", "glyphs", *move.fields):
                return command[0]
            move.fields[command[1]] = command[2].strip()
            return " "

        text = token.text[1:].removesuffix("}") if token.text[0] == "{" else token.text[1:]
        if text := " ".join(_COMMAND.sub(lift, text).split()):
            self.outline.add(comment(text, token.line))
