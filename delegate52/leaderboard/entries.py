"""A verified run, as git holds it. A released field keeps its meaning; a new one has a default."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from delegate52.analysis.summary import Point, Summary
from delegate52.analysis.wording import counted
from delegate52.errors import InputError
from delegate52.leaderboard.bundle import Submission
from delegate52.leaderboard.problems import Problem
from delegate52.leaderboard.retracing import agree
from delegate52.leaderboard.standing import reasons_apart
from delegate52.relay.blobs import Address
from delegate52.relay.codec import check_format, from_json
from delegate52.relay.durable import replace_file
from delegate52.relay.records import Manifest
from delegate52.resources import benchmark_folder

FORMAT = 1
BOARD_NAME = r"\A[a-z0-9][a-z0-9._-]{0,39}\Z"
PUBLIC_URL = r"\Ahttps://[^\s@/]+/\S*\Z"

Standing: TypeAlias = Literal["ranked", "apart", "baseline"]


class Entry(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    model: str
    vendor: str | None = None
    date: date
    bundle: Address
    """The bundle's SHA-256."""
    url: Annotated[str, Meta(pattern=PUBLIC_URL)] | None = None
    """Where anyone can download the bundle."""
    board: Annotated[str, Meta(pattern=BOARD_NAME)]
    tasks_digest: Address
    scorer_digest: Address
    apart: tuple[str, ...] = ()
    """Why it is not ranked."""
    unverified: tuple[str, ...] = ()
    """The tasks whose tests were not run again, so that their scores are the submitter's word."""
    repeats: int
    settings: Mapping[str, Any] = {}
    sandbox_image: str | None = None
    summary: Summary
    """Of each domain's curve, it keeps the last point."""

    @property
    def id(self) -> str:
        """Fit for a file name and a URL."""
        name = self.model if self.summary.simulated else f"{self.model} {self.summary.editor}"
        words = "-".join(re.findall("[a-z0-9]+", name.lower()))
        return f"{words[:60]}-{self.bundle[:12]}".lstrip("-")

    @property
    def label(self) -> str:
        return f"{self.model} ({'simulated' if self.summary.simulated else self.summary.editor})"

    @property
    def standing(self) -> Standing:
        return "baseline" if self.summary.simulated else "apart" if self.apart else "ranked"

    @property
    def last(self) -> Point:
        return self.summary.curve[-1]


def make_entry(
    submission: Submission,
    manifest: Manifest,
    summary: Summary,
    *,
    board: str,
    sha256: str,
    unverified: Sequence[str] = (),
) -> Entry:
    editor, apart = manifest.editor, reasons_apart(manifest)
    if unverified:
        apart.append(f"unverified: the tests of {counted(len(unverified), 'task')} were not run")
    domains = tuple(replace(domain, curve=domain.curve[-1:]) for domain in summary.domains)
    return Entry(
        # Whatever its submitter calls it, a simulated editor never stands under a model's name.
        model=editor.name if editor.simulated else submission.model,
        vendor=None if editor.simulated else submission.vendor,
        date=submission.date,
        bundle=sha256,
        board=board,
        tasks_digest=manifest.tasks_digest,
        scorer_digest=manifest.scorer_digest,
        apart=tuple(apart),
        unverified=tuple(unverified),
        repeats=manifest.repeats,
        settings=editor.settings,
        sandbox_image=editor.sandbox_image,
        summary=replace(summary, domains=domains),
    )


def save_entry(entry: Entry, folder: Path) -> Path:
    """One line a field, so that a pull request shows who claims what."""
    fields = msgspec.to_builtins(entry).items()
    lines = (f' "{name}": {json.dumps(value, separators=(",", ":"))}' for name, value in fields)
    path = folder / f"{entry.id}.json"
    replace_file(path, ("{\n" + ",\n".join(lines) + "\n}\n").encode())
    return path


def read_entry(path: Path) -> Entry:
    content = path.read_bytes()
    check_format(content, FORMAT, path)
    entry = from_json(content, Entry, path)
    summary = entry.summary
    if not (summary.complete and summary.curve and all(part.curve for part in summary.domains)):
        raise InputError(f"{path}: damaged: it is not the summary of a complete run")
    return entry


def read_entries(folder: Path | None = None) -> list[Entry]:
    """By default, the accepted ones. Hidden files are none: the workflow does not verify them."""
    if folder and not folder.is_dir():
        raise InputError(f"{folder}: no such folder of entries")
    folder = folder or benchmark_folder("leaderboard") / "entries"
    return [read_entry(path) for path in sorted(folder.glob("[!.]*.json"))]


def entry_problems(path: Path, derived: Entry) -> Iterator[Problem]:
    """Where the entry at `path` says anything but what its bundle gave."""
    stored = read_entry(path)
    claimed, due = (msgspec.to_builtins(replace(entry, url=None)) for entry in (stored, derived))
    for fields in (claimed, due):
        fields |= {f"summary.{name}": value for name, value in fields.pop("summary").items()}
    for name in due:
        if not agree(claimed[name], due[name]):
            yield Problem("entry", str(path), f"`{name}` is not what the bundle gives")
