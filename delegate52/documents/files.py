"""A set of named files held in memory, and its way to and from the disk."""

import hashlib
import os
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TypeAlias

from delegate52.errors import InputError, UnreadableError

Files: TypeAlias = Mapping[str, bytes]
"""Relative names, with forward slashes, to contents."""

MAX_FILE_BYTES = 64 * 2**20
MAX_FOLDER_FILES = 2_000
_MAX_NAME_BYTES = 240
_CLUTTER = {"__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini"}


def is_safe_name(name: str) -> bool:
    """Whether a name that someone else chose stays inside the folder it is written to."""
    if not name.isprintable() or "\\" in name or name[1:2] == ":":
        return False
    parts = name.split("/")
    return len(name.encode()) <= _MAX_NAME_BYTES and not {"", ".", ".."}.intersection(parts)


def matches(name: str, pattern: str) -> bool:
    """Whether a name fits an expected name, in which only `*` and `?` are wildcards."""
    if "*" not in pattern and "?" not in pattern:
        return name == pattern
    return fnmatchcase(name, pattern.replace("[", "[[]"))


def missing_files(files: Iterable[str], expected: Iterable[str]) -> list[str]:
    """The expected names or patterns that no file answers."""
    names = list(files)
    return [pattern for pattern in expected if not any(matches(name, pattern) for name in names)]


def digest(files: Files) -> str:
    """One SHA-256 over names and contents, whatever their order."""
    hasher = hashlib.sha256()
    for name in sorted(files):
        hasher.update(name.encode(errors="surrogatepass") + b"\0")
        hasher.update(hashlib.sha256(files[name]).digest())
    return hasher.hexdigest()


def read_files(path: str | os.PathLike[str]) -> dict[str, bytes]:
    """One file under its own name, or all of a folder's but hidden ones and system clutter."""
    path = Path(path)
    try:
        if not path.is_dir():
            return {path.name: _read_file(path)}
        return {found.relative_to(path).as_posix(): _read_file(found) for found in _walk(path)}
    except OSError as error:
        cause = (error.strerror or "cannot be read").lower()
        raise InputError(f"{error.filename or path}: {cause}") from error


def write_files(files: Files, folder: Path) -> None:
    for name, content in files.items():
        if not is_safe_name(name):
            raise InputError(f"{name!r}: not a file name that stays inside {folder}")
        target = folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)


def _read_file(path: Path) -> bytes:
    with path.open("rb") as stream:
        content = stream.read(MAX_FILE_BYTES + 1)
    if len(content) > MAX_FILE_BYTES:
        raise UnreadableError(f"{path}: larger than the limit of {MAX_FILE_BYTES // 2**20} MiB")
    return content


def _walk(folder: Path) -> list[Path]:
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = filter(_is_content, folders)
        paths = (Path(parent, name) for name in filter(_is_content, names))
        found.extend(path for path in paths if path.is_file())
        if len(found) > MAX_FOLDER_FILES:
            raise UnreadableError(f"{folder}: more than the limit of {MAX_FOLDER_FILES:,} files")
    return sorted(found)


def _is_content(name: str) -> bool:
    return not name.startswith((".", "~$")) and name not in _CLUTTER
