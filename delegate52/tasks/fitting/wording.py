"""The sentences of `tasks/fitted.toml`."""

import re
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


class MarkWording(Struct, frozen=True):
    put: str
    take: str


class Wording(Struct, frozen=True, forbid_unknown_fields=True):
    version: Literal[1]
    edits: dict[str, _Instructions]
    positions: dict[str, MarkWording]
    labels: dict[str, MarkWording]
    phrases: dict[str, str]
    records: dict[str, dict[str, str]]
    standard: dict[str, list[str]]


@cache
def wording() -> Wording:
    path = benchmark_folder("tasks") / "fitted.toml"
    return msgspec.convert(read_toml(path.read_bytes(), str(path)), Wording)


def filled(template: str, words: Mapping[str, str]) -> str:
    text = " ".join(template.split())
    for name in (name for name, value in words.items() if not value):
        text = re.sub(rf" \{{{name}\}}(?= |$)", "", text)
    return text.format_map(words)


def worded_edit(
    name: str, transform: str, words: Mapping[str, str], options: Mapping[str, Any]
) -> Edit:
    instructions, caveat = wording().edits[name], words.get("caveat", "")
    return Edit(
        name=name,
        kind="judgment" if name in _JUDGMENTS else "mechanical",
        forward=f"{filled(instructions.forward, words)} {caveat}".strip(),
        backward=f"{filled(instructions.backward, words)} {caveat}".strip(),
        transform=transform,
        options={"file": words["file"], **options},
    )


def quoted(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
