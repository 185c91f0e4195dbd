from random import Random

import pytest

from delegate52.documents.model import written
from delegate52.domains.chess import DOMAIN
from delegate52.domains.chess.board import START, Board
from tests.support.scoring import Example, damages, score_texts

GAMES = Example("chess", "club_night.pgn")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("2. Nf3", "2.Ng1-f3"),
        ("Qf3+", "Qf3"),
        ("Nxd5?!", "Nfxd5 $6"),
        ("6. e3 O-O", "6. e3 0-0"),
        ("3. Bc4 Nf6", "3. Bc4 3... Nf6"),
        ("[%eval 3.1]", "[%eval 3.10]"),
    ],
)
def test_another_spelling_is_not_damage(old, new):
    assert GAMES.replacing(old, new).intact


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Nbd7", "Nfd7"),
        ("Qf3+", "Qf3#"),
        ("Nd4?", "Nd4??"),
        ("[%eval 3.1]", "[%eval -3.1]"),
        ("900+10", "900+15"),
        ("Bxb7 1-0", "Bxb7 0-1"),
        ("bxc6 )", "bxc6"),
    ],
)
def test_a_change_of_meaning_is_damage(old, new):
    assert not GAMES.replacing(old, new).intact


def test_damage_is_named_in_the_fields_words():
    assert damages(GAMES.replacing("11. h3", "11. h4")) == [
        ("corrupted", "game Sandoval, Ines - Verhulst, Mirela, move 11. h3, san", "h3", "h4")
    ]


def test_broken_syntax_costs_little_beyond_its_record():
    assert 0.85 < GAMES.replacing("7. Bd3", "7. Bishop").score < 1


@pytest.mark.parametrize(
    ("fen", "depth", "positions"),
    [  # The counts are the Chess Programming Wiki's "Perft Results".
        (START, 3, 8902),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 2, 2039),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 3, 2812),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 3, 9467),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 2, 1486),
    ],
)
def test_the_board_finds_exactly_the_legal_moves(fen, depth, positions):
    assert perft(Board.from_fen(fen), depth) == positions


def perft(board, depth):
    moves = board.legal_moves()
    return len(moves) if depth == 1 else sum(perft(board.play(move), depth - 1) for move in moves)


@pytest.mark.parametrize("seed", range(3))
def test_san_and_fen_read_back_throughout_a_random_game(seed):
    rng, board = Random(seed), Board.from_fen()
    while (moves := board.legal_moves()) and board.move_number < 60:
        assert [board.parse_san(board.san(move)) for move in moves] == moves
        assert Board.from_fen(board.fen()) == board
        board = board.play(rng.choice(moves))


def test_san_names_as_much_of_the_origin_as_it_must():
    board = Board.from_fen("1k6/8/8/8/4Q2Q/8/8/K6Q w - - 0 1")
    written = {move.uci: board.san(move) for move in board.legal_moves()}
    assert [written[uci] for uci in ("h4e1", "e4e1", "h1e1")] == ["Qh4e1", "Qee1", "Q1e1"]
    assert board.parse_san("Qe1") is None


def test_the_examples_games_are_legal():
    for game in DOMAIN.read(GAMES.text, GAMES.name):
        board = Board.from_fen()
        for san in (written(c.fields["san"]) for c in game.children if c.kind == "move"):
            move = board.parse_san(san)
            assert move and board.san(move) == san
            board = board.play(move)


@pytest.mark.parametrize(
    ("before", "after", "same"),
    [("", '[Round "?"]', True), ("", '[Round "3"]', False), ('[Round "3"]', '[Round "?"]', False)],
)
def test_export_format_may_fill_in_a_missing_tag_as_unknown(before, after, same):
    game = '[Event "Club"]\n{}\n\n1. e4 e5 *\n'
    assert score_texts("chess", "a.pgn", game.format(before), game.format(after)).intact == same
