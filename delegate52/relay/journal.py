"""Makes many blobs durable with one sync, where a sync for each would be most of a step's cost.

They are appended to one journal, and their own files are left to the system's cache. Until
those are known to be on the disk, the journal can make them again.
"""

import struct
import sys
from collections.abc import Iterator, Mapping

from delegate52.relay.blobs import Address, BlobStore, address_of
from delegate52.relay.durable import append_bytes, replace_unsynced, sync_file_system

JOURNAL = "blobs.journal"
_LENGTH = struct.Struct("!Q")
_MOST_BYTES = 32 * 2**20


class Journal:
    """For the one writer of a store. Call `recover` before all else, and `settle` at the end."""

    def __init__(self, store: BlobStore) -> None:
        self._store = store
        self._path = store.folder.with_name(JOURNAL)
        self._size = 0

    def write(self, blobs: Mapping[Address, bytes]) -> None:
        if sys.platform != "linux":  # no other system can sync a file system and say when it has
            self._store.write(blobs)
            return
        new = self._store.missing(blobs)
        entries = b"".join(_LENGTH.pack(len(blob)) + blob for blob in new.values())
        append_bytes(self._path, entries)
        self._size += len(entries)
        for path, blob in new.items():
            replace_unsynced(path, blob)
        if self._size > _MOST_BYTES:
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
        self._size = 0

    def _entries(self) -> Iterator[bytes]:
        """Without a torn last one."""
        content, start = self._path.read_bytes() if self._path.exists() else b"", _LENGTH.size
        while start <= len(content):
            end = start + _LENGTH.unpack_from(content, start - _LENGTH.size)[0]
            if end <= len(content):
                yield content[start:end]
            start = end + _LENGTH.size
