"""Crystallographic Information Files, in the IUCr's CIF 1.1 syntax, which mmCIF shares."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Record
from delegate52.domains.base import TextDomain
from delegate52.domains.crystal.reader import read_blocks
from delegate52.domains.crystal.writer import write_blocks


class Crystal(TextDomain):
    name = "crystal"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_blocks(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_blocks(records)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "values on their own lines": re.sub(r"(?m)^(_\S+) +(?=[^\s;])", "\\1\n  ", text),
            "double quotes": re.sub(r"""(?m)^(_\S+ +)'([^'"\n]*)'$""", r'\1"\2"', text),
            "text fields for quotes": re.sub(
                r"(?m)^(_\S+) +'([^'\n]* [^'\n]*)'$", "\\1\n;\\2\n;", text
            ),
            "tags in capitals": re.sub(r"(?m)^(?:_cell|loop_)", lambda tag: tag[0].upper(), text),
        }


DOMAIN = Crystal()
