"""Files that outlive `kill -9`, a power cut and a full disk: a lock, a log, a safe replacement."""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from delegate52.errors import Delegate52Error, InputError
from delegate52.relay.codec import from_json, is_json, to_json

Entry = TypeVar("Entry")

LOCK = ".lock"
UNFINISHED = ".part"


class StorageError(Delegate52Error):
    """Nothing more can be written. What was written before is whole."""


@contextmanager
def sole_writer(folder: Path) -> Iterator[None]:
    """Create the folder and lock it. The system lifts the lock when its process ends."""
    from filelock import FileLock, Timeout

    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / LOCK, timeout=0, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise InputError(f"{folder}: another process is writing to it") from None
    try:
        yield
    finally:
        lock.release()


def replace_file(path: Path, content: bytes) -> None:
    """A reader finds the old content or the new, never a part."""
    unfinished = path.with_name(path.name + UNFINISHED)
    with _storage_errors(path):
        if not path.parent.is_dir():
            path.parent.mkdir(parents=True, exist_ok=True)
            _sync_folder(path.parent.parent)
        try:
            with unfinished.open("wb") as stream:
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
            unfinished.replace(path)
        except BaseException:
            unfinished.unlink(missing_ok=True)
            raise
        _sync_folder(path.parent)


def read_log(path: Path, shape: type[Entry]) -> list[Entry]:
    """The entries of a log, without a torn last one. A log that is not there is empty."""
    lines = enumerate(_whole_entries(path).split(b"\n"), 1)
    return [from_json(line, shape, f"{path}, line {n}") for n, line in lines if line.strip()]


def append_log(path: Path, entries: Iterable[object]) -> None:
    """On the disk when this returns, or else not in the log at all. See `mend_log`."""
    content = as_lines(entries)
    if not content:
        return
    with _storage_errors(path), closing(path.open("ab", buffering=0)) as stream:
        size = stream.tell()
        try:
            while content:
                content = content[stream.write(content) :]
            os.fsync(stream.fileno())
        except OSError:
            stream.truncate(size)
            raise
        if not size:
            _sync_folder(path.parent)


def mend_log(path: Path) -> None:
    """Drop a torn last entry. A new writer does this before it appends."""
    if not path.exists():
        return
    whole = _whole_entries(path)
    with _storage_errors(path), path.open("ab") as stream:
        stream.truncate(len(whole))
        if whole and not whole.endswith(b"\n"):
            stream.write(b"\n")


def as_lines(entries: Iterable[object]) -> bytes:
    return b"".join(to_json(entry) + b"\n" for entry in entries)


def _whole_entries(path: Path) -> bytes:
    try:
        content = path.read_bytes()
    except FileNotFoundError:
        return b""
    start = content.rfind(b"\n", 0, -1) + 1
    return content if is_json(content[start:]) else content[:start]


def _sync_folder(folder: Path) -> None:
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def _storage_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise StorageError(f"{path}: cannot be written: {cause}") from error
