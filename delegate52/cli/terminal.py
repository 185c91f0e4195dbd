"""Output that commands share. Text from users and models stays text."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from rich.console import Console

    from delegate52.metrics.result import Damage

JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]

# Control and direction characters could redraw the terminal.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_PIPE_WIDTH = 200
_EXCERPT = 110
_LEAD_IN = 30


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


def percent(share: float, digits: int = 1) -> str:
    """Never rounded to 100% or to 0%: sparse damage is still damage."""
    least = 10**-digits
    value = min(max(100 * share, least), 100 - least) if 0 < share < 1 else 100 * share
    return f"{value:.{digits}f}%"


def describe_damage(damage: "Damage") -> str:
    from rapidfuzz.distance import Prefix

    before, after = damage.before, damage.after
    if before is None or after is None:
        change = _excerpt(before or after or "", 0)
    else:
        shared = Prefix.similarity(before, after)
        start = max(0, shared - _LEAD_IN) if max(len(before), len(after)) > _EXCERPT else 0
        change = f"{_excerpt(before, start)} -> {_excerpt(after, start)}"
    line = damage.line or damage.line_after
    place = f"{damage.where} (line {line})" if line else damage.where
    return printable(f"{damage.kind:<9}  {place}: {change}".replace("\n", "\\n"))


def _excerpt(text: str, start: int) -> str:
    end = start + _EXCERPT
    return ("…" * bool(start) + text[start:end] + "…" * (end < len(text))) or "(empty)"
