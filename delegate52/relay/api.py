"""`delegate52.run`."""

import logging
import os
from collections.abc import Iterable
from typing import Any, TypeAlias

from delegate52.agents.editor import Editor
from delegate52.relay.blocking import run_blocking
from delegate52.relay.options import DEFAULT_TASKS, run_options
from delegate52.relay.sitting import Sitting
from delegate52.relay.summary import RunSummary
from delegate52.tasks.model import Task
from delegate52.tasks.selection import load_tasks
from delegate52.tasks.storage import read_task, task_files

Selection: TypeAlias = str | os.PathLike[str] | Task


def run(
    editor: str | Editor,
    tasks: Selection | Iterable[Selection] = DEFAULT_TASKS,
    *,
    out: str | os.PathLike[str],
    model: str | None = None,
    round_trips: int = 10,
    repeats: int = 1,
    **settings: Any,
) -> RunSummary:
    """Take tasks through their relays, and keep every step in the folder `out`.

    `editor` is a name, a `.toml` file or an object of your own. `settings` are those of a run
    file, such as `base_url`, `seed`, `concurrency`, `distractors` and `max_cost`.

    The same call again resumes. Bad settings raise ValueError. An outage, a bad key or a limit
    on the cost does not raise: the summary is then not `complete`, and says why.
    """
    named = {"out": out, "model": model, "round_trips": round_trips, "repeats": repeats}
    options = run_options(settings | named)
    summary = run_blocking(Sitting(editor, _tasks(tasks), options).run())
    if not summary.complete:
        cause = summary.stopped or next((relay.cause for relay in summary.parked), "")
        done = f"{summary.steps} of {summary.planned_steps} steps"
        logging.getLogger("delegate52").warning("%s is incomplete, %s: %s", out, done, cause)
    return summary


def _tasks(chosen: Selection | Iterable[Selection]) -> list[Task]:
    every = [chosen] if isinstance(chosen, str | os.PathLike | Task) else list(chosen)
    named = [selection for selection in every if not isinstance(selection, Task)]
    # Through the stored form, so that a task that the run could not read back is refused now.
    given = [read_task(task_files(task), task.id) for task in every if isinstance(task, Task)]
    return [*given, *(load_tasks(*named) if named else ())]
