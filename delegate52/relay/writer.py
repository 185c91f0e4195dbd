"""Writes a run folder. Blobs reach the disk before the record or manifest that names them."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeAlias

import msgspec
from msgspec import Struct

from delegate52.errors import InputError
from delegate52.relay.blobs import Address, BlobStore
from delegate52.relay.codec import from_json
from delegate52.relay.durable import (
    UNFINISHED,
    StorageError,
    append_log,
    as_lines,
    mend_log,
    replace_file,
    sole_writer,
)
from delegate52.relay.folder import ABANDONED, BLOBS, MANIFEST, STEPS, UNJUDGED, RunFolder
from delegate52.relay.journal import JOURNAL, Journal
from delegate52.relay.records import AbandonedAttempt, Manifest, StepRecord, UnjudgedRecord

_LEFT_BY_A_FALSE_START = {BLOBS, JOURNAL, MANIFEST + UNFINISHED, "Thumbs.db", "desktop.ini"}


class EditedStep(Struct, frozen=True):
    """A step as plain data, ready to be stored by another process or machine."""

    record: UnjudgedRecord
    blobs: Mapping[Address, bytes]
    """All that the record names."""

    def files(self) -> dict[str, bytes]:
        """What the step left."""
        listing = from_json(self.blobs[self.record.output], dict[str, Address], "a step's files")
        return {name: self.blobs[address] for name, address in listing.items()}


class FinishedStep(Struct, frozen=True):
    record: StepRecord
    blobs: Mapping[Address, bytes]
    """All that its verdict names."""


Entry: TypeAlias = EditedStep | FinishedStep | AbandonedAttempt


class RunWriter:
    """Made by `writing`. Its methods block, and raise StorageError when the disk refuses."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.blobs = BlobStore(path / BLOBS)
        self.journal = Journal(self.blobs)

    def save_manifest(self, manifest: Manifest) -> None:
        text = json.dumps(msgspec.to_builtins(manifest), indent=2)
        replace_file(self.path / MANIFEST, f"{text}\n".encode())

    def append(self, entries: Sequence[Entry]) -> None:
        steps = [entry for entry in entries if not isinstance(entry, AbandonedAttempt)]
        self.journal.write(
            {address: blob for step in steps for address, blob in step.blobs.items()}
        )
        append_log(self.path / UNJUDGED, [s.record for s in steps if isinstance(s, EditedStep)])
        append_log(self.path / STEPS, [s.record for s in steps if isinstance(s, FinishedStep)])
        append_log(self.path / ABANDONED, [e for e in entries if isinstance(e, AbandonedAttempt)])

    def forget_judged(self) -> None:
        """Leave in the log of unjudged steps only those that still are."""
        folder = RunFolder(self.path)
        if waiting := folder.unjudged(folder.relays()):
            replace_file(self.path / UNJUDGED, as_lines(waiting))
        else:
            (self.path / UNJUDGED).unlink(missing_ok=True)

    def replace_records(self, records: Sequence[StepRecord]) -> None:
        replace_file(self.path / STEPS, as_lines(records))


@contextmanager
def writing(path: Path) -> Iterator[RunWriter]:
    """Be the one writer of a run folder, new or not."""
    stored_run(path)
    with sole_writer(path):
        if (path / MANIFEST).exists():
            for log in (STEPS, UNJUDGED, ABANDONED):
                mend_log(path / log)
        writer = RunWriter(path)
        writer.journal.recover()
        try:
            yield writer
        finally:
            with suppress(StorageError):  # the journal then stays, for the next writer
                writer.journal.settle()


def stored_run(path: Path) -> RunFolder | None:
    """The run at `path`, or None where one can be begun. A folder in other use is refused."""
    if (path / MANIFEST).exists():
        return RunFolder(path)
    if path.exists() and not path.is_dir():
        raise InputError(f"{path}: is a file, and a run needs a folder")
    names = {found.name for found in path.glob("[!.]*")} - _LEFT_BY_A_FALSE_START
    if names:
        raise InputError(f"{path}: holds {min(names)} and no run; choose a new or empty folder")
    return None
