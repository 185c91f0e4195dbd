"""The site's data, as JSON and CSV. Scores and shares run from 0 to 1."""

import json
from collections.abc import Iterator, Sequence

import msgspec

from delegate52.analysis.summary import Point
from delegate52.analysis.tables import csv_text
from delegate52.leaderboard.boards import Board
from delegate52.leaderboard.entries import Entry

FORMAT = 1

Row = dict[str, object]

_WHO = ("board", "entry", "model", "vendor", "editor", "standing")
_FIGURES = ("step", "ranked", "ranked_low", "ranked_high", "raw", "intact")
_FACTS = ("rank", "flagged", "cost_per_relay", "date", "apart", "signature", "bundle")


def downloads(boards: Sequence[Board]) -> dict[str, str]:
    """By file name."""
    tables = {
        "entries.csv": ((*_WHO, *_FIGURES, *_FACTS), _entry_rows),
        "curves.csv": ((*_WHO, *_FIGURES), _curve_rows),
        "domains.csv": ((*_WHO, "domain", *_FIGURES), _domain_rows),
    }
    files = {
        name: csv_text(
            header, ([row[c] for c in header] for board in boards for row in rows(board))
        )
        for name, (header, rows) in tables.items()
    }
    data = {"format": FORMAT, "boards": list(map(_board_json, boards))}
    return files | {"leaderboard.json": json.dumps(msgspec.to_builtins(data)) + "\n"}


def _board_json(board: Board) -> Row:
    ranks = board.ranks()
    entries = [
        {"id": e.id, "standing": e.standing, "rank": ranks.get(e.id), **msgspec.structs.asdict(e)}
        for e in board.entries
    ]
    return {"id": board.id, "name": board.name, "entries": entries}


def _row(board: Board, entry: Entry, point: Point) -> Row:
    who = (board.id, entry.id, entry.model, entry.vendor, entry.summary.editor, entry.standing)
    ranked = (point.ranked.value, point.ranked.low, point.ranked.high)
    figures = (point.step, *ranked, point.raw.value, point.intact.value)
    return dict(zip((*_WHO, *_FIGURES), (*who, *figures), strict=True))


def _entry_rows(board: Board) -> Iterator[Row]:
    ranks = board.ranks()
    for entry in board.entries:
        yield _row(board, entry, entry.last) | {
            "rank": ranks.get(entry.id),
            "flagged": entry.summary.flagged,
            "cost_per_relay": entry.summary.cost_per_relay,
            "date": entry.date.isoformat(),
            "apart": "; ".join(entry.apart),
            "signature": entry.summary.signature,
            "bundle": entry.bundle,
        }


def _curve_rows(board: Board) -> Iterator[Row]:
    return (_row(board, entry, point) for entry in board.entries for point in entry.summary.curve)


def _domain_rows(board: Board) -> Iterator[Row]:
    for entry in board.entries:
        for part in entry.summary.domains:
            yield _row(board, entry, part.curve[-1]) | {"domain": part.domain}
