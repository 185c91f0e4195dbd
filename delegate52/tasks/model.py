"""A task and its edits, as plain data. A task never carries code that runs on the host."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from delegate52.documents.files import Files

EditKind: TypeAlias = Literal["mechanical", "judgment"]


class Edit(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A forward instruction, and the backward instruction that undoes it."""

    name: str
    forward: str
    backward: str
    forward_files: tuple[str, ...] = ()
    """The files that the forward step must end with; `*` and `?` are wildcards."""
    backward_files: tuple[str, ...] = ()
    """Those of the backward step. Either, if empty, stands for the original's names."""
    kind: EditKind = "judgment"
    family: str = "other"
    own: bool = False
    """Peculiar to its domain, not a rewording of what every domain has."""
    transform: str = ""
    """The built-in code that does, undoes and checks it. Without one, odd steps are estimated."""
    options: Mapping[str, Any] = {}
    """For the transform."""
    key: Mapping[str, str] = {}
    """The answer key, from a record's identity to its label. No model sees it."""


class Task(Struct, frozen=True, kw_only=True):
    id: str
    """`<domain>/<name>`."""
    domain: str
    original: Files
    edits: tuple[Edit, ...]
    distractors: Files = {}
    title: str = ""
    tolerances: Mapping[str, float] = {}
    """By `kind.field`: the rounding that the whole relay forgives."""
    tests: Files = {}
    """Run in the sandbox against the files of an even step, as the `behaviour` figure."""
    scored_by: Literal["parser", "behaviour"] = "parser"
    """`behaviour` for imported tasks whose edits do not restore the text."""
    canary: str = ""
    source: str = ""
    """Where it comes from, for credit."""

    def edit(self, name: str) -> Edit:
        return {edit.name: edit for edit in self.edits}[name]

    def expected(self, edit: Edit, *, forward: bool) -> tuple[str, ...]:
        return (edit.forward_files if forward else edit.backward_files) or tuple(self.original)
