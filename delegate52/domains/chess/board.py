"""A chess position: legal moves, FEN and standard algebraic notation (SAN).

Squares count from a1 = 0 to h8 = 63. White's pieces are capitals, as in FEN.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
SQUARES = [file + rank for rank in "12345678" for file in "abcdefgh"]
EMPTY = "."

_FEN = re.compile(
    r"((?:[1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8}) ([wb]) (-|[KQkq]{1,4}) (-|[a-h][36])"
    r"(?: ([0-9]{1,4}) ([0-9]{1,4}))?"
)
_SAN = re.compile(r"([KQRBN]?)([a-h]?)([1-8]?)([-x]?)([a-h][1-8])(?:=?([QRBN]))?")
_STRAIGHT = ((1, 0), (-1, 0), (0, 1), (0, -1))
_DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))
_JUMPS = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))
_RIGHTS_LOST = {0: "Q", 4: "KQ", 7: "K", 56: "q", 60: "kq", 63: "k"}


def _rays(steps: tuple[tuple[int, int], ...], reach: int) -> list[list[list[int]]]:
    def ray(square: int, right: int, up: int) -> list[int]:
        points = ((square % 8 + right * n, square // 8 + up * n) for n in range(1, reach + 1))
        return [rank * 8 + file for file, rank in points if 0 <= file < 8 and 0 <= rank < 8]

    return [[found for step in steps if (found := ray(square, *step))] for square in range(64)]


_RAYS = {
    "R": _rays(_STRAIGHT, 7),
    "B": _rays(_DIAGONAL, 7),
    "Q": _rays(_STRAIGHT + _DIAGONAL, 7),
    "N": _rays(_JUMPS, 1),
    "K": _rays(_STRAIGHT + _DIAGONAL, 1),
}
_PAWN_CAPTURES = {True: _rays(((1, 1), (-1, 1)), 1), False: _rays(((1, -1), (-1, -1)), 1)}
_ATTACKERS = {
    True: (("RQ", _RAYS["R"]), ("BQ", _RAYS["B"]), ("N", _RAYS["N"]), ("P", _PAWN_CAPTURES[False])),
    False: (("rq", _RAYS["R"]), ("bq", _RAYS["B"]), ("n", _RAYS["N"]), ("p", _PAWN_CAPTURES[True])),
}


class Move(NamedTuple):
    origin: int
    target: int
    promotion: str = ""

    @property
    def uci(self) -> str:
        return SQUARES[self.origin] + SQUARES[self.target] + self.promotion.lower()


class Board(NamedTuple):
    """Immutable: `play` gives the next position."""

    squares: str
    white_to_move: bool
    castling: str
    en_passant: int | None
    halfmove_clock: int
    move_number: int

    @classmethod
    def from_fen(cls, fen: str = START) -> "Board":
        found = _FEN.fullmatch(" ".join(fen.split()))
        if not found:
            raise ValueError(f"not a position in FEN: {fen}")
        ranks = re.sub("[1-8]", lambda run: EMPTY * int(run[0]), found[1]).split("/")
        squares = "".join(reversed(ranks))
        kings = squares.count("K"), squares.count("k")
        if {len(rank) for rank in ranks} != {8} or kings != (1, 1):
            raise ValueError(f"not a full board with two kings: {fen}")
        passed = None if found[4] == "-" else SQUARES.index(found[4])
        clock, number = int(found[5] or 0), int(found[6] or 1)
        return cls(squares, found[2] == "w", found[3].strip("-"), passed, clock, number)

    def fen(self) -> str:
        ranks = "/".join(self.squares[start : start + 8] for start in range(56, -1, -8))
        placement = re.sub(r"\.+", lambda run: str(len(run[0])), ranks)
        passed = "-" if self.en_passant is None else SQUARES[self.en_passant]
        return (
            f"{placement} {'w' if self.white_to_move else 'b'} {self.castling or '-'} {passed} "
            f"{self.halfmove_clock} {self.move_number}"
        )

    def legal_moves(self) -> list[Move]:
        origins = (square for square in range(64) if self._is_own(self.squares[square]))
        return [move for at in origins for move in self._moves_from(at) if self._is_safe(move)]

    def is_check(self) -> bool:
        return self.is_attacked(self.squares.find(self._own("K")), not self.white_to_move)

    def is_checkmate(self) -> bool:
        return self.is_check() and not self.legal_moves()

    def play(self, move: Move) -> "Board":
        origin, target, promotion = move
        squares = list(self.squares)
        piece = squares[origin]
        pawn = piece in "Pp"
        clock = 0 if pawn or squares[target] != EMPTY else self.halfmove_clock + 1
        squares[origin], squares[target] = EMPTY, self._own(promotion) or piece
        if pawn and target == self.en_passant:
            squares[origin - origin % 8 + target % 8] = EMPTY
        elif self._is_castling(move):
            corner = origin + 3 if target > origin else origin - 4
            squares[corner], squares[(origin + target) // 2] = EMPTY, squares[corner]
        castling = self.castling
        for right in _RIGHTS_LOST.get(origin, "") + _RIGHTS_LOST.get(target, ""):
            castling = castling.replace(right, "")
        passed = (origin + target) // 2 if pawn and abs(target - origin) == 16 else None
        number = self.move_number + (not self.white_to_move)
        return Board("".join(squares), not self.white_to_move, castling, passed, clock, number)

    def san(self, move: Move) -> str:
        after = self.play(move)
        mark = "#" if after.is_checkmate() else "+" if after.is_check() else ""
        return self.san_without_check(move) + mark

    def san_without_check(self, move: Move) -> str:
        if self._is_castling(move):
            return "O-O" if move.target > move.origin else "O-O-O"
        piece = self.squares[move.origin].upper()
        origin, target = SQUARES[move.origin], SQUARES[move.target]
        if piece == "P":
            capture = f"{origin[0]}x" if origin[0] != target[0] else ""
            return capture + target + (f"={move.promotion}" if move.promotion else "")
        others = (Move(at, move.target) for at in self._origins(piece, move.target))
        rivals = [SQUARES[m.origin] for m in others if m != move and self._is_safe(m)]
        hint = next(h for h in ("", *origin, origin) if not any(h in rival for rival in rivals))
        return piece + hint + ("" if self.squares[move.target] == EMPTY else "x") + target

    def parse_san(self, text: str) -> Move | None:
        """The one legal move that fits, also in long or over-specified notation."""
        text = text.rstrip("+#")
        if text in ("O-O", "O-O-O"):
            king = self.squares.find(self._own("K"))
            castle = Move(king, king + (2 if text == "O-O" else -2))
            return castle if castle in self._castlings(king) and self._is_safe(castle) else None
        found = _SAN.fullmatch(text)
        if not found:
            return None
        piece, file, rank, link, square, promotion = found.groups("")
        target = int(square[1]) * 8 - 8 + "abcdefgh".index(square[0])
        if link == "x" and self.squares[target] == EMPTY and (piece or target != self.en_passant):
            return None
        file = file or ("" if piece else square[0])
        origins = self._origins(piece, target) if piece else self._pawns_on(file)
        moves = [Move(at, target, promotion) for at in origins if file + rank in SQUARES[at]]
        possible = [m for m in moves if (not promotion if piece else m in self._pawn_moves(m[0]))]
        legal = [move for move in possible if self._is_safe(move)]
        return legal[0] if len(legal) == 1 else None

    def _own(self, piece: str) -> str:
        return piece if self.white_to_move else piece.lower()

    def _is_own(self, piece: str) -> bool:
        return piece.isupper() if self.white_to_move else piece.islower()

    def _is_castling(self, move: Move) -> bool:
        return self.squares[move.origin] in "Kk" and abs(move.target - move.origin) == 2

    def _pawns_on(self, file: str) -> list[int]:
        pawn = self._own("P")
        return [at for at in range("abcdefgh".index(file), 64, 8) if self.squares[at] == pawn]

    def _origins(self, piece: str, target: int) -> list[int]:
        if self._is_own(self.squares[target]):
            return []
        own = self._own(piece)
        return [at for at in self._reach(piece, target) if self.squares[at] == own]

    def _reach(self, piece: str, origin: int) -> Iterator[int]:
        for ray in _RAYS[piece][origin]:
            for square in ray:
                yield square
                if self.squares[square] != EMPTY:
                    break

    def is_attacked(self, target: int, by_white: bool) -> bool:
        squares = self.squares
        for pieces, rays in _ATTACKERS[by_white]:
            for ray in rays[target]:
                for square in ray:
                    if squares[square] != EMPTY:
                        if squares[square] in pieces:
                            return True
                        break
        return [squares.find("K" if by_white else "k")] in _RAYS["K"][target]

    def _is_safe(self, move: Move) -> bool:
        if self.squares[move.target] in "Kk":  # only a wrong FEN leaves a king to be taken
            return False
        after = self.play(move)
        return not after.is_attacked(after.squares.find(self._own("K")), after.white_to_move)

    def _moves_from(self, origin: int) -> Iterator[Move]:
        piece = self.squares[origin].upper()
        if piece == "P":
            yield from self._pawn_moves(origin)
            return
        for target in self._reach(piece, origin):
            if not self._is_own(self.squares[target]):
                yield Move(origin, target)
        if piece == "K":
            yield from self._castlings(origin)

    def _pawn_moves(self, origin: int) -> list[Move]:
        step, home = (8, 1) if self.white_to_move else (-8, 6)
        targets = [
            at
            for [at] in _PAWN_CAPTURES[self.white_to_move][origin]
            if at == self.en_passant or self._is_own(self.squares[at].swapcase())
        ]
        if 0 <= origin + step < 64 and self.squares[origin + step] == EMPTY:
            targets.append(origin + step)
            if origin // 8 == home and self.squares[origin + 2 * step] == EMPTY:
                targets.append(origin + 2 * step)
        promotions = "QRBN" if origin // 8 == 7 - home else [""]
        return [Move(origin, target, piece) for target in targets for piece in promotions]

    def _castlings(self, king: int) -> Iterator[Move]:
        if king != (4 if self.white_to_move else 60):
            return
        for right, step, start, row in (("K", 1, king, "K..R"), ("Q", -1, king - 4, "R...K")):
            if (
                self._own(right) in self.castling
                and self.squares.startswith(self._own(row), start)
                and not self.is_check()
                and not self.is_attacked(king + step, not self.white_to_move)
            ):
                yield Move(king, king + 2 * step)
