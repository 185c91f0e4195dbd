"""`delegate52 leaderboard`: the static site."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from delegate52.cli.report import StudyOption
from delegate52.cli.terminal import JsonOption, print_json, printable
from delegate52.cli.verify import (
    BoardOption,
    SandboxOption,
    TasksOption,
    describe_problems,
    official_tasks,
)

app = typer.Typer(help="Build the static leaderboard.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def build(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The site's folder.")],
    bundles: Annotated[
        list[Path] | None, typer.Argument(metavar="BUNDLE", help="Each is verified first.")
    ] = None,
    entries: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Entries in place of the accepted ones.")
    ] = None,
    tasks: TasksOption = None,
    board: BoardOption = None,
    sandbox: SandboxOption = True,
    study: StudyOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write the site of the accepted entries and these bundles. It needs no server."""
    from delegate52.analysis.wording import counted
    from delegate52.cli.run_progress import ProgressBar
    from delegate52.leaderboard.entries import read_entries
    from delegate52.leaderboard.site import build_site
    from delegate52.leaderboard.verification import verify
    from delegate52.oversight.results import leaderboard_panels

    panels = leaderboard_panels(study or (), published=entries is None)
    listed, official = read_entries(entries), official_tasks(tasks, board)
    for bundle in dict.fromkeys(bundles or ()):
        with ProgressBar() as bar:
            result = verify(bundle, official, sandbox=sandbox, watch=bar.show)
        if result.entry is None:
            print(describe_problems(bundle, result.problems), file=sys.stderr)
            print("The site was not built.", file=sys.stderr)
            raise typer.Exit(1)
        listed.append(result.entry)
    index, runs = build_site(listed, out, panels), len({entry.bundle for entry in listed})
    if as_json:
        print_json({"index": str(index), "entries": runs})
    else:
        print(printable(f"{index}: a leaderboard of {counted(runs, 'verified run')}"))
