"""iCalendar, as RFC 5545 describes it."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Document, Record
from delegate52.domains.base import TextDomain
from delegate52.domains.calendar.components import read_components, write_components
from delegate52.domains.calendar.ends import with_original_ends

_FOLD_INSIDE_CHARACTER = re.compile(rb"\r?\n[ \t](?=[\x80-\xbf])")


class Calendar(TextDomain):
    name = "calendar"

    def load(self, content: bytes, name: str) -> Sequence[Record]:
        # Lines are folded by bytes, and some programs cut a character in two.
        return super().load(_FOLD_INSIDE_CHARACTER.sub(b"", content), name)

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_components(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_components(records)

    def aligned(self, original: Document, candidate: Document) -> Document:
        return with_original_ends(original, candidate)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        unfolded = re.sub(r"\n[ \t]", "", text)
        return {
            "lines unfolded": unfolded,
            "lines folded at 30": re.sub(r"(.{30})(?=.)", "\\1\n ", unfolded),
            "names in lower case": re.sub(r"(?m)^[A-Z-]+(?=[;:])", lambda m: m[0].lower(), text),
            "zones in quotes": re.sub(r";TZID=([\w/]+):", r';TZID="\1":', unfolded),
            "recurrence parts in another order": re.sub(
                r"(?m)^RRULE:([^;\n]+);(.+)$", r"RRULE:\2;\1", unfolded
            ),
        }


DOMAIN = Calendar()
