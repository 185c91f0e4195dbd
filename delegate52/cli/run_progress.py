"""Shows on stderr how far a long job is: a bar on a terminal, a line now and then in a log."""

import sys
import time
from typing import TYPE_CHECKING, Self

from delegate52.cli.terminal import console

if TYPE_CHECKING:
    from rich.progress import Progress

_SECONDS_BETWEEN_LINES = 30


class ProgressBar:
    def __init__(self) -> None:
        self._bar: Progress | None = None
        self._began = self._last_line = time.monotonic()
        self._done_before: int | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._bar:
            self._bar.stop()

    def show(self, done: int, total: int, *facts: str) -> None:
        now = time.monotonic()
        if self._done_before is None:
            self._done_before, self._began = done, now
            self._bar = _started_bar() if sys.stderr.isatty() else None
        parts = [f"{done:,}/{total:,} steps", *facts]
        if done_now := done - self._done_before:
            parts.append(f"{_roughly((now - self._began) / done_now * (total - done))} left")
        text = ", ".join(parts)
        if self._bar:
            self._bar.update(self._bar.task_ids[0], completed=done, total=total, description=text)
        elif now - self._last_line >= _SECONDS_BETWEEN_LINES:
            self._last_line = now
            print(text, file=sys.stderr)


def _roughly(seconds: float) -> str:
    minutes = round(seconds / 60)
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{minutes} min" if minutes < 60 else f"{minutes // 60} h {minutes % 60:02} min"


def _started_bar() -> "Progress":
    from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn

    bar = Progress(
        SpinnerColumn(),
        BarColumn(bar_width=20),
        TextColumn("{task.description}", markup=False),
        console=console(stderr=True),
        refresh_per_second=4,
        redirect_stdout=False,
        transient=True,
    )
    bar.add_task("", total=None)
    bar.start()
    return bar
