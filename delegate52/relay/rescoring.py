"""Judges a stored run again from its files, on every core, without a model."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from delegate52.documents.files import Files
from delegate52.errors import Delegate52Error, InputError
from delegate52.metrics.spec import scorer_digest
from delegate52.relay.behaviour import decided_by_behaviour
from delegate52.relay.blobs import Address
from delegate52.relay.folder import STEPS, RunFolder
from delegate52.relay.judging import Judged, judge
from delegate52.relay.records import StepRecord, TaskEntry
from delegate52.relay.steps import Assignment, without_distractors
from delegate52.relay.workers import Workers, cores
from delegate52.relay.writer import writing
from delegate52.tasks.model import Task
from delegate52.version import __version__

if TYPE_CHECKING:
    from delegate52.relay.cluster_worker import Service


class StoredRelay(Struct, frozen=True):
    """All that it takes to judge a relay again, as plain data."""

    task: Task
    task_digest: str
    records: Sequence[StepRecord]
    files: Mapping[Address, Files]


JudgeRelay: TypeAlias = Callable[[StoredRelay], Awaitable[list[Judged]]]
"""Calls `judge_relay`, here or elsewhere."""


class Rescored(Struct, frozen=True, kw_only=True):
    path: str
    steps: int
    changed: int
    """Steps whose score, `intact` or flag is not what it was."""
    largest_change: float
    scorer_digest: str


async def rescore(
    path: Path, watch: Callable[[int, int], None], scheduler: str | None = None
) -> Rescored:
    """`watch` is told how many steps are judged, and of how many."""
    if scheduler:
        from delegate52.relay.cluster import Cluster

        RunFolder(path)
        async with Cluster(scheduler, _serve_judging) as cluster:
            return await rescore_with(path, cluster.call, 2 * cluster.threads, watch)
    async with Workers(cores()) as workers:
        return await rescore_with(
            path, lambda relay: workers.call(judge_relay, relay), 2 * cores(), watch
        )


@asynccontextmanager
async def _serve_judging() -> AsyncIterator["Service"]:
    from delegate52.relay.cluster_worker import Service

    async with Workers(cores()) as workers:
        yield Service(lambda relay: workers.call(judge_relay, relay))


async def rescore_with(
    path: Path, judge_one: JudgeRelay, concurrency: int, watch: Callable[[int, int], None]
) -> Rescored:
    """The records are replaced all at once or not at all. Results of tests are kept."""
    RunFolder(path)  # refuses what is not a run, before a lock is left in it
    with writing(path) as writer:
        folder = RunFolder(path)
        before, renewed = folder.records(), {}

        def keep(relay: StoredRelay, rulings: list[Judged]) -> None:
            for record, judged in zip(relay.records, rulings, strict=True):
                writer.journal.write(judged.blobs)
                renewed[record.relay, record.number] = judged.verdict
            watch(len(renewed), len(before))

        await judge_run(folder, judge_one, concurrency, keep)
        after = [replace(old, verdict=renewed[old.relay, old.number]) for old in before]
        # The records first: until the manifest follows, the run counts as not rescored.
        if after != before:
            writer.replace_records(after)
        if after != before or folder.manifest.scorer_digest != scorer_digest():
            stamp = {"version": __version__, "updated": datetime.now(UTC)}
            writer.save_manifest(replace(folder.manifest, scorer_digest=scorer_digest(), **stamp))
    pairs = [(old.verdict, new.verdict) for old, new in zip(before, after, strict=True)]
    return Rescored(
        path=str(path),
        steps=len(pairs),
        changed=sum((a.score, a.intact, a.flag) != (b.score, b.intact, b.flag) for a, b in pairs),
        largest_change=max((abs(a.score - b.score) for a, b in pairs), default=0.0),
        scorer_digest=scorer_digest(),
    )


async def judge_run(
    folder: RunFolder,
    judge_one: JudgeRelay,
    concurrency: int,
    take: Callable[[StoredRelay, list[Judged]], None],
) -> None:
    """Hand each relay to `take` with its fresh verdicts. Nothing is written."""
    waiting = _stored_relays(folder)

    async def lane() -> None:
        for relay in waiting:
            take(relay, await judge_one(relay))

    try:
        async with asyncio.TaskGroup() as lanes:
            for _ in range(concurrency):
                lanes.create_task(lane())
    except* Delegate52Error as failures:
        raise failures.exceptions[0] from None


def judge_relay(relay: StoredRelay) -> list[Judged]:
    rulings, held = [], 0.0
    for record in relay.records:
        assignment = Assignment(
            task=relay.task,
            task_digest=relay.task_digest,
            edit=relay.task.edit(record.edit),
            repeat=record.repeat,
            number=record.number,
            files=relay.files[record.input],
            held=held,
        )
        judged = judge(assignment, relay.files[record.output])
        verdict = decided_by_behaviour(relay.task, judged.verdict, record.behaviour)
        rulings.append(Judged(verdict, judged.blobs))
        held = verdict.held
    return rulings


def _stored_relays(folder: RunFolder) -> Iterator[StoredRelay]:
    """Task by task, so that each original is parsed once."""
    by_task: dict[str, list[list[StepRecord]]] = {}
    for relay, records in folder.relays().items():
        if records:
            by_task.setdefault(relay.task, []).append(records)
    for task_id, relays in by_task.items():
        task = without_distractors(folder.task(task_id))
        for records in relays:
            yield _stored_relay(folder, folder.entry(task_id), task, records)


def _stored_relay(
    folder: RunFolder, entry: TaskEntry, task: Task, records: list[StepRecord]
) -> StoredRelay:
    edits = {edit.name for edit in task.edits}
    if unknown := sorted({record.edit for record in records} - edits):
        raise InputError(f"{folder.path / STEPS}: damaged: {task.id} has no edit {unknown[0]!r}")
    addresses = {address for record in records for address in (record.input, record.output)}
    files = {address: folder.files(address) for address in addresses}
    # The address, unlike the digest beside it, was checked against the task's content.
    return StoredRelay(task, entry.files, records, files)
