"""PDB's record types: their columns, and the kinds of record that they become."""

import tomllib
from collections.abc import Mapping
from importlib.resources import files

from delegate52.domains.shapes.fixed_width import Layout

_TYPES = tomllib.loads(files(__package__).joinpath("layouts.toml").read_text("utf-8"))["types"]
LAYOUTS = {name: Layout(columns) for names, columns in _TYPES.items() for name in names.split()}

NAME_WIDTH = 6
ATOM_NAMES = ("name", "other name")
HETERO = "hetero"
"""An atom's field that says it is a HETATM, so that one turned into an ATOM is still found."""
UNENDED = "end"
"""A model's field that says it lacks its ENDMDL."""


def aligned(name: str, fields: Mapping[str, str]) -> str:
    """A one-letter element stands in the second column: ` CA` is a carbon, `CA` is calcium."""
    return str(name) if len(name) > 3 or len(fields.get("element", "")) > 1 else f" {name}"
