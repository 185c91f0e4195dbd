"""Message catalogues, as the gettext manual's chapter "The Format of PO Files" describes them."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Record
from delegate52.domains.base import TextDomain
from delegate52.domains.translation.reader import read_catalogue
from delegate52.domains.translation.writer import write_catalogue


class Translation(TextDomain):
    name = "translation"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_catalogue(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_catalogue(records)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "strings joined": re.sub(r'(?m)^([m"].*)"\n"', r"\1", text),
            "strings on their own line": re.sub(r'(?m)^(msg\S+) "(?!")', '\\1 ""\n"', text),
            "a reference on each line": re.sub(r"(?m)^(#: \S+) ", "\\1\n#: ", text),
        }


DOMAIN = Translation()
