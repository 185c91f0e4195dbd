"""From what a user names to the tasks that they mean."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from fnmatch import fnmatchcase
from functools import cache
from glob import glob
from pathlib import Path

from delegate52.errors import InputError
from delegate52.tasks.model import Task
from delegate52.tasks.storage import TASK_FILE, load_task, task_digest
from delegate52.tasks.suites import SUITE_SEED, SUITES, built_in_tasks, suite_ids

__all__ = [
    "SUITE_SEED",
    "combined_digest",
    "is_built_in",
    "load_tasks",
    "suite_name",
    "suite_tasks",
    "tasks_digest",
]

_DATA_SET = "hf:"


def load_tasks(*selections: str | os.PathLike[str]) -> list[Task]:
    """The tasks of all selections, each once, in the order of their ids; by default `v1`.

    A selection is a suite, a domain, a task id, a glob over ids, a task folder or a folder of
    them, upstream's tasks (a `.jsonl` file, a folder or `hf:OWNER/NAME`), or a file of your own.
    """
    tasks: dict[str, Task] = {}
    for selection in selections or ("v1",):
        for task in _select(selection):
            if tasks.setdefault(task.id, task) != task:
                raise InputError(f"{selection}: another selected task has the id {task.id} too")
    return [tasks[id] for id in sorted(tasks)]


def suite_tasks(suite: str) -> list[Task]:
    return [_built_in(id) for id in suite_ids(suite)]


def suite_name(tasks: Sequence[Task]) -> str | None:
    """The built-in suite that is exactly these tasks, unchanged."""
    by_id = sorted(tasks, key=lambda task: task.id)
    ids = [task.id for task in by_id]
    return next((s for s in SUITES if ids == suite_ids(s) and by_id == suite_tasks(s)), None)


def is_built_in(task: Task) -> bool:
    return task.id in built_in_tasks() and task == _built_in(task.id)


def tasks_digest(tasks: Iterable[Task]) -> str:
    return combined_digest(map(task_digest, tasks))


def combined_digest(task_digests: Iterable[str]) -> str:
    return hashlib.sha256(" ".join(sorted(task_digests)).encode()).hexdigest()


@cache
def _built_in(id: str) -> Task:
    return load_task(built_in_tasks()[id])


def _select(selection: str | os.PathLike[str]) -> list[Task]:
    name = os.fspath(selection)
    if isinstance(selection, str) and (ids := _built_in_ids(name.lower())):
        return [_built_in(id) for id in ids]
    if isinstance(selection, str) and name.startswith(_DATA_SET):
        from delegate52.tasks.upstream.reading import tasks_of_data_set

        return tasks_of_data_set(name.removeprefix(_DATA_SET))
    if name and Path(name).exists():
        return _from_disk(Path(name))
    if paths := sorted(glob(name)):  # noqa: PTH207 - the pattern may be absolute
        return [task for path in paths for task in _from_disk(Path(path))]
    known = [*SUITES, *built_in_tasks(), *{id.partition("/")[0] for id in built_in_tasks()}]
    close = get_close_matches(name.lower(), known, n=1)
    hint = f"did you mean {close[0]}?" if close else "`delegate52 tasks list` shows the tasks"
    raise InputError(f"{name}: not a suite, domain, task, file or folder; {hint}")


def _built_in_ids(name: str) -> list[str]:
    if name in SUITES:
        return suite_ids(name)
    if name in built_in_tasks():
        return [name]
    pattern = name if "/" in name else f"{name}/*"
    found = ([id for id in suite_ids(suite) if fnmatchcase(id, pattern)] for suite in SUITES)
    return next(filter(None, found), [])


def _from_disk(path: Path) -> list[Task]:
    folder = path.parent if path.name == TASK_FILE else path
    for depth in range(3):
        if found := sorted(folder.glob("*/" * depth + TASK_FILE)):
            return [load_task(file.parent) for file in found]
    if (folder / "original").is_dir():
        raise InputError(f"{path}: holds no {TASK_FILE}")
    from delegate52.tasks.fitting.fit import fit_task
    from delegate52.tasks.upstream.reading import tasks_on_disk

    return tasks_on_disk(path) or [fit_task(path)]
