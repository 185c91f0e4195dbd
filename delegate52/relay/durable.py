"""Files that outlive `kill -9`, a power cut and a full disk: a lock, a log, a safe replacement."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from delegate52.errors import Delegate52Error, InputError
from delegate52.relay.codec import from_json, is_json, to_json

Entry = TypeVar("Entry")

LOCK = ".lock"
UNFINISHED = ".part"
CAN_SYNC_FILE_SYSTEM = sys.platform == "linux"  # no other system says when it is done
_ANEW = os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0)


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
    """A reader finds the file's old content or its new, never a part."""
    folder, folder_is_new = path.parent, not path.parent.exists()
    _replace(path, content, sync=True)
    _sync_folder(folder)
    if folder_is_new:
        _sync_folder(folder.parent)


def replace_unsynced(path: Path, content: bytes) -> None:
    """It outlives `kill -9`, and a power cut only after `sync_file_system`."""
    _replace(path, content, sync=False)


def sync_file_system(path: Path) -> None:
    """All that was written to the file system of this file."""
    import ctypes

    if CAN_SYNC_FILE_SYSTEM:
        with _storage_errors(path), path.open("rb") as stream:
            if ctypes.CDLL(None, use_errno=True).syncfs(stream.fileno()):
                raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def read_log(path: Path, shape: type[Entry]) -> list[Entry]:
    """The entries of a log, without a torn last one. A log that is not there is empty."""
    lines = enumerate(_whole_entries(path).split(b"\n"), 1)
    return [from_json(line, shape, f"{path}, line {n}") for n, line in lines if line.strip()]


def append_log(path: Path, entries: Iterable[object]) -> None:
    """On the disk when this returns, or else not in the log at all. See `mend_log`."""
    append_bytes(path, as_lines(entries))


def append_bytes(path: Path, content: bytes) -> None:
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


def _replace(path: Path, content: bytes, *, sync: bool) -> None:
    unfinished = path.with_name(path.name + UNFINISHED)
    with _storage_errors(path):
        try:
            descriptor = os.open(unfinished, _ANEW, 0o666)
        except FileNotFoundError:
            path.parent.mkdir(parents=True, exist_ok=True)
            descriptor = os.open(unfinished, _ANEW, 0o666)
        try:
            _write_and_close(descriptor, content, sync=sync)
            unfinished.replace(path)
        except BaseException:
            with suppress(OSError):
                unfinished.unlink()
            raise


def _write_and_close(descriptor: int, content: bytes, *, sync: bool) -> None:
    """Without a file object: each of its further system calls waits for a busy event loop."""
    try:
        while content:
            content = content[os.write(descriptor, content) :]
        if sync:
            os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _sync_folder(folder: Path) -> None:
    if os.name == "posix":
        with _storage_errors(folder):
            _write_and_close(os.open(folder, os.O_RDONLY), b"", sync=True)


@contextmanager
def _storage_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise StorageError(f"{path}: cannot be written: {cause}") from error
