"""`delegate52 sandbox`: build the agents' image, and try its guards."""

import sys
from typing import Annotated

import typer

from delegate52.cli.terminal import JsonOption, print_json, print_table, printable

app = typer.Typer(
    help="Build and check the container in which agents run code.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


@app.command()
def build(
    base: Annotated[
        str | None,
        typer.Option(
            metavar="IMAGE",
            help="Build on this Python 3.11 image, or on one made here by debootstrap: `local`.",
        ),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Build even if it exists.")] = False,
) -> None:
    """Build the sandbox image, unless it exists."""
    from delegate52.sandbox.engine import connect
    from delegate52.sandbox.image import build_image, image_tag

    with connect() as client:
        image_id = build_image(
            client, lambda line: print(printable(line), file=sys.stderr), base=base, force=force
        )
    print(f"{image_tag()} is ready ({image_id}).")


@app.command()
def check(
    image: Annotated[
        str | None, typer.Option("--image", metavar="IMAGE", help="Check an image of your own.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Try each guard on a container of its own. The exit status is 1 if one does not hold."""
    import asyncio

    from delegate52.sandbox.check import check_sandbox

    report = asyncio.run(check_sandbox(image))
    if as_json:
        print_json(report)
    else:
        rows = ([one.guard, "ok" if one.held else "FAILED", one.seen] for one in report.guards)
        print_table(["guard", "result", "seen"], rows, text=3)
    if not report.ok:
        raise typer.Exit(1)
