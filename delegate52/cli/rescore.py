from pathlib import Path
from typing import Annotated

import typer

from delegate52.cli.terminal import JsonOption, print_json, printable


def command(
    run: Annotated[Path, typer.Argument(help="A run's folder.")],
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Work on a Dask cluster.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Score a run's stored files again, with this release's scorer and no model."""
    from delegate52.cli.run_progress import ProgressBar
    from delegate52.relay.blocking import run_blocking
    from delegate52.relay.rescoring import rescore

    with ProgressBar() as bar:
        result = run_blocking(rescore(run, bar.show, scheduler))
    if as_json:
        print_json(result)
        return
    print(printable(f"{run}: {result.steps:,} steps scored again, {result.changed:,} changed"))
    if result.largest_change:
        print(f"The largest change is {100 * result.largest_change:.3g} points.")
