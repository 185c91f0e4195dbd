from pathlib import Path
from shlex import quote
from typing import Annotated

import typer

from delegate52.cli.terminal import JsonOption, print_json, printable


def command(
    run: Annotated[Path, typer.Argument(help="A complete run's folder.")],
    out: Annotated[Path, typer.Option(metavar="BUNDLE", help="The zip file to write.")],
    model: Annotated[
        str | None, typer.Option(help="The model's name on the board; by default, the run's.")
    ] = None,
    vendor: Annotated[str | None, typer.Option(help="Who makes the model.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Pack a run into a bundle that anyone can verify. Nothing is sent anywhere."""
    from delegate52.leaderboard.bundle import bundle_hash
    from delegate52.leaderboard.packing import pack
    from delegate52.leaderboard.standing import reasons_apart

    manifest = pack(run, out, model=model, vendor=vendor)
    sha256, apart = bundle_hash(out), reasons_apart(manifest)
    if as_json:
        print_json({"bundle": str(out), "sha256": sha256, "suite": manifest.suite, "apart": apart})
        return
    lines = [f"{out}: {out.stat().st_size / 1e3:,.0f} kB, SHA-256 {sha256}"]
    if manifest.editor.simulated:
        lines.append("Its editor is simulated, so it is listed as a baseline.")
    elif apart:
        lines.append(f"It is listed apart from the ranking: {'; '.join(apart)}.")
    if not manifest.suite:
        lines.append("Its tasks are not a built-in suite, so `verify` needs them named.")
    tasks = "" if manifest.suite else " --tasks SEL"
    lines.append(f"Next: delegate52 verify {quote(str(out))}{tasks}")
    print(printable("\n".join(lines)))
