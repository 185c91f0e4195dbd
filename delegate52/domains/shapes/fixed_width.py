"""Lines whose fields stand in fixed columns."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from delegate52.documents.model import written

STRAY = "outside the columns"
"""The field for whatever a line has where its layout has no field."""

_COLUMN = re.compile(r"(.+) ([0-9]+)(?:-([0-9]*))?(<?)")
_ENDLESS = 10**9


class Column(NamedTuple):
    start: int
    end: int
    is_left_aligned: bool


class Layout:
    """Made from `name 1-3, flag 5, title 7-40<, rest 41-<`, where `<` aligns to the left."""

    def __init__(self, description: str) -> None:
        self.columns: dict[str, Column] = {}
        for found in map(_COLUMN.fullmatch, re.split(r",\s+", description.strip())):
            if not found:
                raise ValueError(f"not a layout: {description}")
            name, first, last, left = found.groups()
            end = int(first) if last is None else int(last or _ENDLESS)
            self.columns[name] = Column(int(first) - 1, end, bool(left))
        starts, ends, _ = zip(*self.columns.values(), strict=True)
        gaps = zip((0, *ends), (*starts, _ENDLESS), strict=True)
        self._gaps = [slice(start, end) for start, end in gaps if start < end]

    def read(self, line: str) -> dict[str, str]:
        """Blank fields are left out."""
        fields = {
            name: value
            for name, (start, end, _) in self.columns.items()
            if (value := line[start:end].strip())
        }
        if stray := "".join([line[gap] for gap in self._gaps]).strip():
            fields[STRAY] = stray
        return fields

    def write(self, fields: Mapping[str, str]) -> str:
        """A value that is too long for its columns is cut, rather than shift the others."""
        line = ""
        for name, (start, end, is_left_aligned) in self.columns.items():
            value = written(fields.get(name, ""))[: end - start]
            line = line.ljust(start) + (value if is_left_aligned else value.rjust(end - start))
        return line.rstrip()
