"""The workspace's files. No script runs while these functions do, so none can race them.

Links are never followed: through one, a script could aim the worker at the worker's own
streams or memory.
"""

from __future__ import annotations

import errno
import os
import stat
import tempfile
from pathlib import Path
from typing import Iterator

WORKSPACE = Path("/workspace")
_MAX_PATH = 512


def folders(top: Path = WORKSPACE) -> Iterator[Path]:
    _allow(top, stat.S_IRWXU)
    yield top
    for path in sorted(top.iterdir()):
        wanted = path.name != "__pycache__" and len(os.fsencode(path)) < _MAX_PATH
        if wanted and stat.S_ISDIR(path.lstat().st_mode):
            yield from folders(path)


def sizes() -> dict[str, int]:
    found = ((path, path.lstat()) for folder in folders() for path in sorted(folder.iterdir()))
    return {name_of(path): info.st_size for path, info in found if stat.S_ISREG(info.st_mode)}


def name_of(path: Path) -> str:
    return str(path.relative_to(WORKSPACE))


def read(name: str, limit: int) -> bytes:
    path = _locate(name)
    info = path.lstat()
    if not stat.S_ISREG(info.st_mode):
        raise OSError(errno.EINVAL, "Not a regular file")
    if info.st_size > limit:
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
    _allow(path, stat.S_IRUSR)
    return path.read_bytes()


def write(name: str, content: bytes) -> None:
    """A full disk leaves the old content in place."""
    path = _locate(name, create=True)
    mode = path.stat().st_mode if not path.is_symlink() and path.is_file() else 0o644
    descriptor, draft = tempfile.mkstemp(dir=str(path.parent))
    try:
        with os.fdopen(descriptor, "wb") as stream:
            os.fchmod(descriptor, stat.S_IMODE(mode))
            stream.write(content)
        Path(draft).replace(path)
    except OSError:
        Path(draft).unlink()
        raise


def delete(name: str) -> None:
    _locate(name).unlink()


def empty(folder: Path) -> None:
    for path in list(folder.iterdir()):
        if stat.S_ISDIR(path.lstat().st_mode):
            _allow(path, stat.S_IRWXU)
            empty(path)
            path.rmdir()
        else:
            path.unlink()


def _locate(name: str, *, create: bool = False) -> Path:
    *parents, last = name.split("/")
    folder = WORKSPACE
    _allow(folder, stat.S_IRWXU)
    for parent in parents:
        folder /= parent
        if create and not os.path.lexists(folder):
            folder.mkdir()
        if not stat.S_ISDIR(folder.lstat().st_mode):
            raise OSError(errno.ENOTDIR, os.strerror(errno.ENOTDIR))
        _allow(folder, stat.S_IRWXU)
    return folder / last


def _allow(path: Path, permissions: int) -> None:
    """Take back permissions that a script removed."""
    mode = stat.S_IMODE(path.lstat().st_mode)
    if mode & permissions != permissions:
        path.chmod(mode | permissions)
