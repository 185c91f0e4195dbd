"""Reads a run folder. It takes no lock, so it also reads a run that is under way."""

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from delegate52.agents.editor import Message
from delegate52.errors import InputError
from delegate52.metrics.result import Damage
from delegate52.relay.blobs import Address, BlobStore
from delegate52.relay.codec import check_format, from_json
from delegate52.relay.durable import read_log
from delegate52.relay.records import (
    FORMAT,
    AbandonedAttempt,
    Manifest,
    RelayId,
    StepRecord,
    TaskEntry,
    UnjudgedRecord,
)
from delegate52.tasks.model import Task
from delegate52.tasks.storage import read_task

MANIFEST = "manifest.json"
STEPS = "steps.jsonl"
UNJUDGED = "unjudged.jsonl"
ABANDONED = "abandoned.jsonl"
BLOBS = "blobs"


class RunFolder:
    """Anything missing, damaged or of a newer format raises InputError, naming the file."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        self.manifest = _read_manifest(self.path)
        self.blobs = BlobStore(self.path / BLOBS)

    def records(self) -> list[StepRecord]:
        """In the order in which they were written. Each call reads the log again."""
        return read_log(self.path / STEPS, StepRecord)

    def relays(self) -> dict[RelayId, list[StepRecord]]:
        """Every relay of the run, begun or not, with its steps in order."""
        relays: dict[RelayId, list[StepRecord]] = {relay: [] for relay in self.manifest.relays()}
        for record in self.records():
            steps = relays.get(record.relay)
            due = steps is not None and record.number == len(steps) + 1
            if steps is None or not due or record.number > self.manifest.steps_per_relay:
                step = f"step {record.number} of {record.task}, repeat {record.repeat}"
                raise InputError(f"{self.path / STEPS}: damaged: {step} is out of place")
            steps.append(record)
        return relays

    def unjudged(self, relays: Mapping[RelayId, Sequence[StepRecord]]) -> list[UnjudgedRecord]:
        """The steps that follow those of `relays`: done and paid for, and still to be judged."""
        logged = read_log(self.path / UNJUDGED, UnjudgedRecord)
        return [r for r in logged if r.relay in relays and r.number > len(relays[r.relay])]

    def abandoned(self) -> list[AbandonedAttempt]:
        return read_log(self.path / ABANDONED, AbandonedAttempt)

    def task(self, task_id: str) -> Task:
        """The task as it was run, from the run's own copy."""
        return read_task(self.files(self.entry(task_id).files), f"{self.path}: task {task_id}")

    def entry(self, task_id: str) -> TaskEntry:
        if task_id not in self._tasks:
            raise InputError(f"{self.path / MANIFEST}: lists no task {task_id}")
        return self._tasks[task_id]

    def tasks(self) -> list[Task]:
        return [self.task(entry.id) for entry in self.manifest.tasks]

    def files(self, address: Address) -> dict[str, bytes]:
        """The files behind a record's `input` or `output`."""
        return self.blobs.read_files(address)

    def transcript(self, record: StepRecord) -> tuple[Message, ...]:
        return self.blobs.read_transcript(record.transcript) if record.transcript else ()

    def damage(self, record: StepRecord) -> tuple[Damage, ...]:
        """All that is damaged after this step, new or not."""
        if record.verdict.damage is None:
            return record.verdict.worst
        return self.blobs.read_json(record.verdict.damage, tuple[Damage, ...])

    def addresses(self, records: Iterable[StepRecord]) -> set[Address]:
        """Every blob that the tasks and these records need: what a copy of the run must hold."""
        file_sets = {task.files for task in self.manifest.tasks}
        needed = set()
        for record in records:
            file_sets |= {record.input, record.output}
            if record.transcript:
                needed |= {record.transcript, *self.blobs.quotes(record.transcript)}
            if record.verdict.damage:
                needed.add(record.verdict.damage)
        return needed.union(file_sets, *(self.blobs.listing(found).values() for found in file_sets))

    @cached_property
    def _tasks(self) -> dict[str, TaskEntry]:
        return {entry.id: entry for entry in self.manifest.tasks}


def _read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if not folder.exists():
        raise InputError(f"{folder}: no such run folder")
    if not path.is_file():
        inner = sorted(str(found.parent) for found in folder.glob(f"*/{MANIFEST}"))
        hint = f"; runs inside it: {', '.join(inner[:5])}" if inner else ""
        raise InputError(f"{folder}: not a run folder: it has no {MANIFEST}{hint}")
    content = path.read_bytes()
    check_format(content, FORMAT, path)
    return from_json(content, Manifest, path)
