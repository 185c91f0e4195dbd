"""A PGN file of short amateur games: a book opening, then legal moves by a greedy player."""

import textwrap
from datetime import date, timedelta
from functools import lru_cache
from random import Random

from delegate52.domains.chess.board import EMPTY, Board, Move
from delegate52.domains.chess.reader import move_number
from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.remarked_units import FEWEST_UNITS, labelled

_WORTH = {"P": 1, "N": 3, "B": 3, "R": 5, "Q": 9, "K": 0, EMPTY: 0}
_USUAL_GAMES = 11
_CANDIDATES = 8


def generate(brief: Brief) -> Draft:
    count = max(brief.count, FEWEST_UNITS)
    openings, endings = labelled(brief, brief["openings"]), labelled(brief, brief["endings"])
    plans = [(*next(openings), brief.rng.getrandbits(32)) for _ in range(count)]
    people = (brief.fill(brief["player"]) for _ in range(count + 8))
    ratings = {name: brief.rng.randint(*brief["ratings"]) for name in people}
    day = date(brief.rng.randint(2019, 2025), brief.rng.randint(1, 12), brief.rng.randint(1, 28))
    answers: dict[str, list[str]] = {"by-opening": [], "how-ended": []}
    games, waiting, round_number = [], list[str](), 0
    for number, (opening, book, seed) in enumerate(plans):
        if not number % 4:
            waiting = brief.rng.sample(list(ratings), len(ratings))
            day, round_number = day + timedelta(days=brief["days_apart"]), round_number + 1
        ending, remark = next(endings)
        moves, lead = _movetext(brief, book, seed, level=ending == "agreement")
        result = {"agreement": "1/2-1/2", "unfinished": "*"}.get(ending)
        result = result or ("1-0" if lead >= 0 else "0-1")
        white, black = waiting.pop(), waiting.pop()
        tags = {"Event": brief["event"], "Site": brief["site"], "Date": f"{day:%Y.%m.%d}"}
        tags |= {"Round": f"{round_number}.{number % 4 + 1}", "White": white, "Black": black}
        tags["Result"] = result
        if brief.count >= _USUAL_GAMES:
            tags |= {name: brief.fill(value) for name, value in brief.get("tags", {}).items()}
            if brief.chance(brief["rated"]):
                tags |= {"WhiteElo": ratings[white], "BlackElo": ratings[black]}
        closing = brief.fill(remark).format(loser="Black" if lead >= 0 else "White")
        text = textwrap.fill(f"{moves} {{{closing}}} {result}", 79, break_on_hyphens=False)
        games.append("".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{text}")
        answers["by-opening"].append(opening)
        answers["how-ended"].append(ending)
    return Draft({brief["file"]: "\n\n".join(games).replace("~", " ") + "\n"}, answers)


def _movetext(brief: Brief, book: str, seed: int, *, level: bool) -> tuple[str, int]:
    """With `~` for a space that ends no line, and White's final lead in material."""
    moves = _game(book, seed, 22 + seed % 17 if brief.count >= _USUAL_GAMES else 6)
    while level and len(moves) > book.count(" ") + 1 and (moves[-1][1] or moves[-2][1]):
        moves = moves[:-1]
    words, interrupted = [], False
    for ply, (san, lead) in enumerate(moves):
        words.append(f"{move_number(ply)}~{san}" if interrupted or not ply % 2 else san)
        out_of_book = ply > book.count(" ")
        interrupted = ply == len(moves) - 1 or (out_of_book and brief.chance(brief["evaluated"]))
        if interrupted:
            settled = sorted(after for _, after in moves[ply - 1 : ply + 2])[1] if lead else 0
            words.append(f"{{[%eval~{settled + brief.rng.randint(-45, 65) / 100:.2f}]}}")
    return " ".join(words), moves[-1][1]


def _lead(board: Board) -> int:
    return sum(_WORTH[piece.upper()] * (1 if piece.isupper() else -1) for piece in board.squares)


@lru_cache(maxsize=512)  # finding the right size asks for the same games again
def _game(book: str, seed: int, plies: int) -> tuple[tuple[str, int], ...]:
    """Each move, with White's lead in material after it. It stops short of a mate."""
    rng, opening, board = Random(seed), book.split(), Board.from_fen()
    moves = []
    for ply in range(plies):
        move = board.parse_san(opening[ply]) if ply < len(opening) else _choose(rng, board)
        if move is None and ply < len(opening):
            raise ValueError(f"not a legal opening: {book}")
        if move is None or (san := board.san(move)).endswith("#"):
            break
        board = board.play(move)
        moves.append((san, _lead(board)))
    return tuple(moves)


def _choose(rng: Random, board: Board) -> Move | None:
    """Of the most appealing moves, the one that leaves least to be taken."""
    risks = _risks(board, board.white_to_move)
    appeal = {move: _appeal(board, move) + rng.random() for move in board.legal_moves()}
    ranked = sorted(appeal, key=lambda move: -appeal[move] - 2 * risks.get(move.origin, 0))

    def merit(move: Move) -> float:
        left = _risks(board.play(move), board.white_to_move)
        return appeal[move] - 3 * max(left.values(), default=0)

    return max(ranked[:_CANDIDATES], key=merit, default=None)


def _appeal(board: Board, move: Move) -> float:
    piece, taken = (board.squares[at].upper() for at in (move.origin, move.target))
    if piece == "K":
        return 3 * _WORTH[taken] + (2 if abs(move.target - move.origin) == 2 else -1.5)
    develops = piece in "NB" and move.origin // 8 in (0, 7)
    retreats = piece != "R" and move.target // 8 in (0, 7)
    return 3 * _WORTH[taken] + develops - retreats - abs(move.target % 8 - 3.5) / 6


def _risks(board: Board, white: bool) -> dict[int, int]:
    """By square, what one side loses if its piece there is taken by the cheapest attacker."""
    risks = {}
    for at, piece in enumerate(board.squares):
        if piece in ("NBRQ" if white else "nbrq") and board.is_attacked(at, not white):
            regained = _cheapest_attacker(board, at, not white) * board.is_attacked(at, white)
            risks[at] = max(0, _WORTH[piece.upper()] - regained)
    return risks


def _cheapest_attacker(board: Board, square: int, white: bool) -> int:
    for pieces in ("P", "PNB", "PNBR"):
        idle = "".join(piece for piece in "NBRQ" if piece not in pieces)
        blocked = board.squares.translate(dict.fromkeys(map(ord, idle + idle.lower()), "x"))
        if board._replace(squares=blocked).is_attacked(square, white):
            return _WORTH[pieces[-1]]
    return _WORTH["Q"]
