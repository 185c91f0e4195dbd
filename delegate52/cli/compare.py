from pathlib import Path
from typing import Annotated

import typer

from delegate52.cli.report import ExportOption, FormatOption, announce, show_table
from delegate52.cli.terminal import JsonOption, print_json, printable


def command(
    first: Annotated[Path, typer.Argument(help="A run folder.")],
    second: Annotated[Path, typer.Argument(help="Another, of the same tasks and seed.")],
    as_json: JsonOption = False,
    export: ExportOption = None,
    formats: FormatOption = None,
) -> None:
    """Test whether the second run did better than the first, relay against relay."""
    from delegate52.analysis.comparison import compare
    from delegate52.analysis.comparison_tables import comparison_notices, comparison_tables
    from delegate52.analysis.export import TABLE_FORMATS, chosen_formats, export_tables
    from delegate52.relay.folder import RunFolder

    chosen = chosen_formats(formats or (), TABLE_FORMATS, export)
    comparison = compare(RunFolder(first), RunFolder(second))
    sides = {"First": comparison.first, "Second": comparison.second}
    heading = [f"{name}: {side.label}, {side.signature}" for name, side in sides.items()]
    heading += comparison_notices(comparison)
    tables = [table for table in comparison_tables(comparison) if table.rows]
    if export:
        export_tables(tables, export, chosen, heading)
    if as_json:
        print_json(comparison)
    else:
        print(printable("\n".join(heading)))
        for table in tables:
            show_table(table)
    announce(export)
    if not all(side.complete for side in sides.values()):
        raise typer.Exit(1)
