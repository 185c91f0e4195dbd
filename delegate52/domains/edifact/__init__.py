"""UN/EDIFACT interchanges, by the syntax rules of ISO 9735."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Record
from delegate52.domains.base import TextDomain
from delegate52.domains.edifact.messages import read_interchange, write_interchange


class Edifact(TextDomain):
    name = "edifact"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_interchange(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_interchange(records)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        one_line = re.sub(r"'\n\s*", "'", text)
        spellings = {
            "all on one line": one_line,
            "wrapped at 80 columns": re.sub(r"(.{80})", "\\1\n", one_line),
        }
        if text.startswith(("UNA:+.? '", "UNB+")) and not re.search(r"[|*]", text):
            body = re.sub(
                r"\?.|\+", lambda m: {"+": "|", "?+": "+"}.get(m[0], m[0]), text[text.find("UNB") :]
            )
            spellings["another element separator"] = "UNA:|.? '\n" + body
        return spellings


DOMAIN = Edifact()
