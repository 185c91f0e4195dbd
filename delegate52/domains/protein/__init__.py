"""Macromolecular structures in the wwPDB's legacy PDB format, version 3.3."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Record
from delegate52.domains.base import TextDomain
from delegate52.domains.protein.reader import read_entry
from delegate52.domains.protein.writer import write_entry


class Protein(TextDomain):
    name = "protein"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_entry(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_entry(records)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "no padding": re.sub(r"(?m)(?<! ) +$", "", text),
            "padded to 80 columns": "\n".join(line.ljust(80) for line in text.split("\n")),
            "a shorter occupancy": re.sub(r"(?m)^(ATOM  .{48})  1\.00", r"\1   1.0", text),
        }


DOMAIN = Protein()
