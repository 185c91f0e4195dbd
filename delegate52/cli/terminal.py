"""Output that commands share. Text from users and models stays text."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from delegate52.analysis.wording import excerpt, shared_start

if TYPE_CHECKING:
    from rich.console import Console

    from delegate52.metrics.result import Damage

JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]

# Control and direction characters could redraw the terminal.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_PIPE_WIDTH = 200
_EXCERPT = 110


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def console(*, stderr: bool = False) -> "Console":
    from rich.console import Console

    screen = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not screen.is_terminal:
        screen.width = _PIPE_WIDTH
    return screen


def print_json(value: object) -> None:
    import msgspec

    print(json.dumps(msgspec.to_builtins(value), indent=2, allow_nan=False))


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]], *, text: int = 1) -> None:
    """The first `text` columns are aligned left, the figures after them right."""
    from rich.table import Table

    table = Table(box=None, pad_edge=False)
    for index, title in enumerate(header):
        table.add_column(
            printable(title), justify="left" if index < text else "right", overflow="fold"
        )
    for row in rows:
        table.add_row(*map(printable, row))
    console().print(table)


def describe_damage(damage: "Damage") -> str:
    before, after = damage.before, damage.after
    if before is None or after is None:
        change = excerpt(before or after or "", 0, _EXCERPT) or "(empty)"
    else:
        focus = shared_start(before, after)
        change = " -> ".join(excerpt(t, focus, _EXCERPT) or "(empty)" for t in (before, after))
    line = damage.line or damage.line_after
    place = f"{damage.where} (line {line})" if line else damage.where
    return printable(f"{damage.kind:<9}  {place}: {change}".replace("\n", "\\n"))
