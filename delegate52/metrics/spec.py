"""A domain's spec: what counts, how it is compared and weighed, and what is presentation."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from delegate52.documents.files import digest
from delegate52.documents.model import COMMENT, FILE, OPAQUE
from delegate52.domains.registry import built_in_specs
from delegate52.errors import InputError

SCORER_VERSION = 1
"""Raised whenever a change to the engine or to a parser changes a score."""

Weight: TypeAlias = Annotated[float, Meta(gt=0)]
FieldType: TypeAlias = Literal["exact", "name", "number", "value", "text", "prose", "code"]
Order: TypeAlias = Literal["all", "kind", "key", "none"]
Change: TypeAlias = Literal["digit", "sign", "word", "drop line", "repeat line", "swap"]


class _Table(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class FieldSpec(_Table, frozen=True, kw_only=True):
    type: FieldType = "exact"
    """See `values.py`."""
    weight: Weight = 1.0
    """Against the other fields of its record."""
    soft: bool = False
    """A wrong value costs only its weight, not half the record: a colour, a display format."""
    tolerance: float = 0.0
    """Numbers this close are equal. Only tasks that round set it."""


class KindSpec(_Table, frozen=True, kw_only=True):
    role: Literal["record", "group", "note"] = "record"
    """A record is worth its weight, and its children are parts of it. A group is worth its
    weight plus its children. A note is a record that never costs its parent half."""
    weight: Weight = 1.0
    words: int = 0
    """If set, the weight is for each this many words, so a long passage is worth more."""
    key: tuple[str, ...] = ()
    """Fields that identify it among its siblings."""
    label: str = ""
    """Its name in a report: a template over its fields, `{kind}` and `{n}`, its position."""
    order: Order = "all"
    """Whose order counts: all its children's, or only among those of one kind or one key."""
    floating: bool = False
    """Its own position among its siblings means nothing."""
    annotates: bool = False
    """It speaks of the record below it. Where records may change places, it must keep either
    that record or its turn among those of its kind."""
    fields: Mapping[str, FieldType | FieldSpec] = {}
    """By name; `prefix*` and `*` stand for the others. A field not listed is exact."""

    def field(self, name: str) -> FieldSpec:
        rule = self.fields.get(name)
        if rule is None:
            fitting = [p for p in self.fields if p.endswith("*") and name.startswith(p[:-1])]
            rule = self.fields[max(fitting, key=len)] if fitting else "exact"
        return FieldSpec(type=rule) if isinstance(rule, str) else rule


class Presentation(_Table, frozen=True, kw_only=True):
    what: str
    pattern: str = ""
    """Where it stands in the source (group 1, if there is one), so `audit` can list it apart."""
    changes: tuple[Change, ...] = ()
    """The only changes that are harmless there; all, if empty."""


class Detection(_Table, frozen=True, kw_only=True):
    names: tuple[str, ...] = ()
    """Lower-case patterns of file names that suffice."""
    shared_names: tuple[str, ...] = ()
    """Names that other formats use too, and that count only with `content`."""
    content: tuple[str, ...] = ()
    """Regular expressions, any of which marks the format in the start of a file."""
    priority: int = 0
    """Settles a tie: a special format stands above the general one that carries it."""


_COMMON_KINDS = {
    COMMENT: KindSpec(role="note", weight=0.1, fields={"text": "prose"}),
    OPAQUE: KindSpec(label="unparsed text", fields={"text": "text"}),
}


class Spec(_Table, frozen=True, kw_only=True):
    version: Literal[1]
    field: Literal["code", "science", "creative", "records", "everyday", "office"]
    format: str
    counts: str
    """What is compared, in a sentence for the reference page."""
    order: Order = "all"
    """Of a file's top-level records."""
    move_cost: Annotated[float, Meta(gt=0, le=1)] = 0.25
    """The share of its worth that a record out of order loses."""
    detect: Detection = Detection()
    kinds: Mapping[str, KindSpec] = {}
    """By kind; `*` stands for the others."""
    presentation: tuple[Presentation, ...] = ()

    def kind(self, name: str) -> KindSpec:
        if name == FILE:
            return KindSpec(role="group", weight=0, key=("name",), label="{name}", order=self.order)
        rule = self.kinds.get(name) or _COMMON_KINDS.get(name) or self.kinds.get("*")
        return rule or KindSpec()

    def with_tolerances(self, tolerances: Mapping[str, float]) -> "Spec":
        """A copy in which each `kind.field` forgives a difference up to the amount given."""
        kinds = dict(self.kinds)
        for path, tolerance in tolerances.items():
            kind, _, name = path.partition(".")
            rule = kinds.get(kind) or self.kind(kind)
            tolerant = replace(rule.field(name), tolerance=tolerance)
            kinds[kind] = replace(rule, fields={**rule.fields, name: tolerant})
        return replace(self, kinds=kinds)


@cache
def load_spec(path: Path) -> Spec:
    try:
        return msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8-sig")), Spec)
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise InputError(f"{path}: {error}") from error


@cache
def scorer_digest() -> str:
    """Of the built-in specs and the scorer's version. Scores compare only under one digest."""
    specs = {name: path.read_bytes() for name, path in built_in_specs().items()}
    return digest({**specs, "version": str(SCORER_VERSION).encode()})
