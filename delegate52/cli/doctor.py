from pathlib import Path
from typing import Annotated

import typer

from delegate52.cli.terminal import JsonOption, print_json, print_table


def command(
    model: Annotated[
        str | None, typer.Option(metavar="M", help="Send this model one very short request.")
    ] = None,
    base_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Default: OPENAI_BASE_URL.")
    ] = None,
    config: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Check the settings of a run file.")
    ] = None,
    out: Annotated[
        str | None, typer.Option(metavar="DIR", help="Where runs will go. Default: here.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Check the key, the endpoint, Docker, the sandbox's image and the disk."""
    from delegate52.cli.doctor_checks import examine
    from delegate52.cli.run_flags import flat_settings

    flags = {"model": model and [model], "base_url": base_url, "config": config, "out": out}
    checks = examine(flat_settings(flags))
    healthy = all(check.result != "failed" for check in checks)
    if as_json:
        print_json({"ok": healthy, "checks": checks})
    else:
        rows = ([check.name, check.result, check.detail] for check in checks)
        print_table(["check", "result", "detail"], rows, text=3)
    if not healthy:
        raise typer.Exit(1)
