"""Contents stored once, under their SHA-256: files, sets of files and transcripts."""

import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Literal, TypeAlias, TypeVar

from msgspec import Meta, Struct

from delegate52.agents.editor import Message, ToolCall
from delegate52.documents.files import Files
from delegate52.errors import InputError
from delegate52.relay.codec import from_json, to_json
from delegate52.relay.durable import replace_file

_ADDRESS = r"\A[0-9a-f]{64}\Z"
Address: TypeAlias = Annotated[str, Meta(pattern=_ADDRESS)]
Value = TypeVar("Value")

_SHORTEST_QUOTE = 500
_OPENING = 80
# One small blob can name a large one any number of times.
_MAX_UNPACKED_BYTES = 512 * 2**20


class _Quote(Struct, frozen=True):
    """Stands for the text of a stored file. Prompts are mostly that, step after step."""

    file: Address


class _StoredMessage(Struct, frozen=True, omit_defaults=True):
    role: Literal["system", "user", "assistant", "tool"]
    text: tuple[str | _Quote, ...] = ()
    tool_calls: tuple[ToolCall, ...] = ()
    reasoning: str = ""


def address_of(content: bytes) -> Address:
    return hashlib.sha256(content).hexdigest()


def files_address(files: Files) -> Address:
    """What a record's `input` or `output` is for these files."""
    return Parcel().add_files(files)


class Parcel:
    """Blobs on their way to a store, gathered where there may be no disk to write to."""

    def __init__(self) -> None:
        self.blobs: dict[Address, bytes] = {}

    def add(self, content: bytes) -> Address:
        address = address_of(content)
        self.blobs[address] = content
        return address

    def add_json(self, value: object) -> Address:
        return self.add(to_json(value))

    def add_files(self, files: Files) -> Address:
        return self.add_json({name: self.add(files[name]) for name in sorted(files)})

    def add_transcript(self, messages: Sequence[Message], quoted: Iterable[bytes] = ()) -> Address:
        """`quoted` are the contents of files that may stand in it word for word."""
        texts = _quotable(quoted)
        stored = to_json(
            [
                _StoredMessage(m.role, self._cut(m.text, texts), m.tool_calls, m.reasoning)
                for m in messages
            ]
        )
        from_json(stored, list[_StoredMessage], "the transcript")  # store only what reads back
        return self.add(stored)

    def _cut(self, text: str, quotable: Mapping[str, bytes]) -> tuple[str | _Quote, ...]:
        parts: list[str | _Quote] = [text]
        for passage, content in quotable.items():
            for index, part in enumerate(parts):
                if isinstance(part, str) and (start := _find(passage, part)) >= 0:
                    quote = _Quote(self.add(content))
                    parts[index : index + 1] = part[:start], quote, part[start + len(passage) :]
                    break
        return tuple(filter(None, parts))


class BlobStore:
    """A folder of blobs. Whatever is read is checked against its address."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, address: Address) -> Path:
        if not re.match(_ADDRESS, address):
            raise InputError(f"{self.folder}: {address!r} is not the address of a blob")
        return self.folder.joinpath(address[:2], address)

    def write(self, blobs: Mapping[Address, bytes]) -> None:
        """With a sync for each. `Journal` is for many."""
        for path, blob in self.missing(blobs).items():
            replace_file(path, blob)

    def missing(self, blobs: Mapping[Address, bytes]) -> dict[Path, bytes]:
        placed = ((self.path(address), blob) for address, blob in blobs.items())
        return {path: blob for path, blob in placed if not path.exists()}

    def read(self, address: Address) -> bytes:
        path = self.path(address)
        try:
            content = path.read_bytes()
        except FileNotFoundError:
            raise InputError(f"{path}: missing, though the run names it") from None
        if address_of(content) != address:
            raise InputError(f"{path}: changed since it was stored")
        return content

    def read_json(self, address: Address, shape: type[Value]) -> Value:
        return from_json(self.read(address), shape, self.path(address))

    def listing(self, address: Address) -> dict[str, Address]:
        """The names in a set of files, and the address of each."""
        return self.read_json(address, dict[str, Address])

    def read_files(self, address: Address) -> dict[str, bytes]:
        listing = self.listing(address)
        return dict(zip(listing, self._read_all(listing.values(), address), strict=True))

    def quotes(self, address: Address) -> list[Address]:
        """The other blobs that a transcript needs."""
        return _quotes(self.read_json(address, list[_StoredMessage]))

    def read_transcript(self, address: Address) -> tuple[Message, ...]:
        stored = self.read_json(address, list[_StoredMessage])
        passages = iter(self._read_all(_quotes(stored), address))

        def spelled(part: str | _Quote) -> str:
            return part if isinstance(part, str) else next(passages).decode(errors="replace")

        return tuple(
            Message(turn.role, "".join(map(spelled, turn.text)), turn.tool_calls, turn.reasoning)
            for turn in stored
        )

    def _read_all(self, addresses: Iterable[Address], named_by: Address) -> list[bytes]:
        contents, size = [], 0
        for address in addresses:
            contents.append(self.read(address))
            size += len(contents[-1])
            if size > _MAX_UNPACKED_BYTES:
                limit = f"{_MAX_UNPACKED_BYTES // 2**20} MiB"
                raise InputError(f"{self.path(named_by)}: stands for more than {limit}")
        return contents


def _quotes(messages: Iterable[_StoredMessage]) -> list[Address]:
    return [part.file for turn in messages for part in turn.text if isinstance(part, _Quote)]


def _find(passage: str, text: str) -> int:
    """By its opening first: a search for a long passage takes long to set up."""
    start = text.find(passage[:_OPENING]) if len(passage) <= len(text) else -1
    return start if start < 0 or text.startswith(passage, start) else text.find(passage, start)


def _quotable(contents: Iterable[bytes]) -> dict[str, bytes]:
    texts = {}
    for content in sorted(set(contents), key=lambda content: (-len(content), content)):
        if len(content) >= _SHORTEST_QUOTE:
            try:
                texts[content.decode()] = content
            except UnicodeDecodeError:
                continue
    return texts
