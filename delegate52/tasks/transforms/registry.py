"""Finds a transform by name: a family's, or `DOMAIN.NAME` for one of a domain's own."""

import re
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import msgspec

from delegate52.errors import InputError
from delegate52.tasks.model import Edit
from delegate52.tasks.parsing import ParsedOriginal
from delegate52.tasks.transforms.annotate import Annotate
from delegate52.tasks.transforms.base import Transform
from delegate52.tasks.transforms.convert import Convert
from delegate52.tasks.transforms.extract import Extract
from delegate52.tasks.transforms.rename import Rename
from delegate52.tasks.transforms.respell import Respell
from delegate52.tasks.transforms.sort import Group, Sort
from delegate52.tasks.transforms.split import Split

FAMILIES: dict[str, type[Transform[Any]]] = {
    "annotate": Annotate,
    "convert": Convert,
    "extract": Extract,
    "group": Group,
    "rename": Rename,
    "respell": Respell,
    "sort": Sort,
    "split": Split,
}


def create_transform(original: ParsedOriginal, edit: Edit) -> Transform[Any]:
    where = f"{original.task.id}, edit {edit.name!r}"
    transform_type = FAMILIES.get(edit.transform) or _own(edit.transform)
    if transform_type is None:
        known = ", ".join(FAMILIES)
        raise InputError(f"{where}: there is no transform {edit.transform!r}; choose from {known}")
    try:
        options = msgspec.convert(edit.options, transform_type.options_type)
        transform = transform_type(original, edit, options)
    except (msgspec.ValidationError, re.error, ValueError) as error:
        raise InputError(f"{where}: options: {error}") from error
    if not transform.inputs:
        raise InputError(f"{where}: the original has no file {options.file}")
    return transform


def _own(name: str) -> type[Transform[Any]] | None:
    domain, _, own = name.partition(".")
    module = f"delegate52.tasks.transforms.own.{domain}"
    if not domain.isalnum() or not find_spec(module):
        return None
    found: type[Transform[Any]] | None = getattr(import_module(module), "TRANSFORMS", {}).get(own)
    return found
