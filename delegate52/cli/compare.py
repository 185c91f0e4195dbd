from pathlib import Path
from typing import Annotated

import typer

from delegate52.cli.report import ExportOption, FormatOption, announce, open_run, show_table
from delegate52.cli.terminal import JsonOption, print_json, printable


def command(
    first: Annotated[Path, typer.Argument(help="A run folder.")],
    second: Annotated[Path, typer.Argument(help="Another, of the same tasks and seed.")],
    as_json: JsonOption = False,
    export: ExportOption = None,
    formats: FormatOption = None,
) -> None:
    """Test whether the second run did better than the first, relay against relay."""
    from delegate52.analysis import export as exporting
    from delegate52.analysis.comparison import compare
    from delegate52.analysis.comparison_charts import comparison_charts
    from delegate52.analysis.comparison_tables import comparison_notices, comparison_tables

    offered = (*exporting.TABLE_FORMATS, *exporting.FIGURE_FORMATS)
    chosen = exporting.chosen_formats(formats or (), offered, export)
    folders = open_run(first), open_run(second)
    comparison = compare(*folders)
    sides = {"First": comparison.first, "Second": comparison.second}
    heading = [f"{name}: {side.label}, {side.signature}" for name, side in sides.items()]
    heading += comparison_notices(comparison)
    tables = [table for table in comparison_tables(comparison) if table.rows]
    if export:
        exporting.export_tables(tables, export, chosen, heading)
        caption = ["Paired relays only. Bands are 95% intervals.", *heading]
        exporting.export_figures(comparison_charts(comparison, *folders), export, chosen, caption)
    if as_json:
        print_json(comparison)
    else:
        print(printable("\n".join(heading)))
        for table in tables:
            show_table(table)
    announce(export)
    if not all(side.complete for side in sides.values()):
        raise typer.Exit(1)
