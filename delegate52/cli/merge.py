import sys
from pathlib import Path
from typing import Annotated

import typer

from delegate52.cli.terminal import JsonOption, print_json, printable


def command(
    shards: Annotated[list[Path], typer.Argument(help="The folders of `run --shard`.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for the whole run.")],
    as_json: JsonOption = False,
) -> None:
    """Join the shards of a run into one folder. The exit status is 1 if steps are missing."""
    from delegate52.cli.run_sittings import standing
    from delegate52.relay.merging import merge

    summary = merge(shards, out)
    if as_json:
        print_json(summary)
    else:
        print(*map(printable, standing(summary)), sep="\n")
    if not summary.complete:
        advice = "Finish the shards and merge again, or resume this folder with `run`, unsharded."
        print(f"Steps are missing. {advice}", file=sys.stderr)
        raise typer.Exit(1)
