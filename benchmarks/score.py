"""The `score` command on small files and large ones, and `--help`."""

import csv
import tempfile
from pathlib import Path
from random import Random

from openpyxl import Workbook

from benchmarks.command import best

_DAMAGE_FOUND = (0, 1)


def measure() -> dict[str, float]:
    sizes = {"small_csv": 50, "small_xlsx": 50, "large_csv": 100_000, "large_xlsx": 20_000}
    figures = {"help_s": best(5, "--help").seconds}
    with tempfile.TemporaryDirectory() as scratch:
        for name, rows in sizes.items():
            pair = [Path(scratch, f"{side}.{name.partition('_')[2]}") for side in "ab"]
            for path, table in zip(pair, _tables(rows), strict=True):
                _save(table, path)
            took = best(3, "score", *pair, statuses=_DAMAGE_FOUND)
            figures |= {f"{name}_s": took.seconds, f"{name}_mb": took.megabytes}
    return figures


def _tables(count: int) -> tuple[list[list], list[list]]:
    """Five columns; in the second table, one row in a hundred has another amount."""
    rng, header = Random(0), ["id", "customer", "day", "amount", "note"]
    rows = [
        [
            f"R{number:06}",
            f"customer {rng.randrange(5_000)}",
            f"2024-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}",
            rng.randrange(10**6) / 100,
            f"left at gate {rng.randrange(90)}",
        ]
        for number in range(count)
    ]
    damaged = [list(row) for row in rows]
    for row in rng.sample(damaged, max(1, count // 100)):
        row[3] += 1
    return [header, *rows], [header, *damaged]


def _save(table: list[list], path: Path) -> None:
    if path.suffix == ".csv":
        with path.open("w", newline="") as stream:
            csv.writer(stream).writerows(table)
        return
    book = Workbook(write_only=True)
    sheet = book.create_sheet("orders")
    for row in table:
        sheet.append(row)
    book.save(path)
