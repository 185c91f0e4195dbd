"""A bundle is a zip of a run folder and its submission. Whoever made it is not trusted."""

import hashlib
import re
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from datetime import date
from pathlib import Path
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from delegate52.errors import InputError
from delegate52.relay.blobs import Address, BlobStore, address_of
from delegate52.relay.codec import check_format, from_json
from delegate52.relay.durable import UNFINISHED
from delegate52.relay.folder import ABANDONED, BLOBS, MANIFEST, STEPS

FORMAT = 1
SUBMISSION = "submission.json"

MAX_BYTES = 4 * 2**30
"""Of the whole bundle, unpacked."""
MAX_MEMBER_BYTES = 256 * 2**20
MAX_MEMBERS = 500_000
LONGEST_NAME = 120

_RECORDS = (SUBMISSION, MANIFEST, STEPS, ABANDONED)
_BLOB = re.compile(rf"{BLOBS}/([0-9a-f]{{2}})/(\1[0-9a-f]{{62}})")
# Python unpacks the other methods without a bound on memory.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_BROKEN_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeDecodeError)

Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]


class Submission(Struct, frozen=True, kw_only=True):
    """What the submitter says. The settings, digests and image id are in the manifest beside it."""

    format: int = FORMAT
    model: Name
    """As the leaderboard shows it."""
    vendor: Name | None = None
    date: date
    """When the run ended."""


class Unpacked(Struct, frozen=True):
    bundle: Path
    submission: Submission
    changed: list[str]
    """The blobs whose content is not what their name says."""


class BundleBlobs(BlobStore):
    """Those of a bundle that `unpack` has accepted, read where they are.

    Making and removing a file for each would take a good part of a verification's time.
    """

    def __init__(self, bundle: Path) -> None:
        super().__init__(Path(BLOBS))
        self._archive = zipfile.ZipFile(bundle)
        self._added: dict[Address, bytes] = {}

    def close(self) -> None:
        self._archive.close()

    def holds(self, address: Address) -> bool:
        return address in self._added or self._member(address) is not None

    def write(self, blobs: Mapping[Address, bytes]) -> None:
        """They are kept in memory."""
        self._added |= blobs

    def read(self, address: Address) -> bytes:
        if address in self._added:
            return self._added[address]
        if (member := self._member(address)) is None:
            raise InputError(f"{self.path(address)}: missing, though the run names it")
        if address_of(content := _read(self._archive, member)) != address:
            raise InputError(f"{self.path(address)}: changed since it was stored")
        return content

    def _member(self, address: Address) -> zipfile.ZipInfo | None:
        try:
            return self._archive.getinfo(self.path(address).as_posix())
        except KeyError:
            return None


def write_bundle(path: Path, members: Iterable[tuple[str, bytes]]) -> None:
    """The same members give the same bytes, and a failure leaves what was at `path`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(path.name + UNFINISHED)
    try:
        with zipfile.ZipFile(unfinished, "w") as archive:
            for name, content in members:
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
            _check_members(archive.infolist(), path)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def is_bundle(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return SUBMISSION in archive.namelist()
    except (*_BROKEN_ZIP, OSError):
        return False


def bundle_hash(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def unpack(path: Path, folder: Path) -> Unpacked:
    """Check every member, and write the run's records, without its blobs, into `folder`."""
    if path.is_dir():
        raise InputError(f"{path}: is a folder; `delegate52 submit` packs a run into a bundle")
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path}: is larger than {MAX_BYTES // 2**30} GiB")
    try:
        with zipfile.ZipFile(path) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            submission = _read_submission(archive, path)
            _check_members(members, path)
            folder.mkdir(parents=True, exist_ok=True)
            changed = []
            for member in members:
                name, content = member.filename, _read(archive, member)
                if name in _RECORDS:
                    (folder / name).write_bytes(content)
                elif not name.endswith(address_of(content)):
                    changed.append(name)
    except _BROKEN_ZIP as error:
        raise InputError(f"{path}: not a readable zip file: {error}") from error
    return Unpacked(path, submission, changed)


def _read_submission(archive: zipfile.ZipFile, path: Path) -> Submission:
    if SUBMISSION not in archive.namelist():
        raise InputError(f"{path}: not a bundle: it holds no {SUBMISSION}")
    member, where = archive.getinfo(SUBMISSION), f"{path}: {SUBMISSION}"
    _check_size(member, path)
    content = _read(archive, member)
    check_format(content, FORMAT, where)
    return from_json(content, Submission, where)


def _check_members(members: list[zipfile.ZipInfo], path: Path) -> None:
    if len(members) > MAX_MEMBERS:
        raise InputError(f"{path}: holds more than {MAX_MEMBERS:,} files")
    seen = set()
    for member in members:
        name = member.filename
        if name not in _RECORDS and not _BLOB.fullmatch(name):
            raise InputError(f"{path}: holds {name[:200]!r}, which is no part of a bundle")
        if name in seen:
            raise InputError(f"{path}: holds {name} twice")
        seen.add(name)
        _check_size(member, path)
    if sum(member.file_size for member in members) > MAX_BYTES:
        raise InputError(f"{path}: unpacks to more than {MAX_BYTES // 2**30} GiB")
    if MANIFEST not in seen:
        raise InputError(f"{path}: not a bundle: it holds no {MANIFEST}")


def _check_size(member: zipfile.ZipInfo, path: Path) -> None:
    if member.compress_type not in _METHODS:
        raise InputError(f"{path}: {member.filename} is not compressed with deflate")
    if member.file_size > MAX_MEMBER_BYTES:
        limit = f"{MAX_MEMBER_BYTES // 2**20} MiB"
        raise InputError(f"{path}: {member.filename} unpacks to more than {limit}")


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """No more than the size that was checked, whatever the member really holds."""
    try:
        with archive.open(member) as stream:
            return stream.read(member.file_size)
    except (OSError, OverflowError, ValueError) as error:  # a seek to where no file can be
        raise zipfile.BadZipFile(f"{member.filename} cannot be found in it") from error
