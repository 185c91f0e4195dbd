"""Packs a run for strangers to read: without keys, private URLs or local paths."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from delegate52.agents.models.secrets import Secrets
from delegate52.agents.models.settings import KEY_VARIABLES
from delegate52.errors import Delegate52Error, InputError
from delegate52.leaderboard.bundle import (
    LONGEST_NAME,
    SUBMISSION,
    Submission,
    is_bundle,
    write_bundle,
)
from delegate52.relay.durable import as_lines
from delegate52.relay.folder import ABANDONED, MANIFEST, STEPS, RunFolder
from delegate52.relay.records import Manifest, StepRecord

WITHHELD = "[withheld]"

_URL = re.compile(r"\b[a-zA-Z][\w+.-]*://[^\s\"']+")
_PATH = re.compile(r"(?<![^\s\"'=:,])(?:~|\.\.?|[A-Za-z]:)?[/\\](?:[^\s\"'/\\]+[/\\])*")
_WHOLE_PATH = re.compile(r"(?:~|\.\.?|[A-Za-z]:)?[/\\]")
_PRICES = ("input_price", "cached_price", "output_price")


def pack(run: Path, out: Path, *, model: str | None = None, vendor: str | None = None) -> Manifest:
    """Returns the manifest as the bundle holds it."""
    folder = RunFolder(run)
    _check_destination(out)
    records = _complete_records(folder)
    manifest = _public_manifest(folder.manifest)
    if manifest.editor.simulated and (model or vendor):
        raise InputError(f"{run}: its editor is simulated, and takes no model's name or vendor")
    submission = Submission(
        model=_checked_name(model or manifest.editor.model or manifest.editor.name, "--model"),
        vendor=_checked_name(vendor, "--vendor") if vendor else None,
        date=manifest.updated.date(),
    )
    members = _members(folder, submission, manifest, records)
    write_bundle(out, _without_keys(members, folder))
    return manifest


def _check_destination(out: Path) -> None:
    if out.is_dir():
        raise InputError(f"{out}: is a folder; name a file, such as {out / 'bundle.zip'}")
    if out.exists() and out.stat().st_size and not is_bundle(out):
        raise InputError(f"{out}: exists and is not a bundle; choose another name")


def _complete_records(folder: RunFolder) -> list[StepRecord]:
    if folder.manifest.imported_from:
        raise InputError(f"{folder.path}: was imported from logs, whose steps cannot be verified")
    relays = folder.relays()
    records = [record for relay in sorted(relays) for record in relays[relay]]
    planned = len(relays) * folder.manifest.steps_per_relay
    if len(records) < planned:
        raise Delegate52Error(
            f"{folder.path}: is incomplete, with {len(records):,} of {planned:,} steps; "
            "the same `run` command resumes it"
        )
    return records


def _checked_name(name: str, flag: str) -> str:
    name = " ".join(name.split())
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
        raise InputError(f"{flag} needs a name of 1 to {LONGEST_NAME} printable characters")
    return name


def _members(
    folder: RunFolder, submission: Submission, manifest: Manifest, records: list[StepRecord]
) -> Iterator[tuple[str, bytes]]:
    for name, value in ((SUBMISSION, submission), (MANIFEST, manifest)):
        yield name, json.dumps(msgspec.to_builtins(value), indent=2).encode() + b"\n"
    # Error messages name hosts and sockets.
    yield STEPS, as_lines(replace(r, behaviour_note=r.behaviour_note and WITHHELD) for r in records)
    yield ABANDONED, as_lines(replace(attempt, cause=WITHHELD) for attempt in folder.abandoned())
    for address in sorted(folder.addresses(records)):
        name = folder.blobs.path(address).relative_to(folder.path).as_posix()
        yield name, folder.blobs.read(address)


def _public_manifest(manifest: Manifest) -> Manifest:
    editor = manifest.editor
    model = editor.model and _public_model(editor.model)
    settings = _public({**editor.settings, **({"model": model} if model else {})})
    if image := settings.get("image"):
        settings["image"] = str(image).rpartition("/")[2]  # without the registry's host
    return replace(
        manifest,
        editor=replace(editor, model=model, settings=settings),
        model_settings={k: v for k, v in manifest.model_settings.items() if k in _PRICES},
    )


def _public_model(name: str) -> str:
    """Local servers name a model by the path of its weights."""
    is_place = _WHOLE_PATH.match(name) or _URL.match(name)
    return re.split(r"[/\\]", name.rstrip("/\\"))[-1] if is_place else name


def _public(value: Any) -> Any:
    """A JSON value with its URLs withheld, and its paths cut down to their last part."""
    if isinstance(value, Mapping):
        return {name: _public(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_public, value))
    return _PATH.sub("", _URL.sub(WITHHELD, value)) if isinstance(value, str) else value


def _without_keys(
    members: Iterator[tuple[str, bytes]], folder: RunFolder
) -> Iterator[tuple[str, bytes]]:
    """The built-in editors store no key; one of the user's may. A blob cannot be mended."""
    keys = [key.encode() for key in Secrets(os.environ.get(n, "") for n in KEY_VARIABLES).values]
    for name, content in members:
        for key in [key for key in keys if key in content]:
            if not _is_in_a_task(key, folder):
                raise InputError(f"{folder.path / name}: holds your API key, so it is not packed")
            keys.remove(key)
        yield name, content


def _is_in_a_task(key: bytes, folder: RunFolder) -> bool:
    """A local server's dummy key can be an ordinary word."""
    tasks = (folder.files(entry.files) for entry in folder.manifest.tasks)
    return any(key in content for files in tasks for content in files.values())
