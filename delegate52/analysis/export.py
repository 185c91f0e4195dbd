"""Tables and figures as files. Each says whose figures it holds, since files travel alone."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from delegate52.analysis.sections import Chart
from delegate52.analysis.tables import Table, csv_text, to_latex, to_markdown
from delegate52.analysis.wording import encodable
from delegate52.errors import InputError

TABLE_FORMATS = ("csv", "parquet", "md", "tex")
FIGURE_FORMATS = ("svg", "pdf")
_ALIASES = {"markdown": "md", "latex": "tex"}


def chosen_formats(names: Iterable[str], offered: Sequence[str], folder: Path | None) -> list[str]:
    """From names as people give them, perhaps with commas between. No name stands for all."""
    given = [part.strip(". ").lower() for name in names for part in name.split(",")]
    chosen = [_ALIASES.get(name, name) for name in given if name]
    for name in chosen:
        if name not in offered:
            raise InputError(f"--format {name}: choose from {', '.join(offered)}")
    if chosen and folder is None:
        raise InputError("--format needs a folder to write to: name one with --export")
    if folder and folder.is_file():
        raise InputError(f"{folder}: is a file, and --export needs a folder")
    return chosen or list(offered)


def export_tables(
    tables: Iterable[Table], folder: Path, formats: Collection[str], source: Sequence[str]
) -> None:
    """`source` becomes part of the note, or a last column where a format has no notes."""
    folder.mkdir(parents=True, exist_ok=True)
    origin = encodable(" ".join(source))
    for table in tables:
        noted = replace(table, note=f"{table.note} {origin}".strip())
        header, rows = table.flat()
        header, rows = [*header, "Source"], [[*row, origin] for row in rows]
        texts = {"csv": csv_text(header, rows), "md": to_markdown(noted), "tex": to_latex(noted)}
        for suffix in texts.keys() & formats:
            write_text(folder / f"{table.name}.{suffix}", texts[suffix])
        if "parquet" in formats:
            import pandas as pd

            pd.DataFrame(rows, columns=header).to_parquet(folder / f"{table.name}.parquet")


def export_figures(
    charts: Iterable[Chart], folder: Path, formats: Collection[str], source: Sequence[str]
) -> None:
    if suffixes := [suffix for suffix in FIGURE_FORMATS if suffix in formats]:
        from delegate52.analysis.figures import save_figure

        folder.mkdir(parents=True, exist_ok=True)
        for chart in charts:
            save_figure(chart, [folder / f"{chart.name}.{suffix}" for suffix in suffixes], source)


def write_text(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", errors="replace", newline="")
