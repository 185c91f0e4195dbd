"""SD files and molfiles, V2000 and V3000, as BIOVIA's "CTfile Formats" describes them."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Record
from delegate52.domains.base import TextDomain
from delegate52.domains.molecule.reader import read_molecules
from delegate52.domains.molecule.writer import write_molecules


class Molecule(TextDomain):
    name = "molecule"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_molecules(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        is_molfile = name.lower().endswith(".mol") and len(records) == 1
        text = write_molecules(records)
        return text.removesuffix("$$$$\n") if is_molfile else text

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "short atom lines": re.sub(r"(?m)^(.{30} [A-Z]..)(?: 0)(?:  0)+$", r"\1 0  0", text),
            "wider data headers": re.sub(r"(?m)^> <", ">  <", text),
            "bonds from their other end": re.sub(
                r"(?m)^([ \d]{2}\d)([ \d]{2}\d)(  [123](?:  0){1,4})$", r"\2\1\3", text
            ),
        }


DOMAIN = Molecule()
