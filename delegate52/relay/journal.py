"""Makes many blobs durable with one sync, where a sync for each would be most of a step's cost.

They are appended to one journal, and their own files are left to the system's cache. Until
those are known to be on the disk, the journal can make them again.
"""

import struct
from collections.abc import Iterator, Mapping

from delegate52.relay.blobs import Address, BlobStore, address_of
from delegate52.relay.durable import (
    CAN_SYNC_FILE_SYSTEM,
    append_bytes,
    replace_unsynced,
    sync_file_system,
)

JOURNAL = "blobs.journal"
_LENGTH = struct.Struct("!Q")
_MOST_BYTES = 32 * 2**20


class Journal:
    """For the one writer of a store. Call `recover` before all else, and `settle` at the end."""

    def __init__(self, store: BlobStore) -> None:
        self._store = store
        self._path = store.folder.with_name(JOURNAL)

    def write(self, blobs: Mapping[Address, bytes]) -> None:
        if not CAN_SYNC_FILE_SYSTEM:
            self._store.write(blobs)
            return
        new = self._store.missing(blobs)
        append_bytes(self._path, b"".join(_LENGTH.pack(len(blob)) + blob for blob in new.values()))
        for path, blob in new.items():
            replace_unsynced(path, blob)
        if new and self._path.stat().st_size > _MOST_BYTES:
            self.settle()

    def recover(self) -> None:
        """Write again each file that a power cut lost or left empty."""
        for blob in self._entries():
            path = self._store.path(address_of(blob))
            if not path.exists() or path.read_bytes() != blob:
                replace_unsynced(path, blob)
        self.settle()

    def settle(self) -> None:
        if self._path.exists():
            sync_file_system(self._path)
            self._path.unlink()

    def _entries(self) -> Iterator[bytes]:
        """Without a torn last one."""
        content, start = self._path.read_bytes() if self._path.exists() else b"", _LENGTH.size
        while start <= len(content):
            end = start + _LENGTH.unpack_from(content, start - _LENGTH.size)[0]
            if end <= len(content):
                yield content[start:end]
            start = end + _LENGTH.size
