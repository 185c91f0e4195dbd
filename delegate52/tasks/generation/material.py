"""A domain's folder under `tasks/`: what its generator draws on, and its edits' wording."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from delegate52.errors import InputError
from delegate52.resources import benchmark_folder
from delegate52.tasks.model import Edit
from delegate52.tasks.storage import read_toml

_PLACEHOLDER = re.compile(r"\{\{(\w+)\}\}")


class Material(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    version: Literal[1]
    largest_tokens: int
    overlap: Literal["vocabulary", "passages"]
    """What a fresh task shares with `v1`. One that shares passages is not held out."""
    shared: dict[str, Any] = {}
    subjects: dict[str, dict[str, Any]]
    """By task name. Each has a `title`, and may have `words` for the edits and a `memo`."""


class _Wording(Struct, frozen=True, forbid_unknown_fields=True):
    version: Literal[1]
    edits: list[dict[str, Any]]
    """As in a task, with placeholders; `subjects` limits one to some of the tasks."""
    words: dict[str, Any] = {}


def generated_domains() -> list[str]:
    return sorted(path.parent.name for path in benchmark_folder("tasks").glob("*/material.toml"))


@cache
def load_material(domain: str) -> Material:
    if domain not in generated_domains():
        raise InputError(f"the domain {domain!r} has no generator")
    material: Material = _load(benchmark_folder("tasks") / domain / "material.toml", Material)
    return material


@cache
def common_material() -> dict[str, Any]:
    material: dict[str, Any] = _load(benchmark_folder("tasks") / "common.toml", dict)
    return material


def worded_edits(domain: str, subject: str, words: Mapping[str, Any]) -> list[Edit]:
    entries = _load(_edits_path(domain), _Wording).edits
    own = (entry for entry in entries if subject in entry.get("subjects", [subject]))
    return [_worded(domain, entry, words) for entry in own]


def named_edit(domain: str, name: str, words: Mapping[str, Any]) -> Edit:
    entries = {entry["name"]: entry for entry in _load(_edits_path(domain), _Wording).edits}
    return _worded(domain, entries[name], words)


def _edits_path(domain: str) -> Path:
    return benchmark_folder("tasks") / domain / "edits.toml"


def _worded(domain: str, entry: Mapping[str, Any], words: Mapping[str, Any]) -> Edit:
    path = _edits_path(domain)
    known = _load(path, _Wording).words | dict(words)
    try:
        table = _filled({k: v for k, v in entry.items() if k != "subjects"}, known)
        for direction in ("forward", "backward"):
            table[direction] = _unwrapped(table[direction])
        return msgspec.convert(table, Edit)
    except (KeyError, msgspec.ValidationError) as error:
        raise InputError(f"{path}: edit {entry.get('name')!r}: {error!r}") from error


@cache
def _load(path: Path, shape: type) -> Any:
    try:
        return msgspec.convert(read_toml(path.read_bytes(), str(path)), shape)
    except msgspec.ValidationError as error:
        raise InputError(f"{path}: {error}") from error


def _filled(value: Any, words: Mapping[str, Any]) -> Any:
    """A placeholder that stands alone may be a list or a table. In a sentence, a list is named."""
    if isinstance(value, dict):
        return {_filled(name, words): _filled(inner, words) for name, inner in value.items()}
    if isinstance(value, list):
        return [_filled(inner, words) for inner in value]
    if not isinstance(value, str):
        return value
    if alone := _PLACEHOLDER.fullmatch(value):
        return _filled(words[alone[1]], words)
    return _PLACEHOLDER.sub(lambda found: _in_prose(_filled(words[found[1]], words)), value)


def _in_prose(value: Any) -> str:
    return (
        ", ".join(f"`{name}`" for name in value) if isinstance(value, list | dict) else str(value)
    )


def _unwrapped(text: str) -> str:
    return re.sub(r"(?<!\n)\n(?![\n -])", " ", text.strip())
