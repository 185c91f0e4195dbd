"""Writes the static site: one flat folder of pages that ask nothing of a server."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from delegate52.analysis.html.pages import asset, environment, script_hash
from delegate52.analysis.sections import Section
from delegate52.errors import InputError
from delegate52.leaderboard import figures
from delegate52.leaderboard.boards import Board, make_boards
from delegate52.leaderboard.downloads import downloads
from delegate52.leaderboard.entries import Entry
from delegate52.leaderboard.paper import read_paper
from delegate52.resources import benchmark_folder

INDEX = "index.html"

_WRITTEN = ".delegate52-site"
"""Names the files of the last build, which are the only ones that the next may touch."""


def build_site(entries: Iterable[Entry], out: Path, studies: Sequence[Section] = ()) -> Path:
    """Returns the front page. Each of `studies` is a panel of the page on oversight."""
    boards = make_boards(entries)
    _write(dict(_pages(boards, studies)) | downloads(boards), out)
    return out / INDEX


def _pages(boards: Sequence[Board], studies: Sequence[Section]) -> Iterator[tuple[str, str]]:
    folder = benchmark_folder("leaderboard") / "templates"
    script = "\n".join([asset("theme.js"), (folder / "site.js").read_text(encoding="utf-8")])
    links = {board.id: f"board-{board.id}.html" for board in boards} | {boards[0].id: INDEX}
    pages = environment(folder)
    pages.filters["json"] = lambda value: json.dumps(value, ensure_ascii=False)
    pages.globals.update(
        style="\n".join([asset("base.css"), (folder / "site.css").read_text(encoding="utf-8")]),
        script=script,
        script_hash=script_hash(script),
        figures=figures,
        boards=boards,
        links=links,
        studies=studies,
        paper=read_paper(),
    )
    for board in boards:
        ranks = board.ranks()
        yield links[board.id], pages.get_template("board.html").render(board=board, ranks=ranks)
        for entry in board.entries:
            facts = {"board": board, "entry": entry, "rank": ranks.get(entry.id)}
            yield f"entry-{entry.id}.html", pages.get_template("entry.html").render(facts)
    yield "method.html", pages.get_template("method.html").render()
    if studies:
        yield "oversight.html", pages.get_template("oversight.html").render()


def _write(files: Mapping[str, str], out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise InputError(f"{out}: is a file, and the site needs a folder")
    out.mkdir(parents=True, exist_ok=True)
    record, present = out / _WRITTEN, {path.name for path in out.iterdir()}
    ours = present & set(record.read_text(errors="replace").split()) if record.exists() else set()
    if foreign := sorted((present & files.keys()) - ours):
        raise InputError(f"{out}: holds {foreign[0]}, which no build wrote; choose another folder")
    for stale in ours - files.keys():
        (out / stale).unlink()
    record.write_text("\n".join(sorted(files)) + "\n")
    for name, text in files.items():
        (out / name).write_bytes(text.encode(errors="replace"))
