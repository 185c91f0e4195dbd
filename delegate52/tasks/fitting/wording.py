"""The sentences of `tasks/fitted.toml`."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Struct

from delegate52.resources import benchmark_folder
from delegate52.tasks.model import Edit
from delegate52.tasks.storage import read_toml

_JUDGMENTS = ("annotate", "group")


class _Instructions(Struct, frozen=True):
    forward: str
    backward: str


class _MarkWording(Struct, frozen=True):
    put: str
    take: str


class Wording(Struct, frozen=True, forbid_unknown_fields=True):
    version: Literal[1]
    edits: dict[str, _Instructions]
    positions: dict[str, _MarkWording]
    labels: dict[str, _MarkWording]
    phrases: dict[str, str]
    records: dict[str, dict[str, str]]


@cache
def wording() -> Wording:
    path = benchmark_folder("tasks") / "fitted.toml"
    return msgspec.convert(read_toml(path.read_bytes(), str(path)), Wording)


def filled(template: str, words: Mapping[str, str]) -> str:
    text = " ".join(template.split())
    for name in (name for name, value in words.items() if not value):
        text = text.replace(f" {{{name}}} ", " ")
    return text.format_map(words)


def worded_edit(
    name: str, transform: str, words: Mapping[str, str], options: Mapping[str, Any]
) -> Edit:
    instructions = wording().edits[name]
    return Edit(
        name=name,
        kind="judgment" if name in _JUDGMENTS else "mechanical",
        forward=filled(instructions.forward, words),
        backward=filled(instructions.backward, words),
        transform=transform,
        options={"file": words["file"], **options},
    )


def quoted(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
