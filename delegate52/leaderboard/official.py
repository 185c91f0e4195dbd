"""Finds the official tasks that a run answers to, and what it lacks of them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from delegate52.errors import InputError
from delegate52.leaderboard.problems import Problem
from delegate52.relay.blobs import files_address
from delegate52.relay.folder import MANIFEST, RunFolder
from delegate52.relay.records import Manifest, RelayId, StepRecord, TaskEntry
from delegate52.tasks.model import Task
from delegate52.tasks.selection import combined_digest, suite_name, suite_tasks
from delegate52.tasks.storage import task_digest, task_files
from delegate52.tasks.suites import SUITES, suite_ids

CUSTOM = "custom"


class Official(Struct, frozen=True):
    """Tasks from this release or from the person who verifies, never from a bundle."""

    board: str
    tasks: Mapping[str, Task]
    digests: Mapping[str, str]

    @property
    def digest(self) -> str:
        return combined_digest(self.digests.values())


def named_tasks(tasks: Sequence[Task], board: str | None = None) -> Official:
    """Tasks that are exactly a built-in suite go on its board, and no others do."""
    suite = suite_name(tasks)
    if board in SUITES and not suite:
        raise InputError(f"the board {board} is for the built-in suite of that name")
    return _official(suite or board or CUSTOM, tasks)


def nearest_suite(manifest: Manifest) -> Official | None:
    """The suite that a run claims, or else is most like, so that what differs can be named."""
    ids = {entry.id for entry in manifest.tasks}
    near = [suite for suite in SUITES if ids.intersection(suite_ids(suite))]
    if manifest.suite in SUITES:
        near = [manifest.suite]
    if not near:
        return None
    suite = min(near, key=lambda suite: len(ids.symmetric_difference(suite_ids(suite))))
    return _official(suite, suite_tasks(suite))


def _official(board: str, tasks: Sequence[Task]) -> Official:
    return Official(board, {t.id: t for t in tasks}, {t.id: task_digest(t) for t in tasks})


def task_problems(folder: RunFolder, official: Official) -> Iterator[Problem]:
    manifest, seen = folder.manifest, set()
    if manifest.tasks_digest != official.digest:
        digests = f"{manifest.tasks_digest[:12]}, and that of {official.board} is "
        yield Problem("suite", MANIFEST, f"the suite digest is {digests}{official.digest[:12]}")
    for entry in manifest.tasks:
        if entry.id not in official.tasks:
            yield Problem("task", entry.id, f"is not a task of {official.board}")
        elif entry.id in seen:
            yield Problem("task", entry.id, "is listed twice")
        elif not _is_official(folder, entry, official):
            yield Problem("task", entry.id, "differs from the official task of that name")
        seen.add(entry.id)
    for task in sorted(official.tasks.keys() - seen):
        yield Problem("missing", task, f"this task of {official.board} is missing")


def _is_official(folder: RunFolder, entry: TaskEntry, official: Official) -> bool:
    task, digest = official.tasks[entry.id], official.digests[entry.id]
    if (entry.digest, entry.domain) != (digest, task.domain):
        return False
    try:
        # Another release may have laid the same task out in other files.
        same_files = folder.files(entry.files) and entry.files == files_address(task_files(task))
        return bool(same_files) or task_digest(folder.task(entry.id)) == digest
    except InputError:
        return False


def whole_relays(
    manifest: Manifest, records: Sequence[StepRecord], official: Official
) -> tuple[dict[RelayId, list[StepRecord]], list[Problem]]:
    """The relays of official tasks that have every step once, and what is wrong with the rest."""
    found: dict[RelayId, list[StepRecord]] = defaultdict(list)
    for record in records:
        found[record.relay].append(record)
    listed = sorted({entry.id for entry in manifest.tasks} & official.tasks.keys())
    due = list(range(1, manifest.steps_per_relay + 1))
    whole, problems = {}, []
    for relay in (RelayId(task, repeat) for task in listed for repeat in range(manifest.repeats)):
        steps = found.pop(relay, [])
        numbers = [step.number for step in steps]
        if numbers == due:
            whole[relay] = steps
        else:
            problems.append(_broken_relay(relay, numbers, due))
    problems += [Problem("record", _place(relay), "is no relay of this suite") for relay in found]
    return whole, problems


def _broken_relay(relay: RelayId, numbers: list[int], due: list[int]) -> Problem:
    if not numbers:
        return Problem("missing", _place(relay), "the relay is missing")
    if lacking := set(due).difference(numbers):
        message = f"step {min(lacking)} is missing: it has {len(numbers)} steps of {len(due)}"
        return Problem("missing", _place(relay), message)
    stray = next(
        number for index, number in enumerate(numbers) if number != index + 1 or index == len(due)
    )
    return Problem("order", _place(relay), f"step {stray} is out of order")


def _place(relay: RelayId) -> str:
    return f"{relay.task}, repeat {relay.repeat}"
