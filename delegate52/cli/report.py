from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from delegate52.cli.terminal import JsonOption, console, describe_damage, print_json, printable
from delegate52.errors import InputError

if TYPE_CHECKING:
    from delegate52.analysis.summary import Summary
    from delegate52.analysis.tables import Table
    from delegate52.relay.folder import RunFolder

ExportOption = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Write the results as files into this folder.")
]
FormatOption = Annotated[
    list[str] | None,
    typer.Option(
        "--format",
        metavar="NAME",
        help="Export only these: csv, parquet, md, tex, and for figures svg, pdf.",
    ),
]
StudyOption = Annotated[
    list[Path] | None,
    typer.Option(metavar="DIR", help="Add an oversight study: its folder or its result.json."),
]

_SAMPLES_SHOWN = 5
_PAGE_SUFFIXES = (".html", ".htm")


def command(
    run: Annotated[Path, typer.Argument(help="A run folder, or an oversight study's.")],
    as_json: JsonOption = False,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write one page that opens offline.")
    ] = None,
    whole: Annotated[
        list[str] | None,
        typer.Option(
            metavar="TASKS",
            help="In a long run's page, keep the files and replies of this task, domain or glob.",
        ),
    ] = None,
    every_table: Annotated[bool, typer.Option("--all", help="Print every table.")] = False,
    export: ExportOption = None,
    formats: FormatOption = None,
    study: StudyOption = None,
    ungated: Annotated[
        Path | None, typer.Option(metavar="RUN", help="The same run without its gate.")
    ] = None,
) -> None:
    """Show a run's scores, where they fell and the worst damage."""
    from delegate52.analysis import export as exporting
    from delegate52.analysis.relays import read_relays
    from delegate52.analysis.run import as_json as json_of
    from delegate52.analysis.run import export_run
    from delegate52.analysis.summarising import summarise
    from delegate52.cli.oversight_report import RunOversight, is_study, report_study

    offered = exporting.TABLE_FORMATS + exporting.FIGURE_FORMATS
    chosen = exporting.chosen_formats(formats or (), offered, export)
    if whole and not html:
        raise InputError("--whole is a setting of the page: name one with --html")
    if html:
        _check_page(html)
    if is_study(run):
        if export or whole or ungated:
            raise InputError(f"{run}: is a study, which takes no --export, --whole or --ungated")
        report_study(run, html, study or (), as_json=as_json)
        return
    folder = open_run(run)
    oversight = RunOversight(folder, ungated, study or ())
    relays = read_relays(folder)
    summary = summarise(folder, relays)
    if html:
        from delegate52.analysis.html.report import write_report

        write_report(run, html, oversight.page_sections(), whole=whole or ())
    if export:
        export_run(folder, relays, summary, export, chosen)
    if as_json:
        print_json(json_of(summary) | oversight.as_json())
    else:
        show_summary(summary, every_table=every_table)
        oversight.show()
    announce(html, export)
    if not summary.complete:
        raise typer.Exit(1)


def open_run(path: Path) -> "RunFolder":
    from delegate52.relay.folder import RunFolder

    if path.is_file() and path.suffix.lower() == ".zip":
        raise InputError(f"{path}: is a zip file; a bundle opens once it is unzipped into a folder")
    return RunFolder(path)


def _check_page(path: Path) -> None:
    """A slip such as `--html my.xlsx` must not cost the file."""
    if path.is_file() and path.stat().st_size and path.suffix.lower() not in _PAGE_SUFFIXES:
        with path.open("rb") as stream:
            if not stream.readline(100).startswith(b"<!doctype html>"):
                raise InputError(f"{path}: exists and is not a page; choose another name")


def show_summary(summary: "Summary", *, every_table: bool = False) -> None:
    from delegate52.analysis import run_tables, wording

    print(printable(run_tables.headline(summary)))
    print(printable(summary.signature))
    for notice in run_tables.notices(summary):
        print(notice)
    if summary.last is None:
        return
    show_table(_with_bars(run_tables.curve_table(summary), summary))
    show_table(run_tables.domain_table(summary))
    if every_table:
        for table in run_tables.further_tables(summary):
            show_table(table)
    print("", *run_tables.findings(summary), sep="\n")
    outcomes = ", ".join(f"{steps:,} {name}" for name, steps in summary.outcomes.items())
    if summary.abandoned_attempts:
        outcomes += f"; {wording.counted(summary.abandoned_attempts, 'abandoned attempt')}"
    print(f"Steps: {outcomes}. Cost: {wording.dollars(summary.usage.cost)}.")
    if summary.samples:
        print("\nWorst damage")
    for sample in summary.samples[:_SAMPLES_SHOWN]:
        place = f"{sample.task}, step {sample.step} ({sample.edit})"
        print(printable(f"{place}: {wording.points(-sample.fall)} points"))
        print(f"  {describe_damage(sample.damage)}")


def show_table(table: "Table") -> None:
    from delegate52.cli.terminal import print_table

    print(f"\n{printable(table.title)}")
    header = [column.title for column in table.columns]
    leading_text = len(list(takewhile(lambda column: column.unit == "text", table.columns)))
    print_table(header, _fitted(header, table.shown()), text=leading_text)
    if table.note:
        print(printable(table.note))


def announce(*written: Path | None) -> None:
    for path in filter(None, written):
        console(stderr=True).print(printable(f"Wrote {path}"), soft_wrap=True)


def _fitted(header: list[str], rows: list[list[str]]) -> list[list[str]]:
    """In a narrow terminal, intervals give way from the right, rather than wrap."""

    def width() -> int:
        return sum(max(map(len, column)) + 2 for column in zip(header, *rows, strict=True)) - 2

    for index in reversed(range(1, len(header))):
        if width() <= console().width:
            break
        for row in rows:
            row[index] = row[index].partition(" [")[0]
    return rows


def _with_bars(curve: "Table", summary: "Summary") -> "Table":
    from msgspec.structs import replace

    from delegate52.analysis.tables import Column

    if not console().encoding.startswith("utf"):
        return curve
    width = 25 if console().width >= 120 else 10
    lengths = (int(point.ranked.value * width) for point in summary.curve)
    bars = (("█" * length).ljust(width, "·") for length in lengths)
    rows = [[*row, bar] for row, bar in zip(curve.rows, bars, strict=True)]
    return replace(curve, columns=[*curve.columns, Column("")], rows=rows)
