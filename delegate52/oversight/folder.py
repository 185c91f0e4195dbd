"""A study's folder: what it is, its cases, every answer and transcript, and its result."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from delegate52.agents.editor import Usage
from delegate52.errors import InputError
from delegate52.relay.blobs import Address, BlobStore, Parcel
from delegate52.relay.codec import check_format, from_json, to_json
from delegate52.relay.durable import (
    UNFINISHED,
    append_log,
    mend_log,
    read_log,
    replace_file,
    sole_writer,
)
from delegate52.version import __version__

Value = TypeVar("Value")

FORMAT = 1
MANIFEST, ANSWERS, RESULT, PAGE = "study.json", "answers.jsonl", "result.json", "report.html"

_LEFT_BY_A_FALSE_START = {"blobs", MANIFEST + UNFINISHED, "Thumbs.db", "desktop.ini"}


class Manifest(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    version: str
    settings: dict[str, Any]
    """All that could change a figure. Resuming with others is refused."""
    cases: Address


class Entry(Struct, frozen=True, kw_only=True, omit_defaults=True):
    key: str
    answer: Any = None
    outage: str | None = None
    """Why there is no answer. The question stays open, and only its cost is kept."""
    usage: Usage = Usage()
    transcript: Address | None = None


class StudyFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.blobs = BlobStore(path / "blobs")
        mend_log(path / ANSWERS)
        self.entries = read_log(path / ANSWERS, Entry)

    def cases(
        self, settings: Mapping[str, Any], shape: type[Value], build: Callable[[], Value]
    ) -> Value:
        """Built once and stored, so that a resumed study asks about the very same cases."""
        wanted = from_json(to_json(settings), dict[str, Any], "the settings")
        stored = self._manifest()
        if stored and stored.settings == wanted:
            return self.blobs.read_json(stored.cases, shape)
        # Until the first answer nothing is fixed, so a mistyped model does not cost the folder.
        if stored and (self.answered() or stored.settings.get("study") != wanted["study"]):
            old = stored.settings
            name = next(name for name in wanted | old if old.get(name) != wanted.get(name))
            raise InputError(
                f"{self.path} holds another study: {name} is {_shown(old.get(name))} there and "
                f"{_shown(wanted.get(name))} here. Give the same settings, or choose another folder"
            )
        cases, parcel = build(), Parcel()
        manifest = Manifest(version=__version__, settings=wanted, cases=parcel.add_json(cases))
        self.blobs.write(parcel.blobs)
        replace_file(self.path / MANIFEST, to_json(manifest))
        return cases

    def answered(self) -> set[str]:
        return {entry.key for entry in self.entries if entry.outage is None}

    def answers(self, shape: type[Value], prefix: str = "") -> dict[str, Value]:
        return {
            entry.key: from_json(to_json(entry.answer), shape, self.path / ANSWERS)
            for entry in self.entries
            if entry.outage is None and entry.key.startswith(prefix)
        }

    def append(self, batch: Sequence[tuple[Entry, Parcel]]) -> None:
        self.blobs.write({a: blob for _, parcel in batch for a, blob in parcel.blobs.items()})
        append_log(self.path / ANSWERS, (entry for entry, _ in batch))
        self.entries += [entry for entry, _ in batch]

    def _manifest(self) -> Manifest | None:
        path = self.path / MANIFEST
        if not path.exists():
            return None
        content = path.read_bytes()
        check_format(content, FORMAT, path)
        return from_json(content, Manifest, path)


@contextmanager
def study_folder(path: Path) -> Iterator[StudyFolder]:
    """Be the one writer of a study's folder, new or not. A folder in other use is refused."""
    if (path / MANIFEST).exists():
        check_format((path / MANIFEST).read_bytes(), FORMAT, path / MANIFEST)
    elif path.exists():
        names = {found.name for found in path.iterdir() if not found.name.startswith(".")}
        if foreign := sorted(names - _LEFT_BY_A_FALSE_START):
            raise InputError(f"{path}: holds {foreign[0]} and no study; choose another folder")
    with sole_writer(path):
        yield StudyFolder(path)


def _shown(value: object) -> str:
    return "not set" if value is None else to_json(value).decode()
