"""What a domain is: a codec between files and records. It holds no scoring arithmetic."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Protocol, runtime_checkable

from delegate52.documents.files import Files
from delegate52.documents.model import Document, Record
from delegate52.documents.text import decode, encode, is_binary
from delegate52.errors import UnreadableError
from delegate52.resources import benchmark_folder


@runtime_checkable
class Domain(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def spec(self) -> Path:
        """The TOML file that says what counts, and how much."""
        ...

    def parse(self, files: Files) -> Document:
        """Recover record by record; raise UnreadableError only when a whole file is beyond it."""
        ...

    def render(self, document: Document) -> Files: ...


class FileDomain:
    """Base of the built-in domains, all of which read one file at a time."""

    name: str

    @property
    def spec(self) -> Path:
        return benchmark_folder("metrics") / f"{self.name}.toml"

    def load(self, content: bytes, name: str) -> Sequence[Record]:
        raise NotImplementedError

    def dump(self, records: Sequence[Record], name: str) -> bytes:
        raise NotImplementedError

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        """Other spellings of a source that keep its meaning, by what they change.

        `audit` requires each to score 1. They work on the text, without the parser's help.
        """
        return {}

    def parse(self, files: Files) -> Document:
        return Document({name: self._load_named(files[name], name) for name in sorted(files)})

    def render(self, document: Document) -> Files:
        return {name: self.dump(records, name) for name, records in document.files.items()}

    def _load_named(self, content: bytes, name: str) -> Sequence[Record]:
        try:
            return self.load(content, name)
        except UnreadableError as error:
            raise UnreadableError(f"{name}: {error}") from error
        except RecursionError as error:
            raise UnreadableError(f"{name}: nested too deeply") from error


class TextDomain(FileDomain):
    """A text format. `read` never sees an encoding, a byte-order mark or a carriage return."""

    def read(self, text: str, name: str) -> Sequence[Record]:
        raise NotImplementedError

    def write(self, records: Sequence[Record], name: str) -> str:
        raise NotImplementedError

    def load(self, content: bytes, name: str) -> Sequence[Record]:
        if is_binary(content):
            raise UnreadableError(f"binary data, where the {self.name} domain reads text")
        return self.read(decode(content), name)

    def dump(self, records: Sequence[Record], name: str) -> bytes:
        return encode(self.write(records, name))


def file_by_file(
    align: Callable[[Sequence[Record], Sequence[Record]], Sequence[Record]],
    original: Document,
    candidate: Document,
) -> Document:
    """For a domain's `aligned`: each file of the candidate, aligned with its original."""
    files = candidate.files.items()
    return Document({name: align(original.files.get(name, ()), records) for name, records in files})
