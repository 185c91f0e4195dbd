# ruff: noqa: N999 - a command's module has the command's name
from pathlib import Path
from shlex import quote
from typing import Annotated

import typer

from delegate52.cli.terminal import JsonOption, print_json, printable


def command(
    logs: Annotated[list[Path], typer.Argument(metavar="LOG", help="Logs, or their folder.")],
    tasks: Annotated[list[str], typer.Option(metavar="SEL", help="The tasks that they are of.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for the run.")],
    model: Annotated[
        str | None, typer.Option(metavar="M", help="Which model's steps, if there are several.")
    ] = None,
    simulated: Annotated[
        bool, typer.Option("--simulated", help="A script wrote the replies; label the run so.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Turn upstream's result logs into a run, with our score beside the recorded one."""
    from delegate52.cli.run_progress import ProgressBar
    from delegate52.relay.blocking import run_blocking
    from delegate52.relay.importing import import_logs
    from delegate52.tasks.selection import load_tasks

    selected = load_tasks(*tasks)
    with ProgressBar() as bar:
        work = import_logs(logs, selected, out, model=model, simulated=simulated, watch=bar.show)
        result = run_blocking(work)
    if as_json:
        print_json(result)
    else:
        lines = [
            f"{out}: imported {result.model}; relays: {result.relays:,}, steps: {result.steps:,}"
        ]
        lines += [f"{log}: its last line is cut off, and was left out" for log in result.torn_logs]
        if result.abandoned_steps:
            lines.append(f"Abandoned steps, which count in cost only: {result.abandoned_steps:,}")
        if result.incomplete_relays:
            lines.append(f"Relays that stop early: {result.incomplete_relays:,}")
        lines.append(f"See the scores with: delegate52 report {quote(str(out))}")
        print(printable("\n".join(lines)))
    raise typer.Exit(1 if result.incomplete_relays else 0)
