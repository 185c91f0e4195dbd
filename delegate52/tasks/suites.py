"""The built-in suites, as the task folders that make them up."""

from functools import cache
from pathlib import Path

from delegate52.resources import benchmark_folder
from delegate52.tasks.storage import TASK_FILE

SUITES = ("v1", "lite", "smoke")
SUITE_SEED = 0
"""Generates the built-in tasks, and orders the edits of a run with official settings."""
SHORT = "short"
"""The name of each task of `smoke`. No other suite has them."""


@cache
def built_in_tasks() -> dict[str, Path]:
    """Each task's folder, by id."""
    folders = (path.parent for path in benchmark_folder("tasks").glob(f"*/*/{TASK_FILE}"))
    return dict(sorted((f"{folder.parent.name}/{folder.name}", folder) for folder in folders))


def suite_ids(suite: str) -> list[str]:
    ids = [id for id in built_in_tasks() if id.endswith(f"/{SHORT}") == (suite == "smoke")]
    if suite != "lite":
        return ids
    return sorted({id.partition("/")[0]: id for id in reversed(ids)}.values())
