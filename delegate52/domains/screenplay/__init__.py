"""Scripts: Fountain screenplays, and plays typed as `NAME: speech`."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Record
from delegate52.domains.base import TextDomain
from delegate52.domains.screenplay.reader import read_script
from delegate52.domains.screenplay.writer import write_script
from delegate52.domains.shapes.prose import prose_rewrites

_RUNNING_TEXT = re.compile(r"(?:[A-Z ]+: )?\(?[A-Z]?[a-z' ]{3}(?!\w*:)")


class Screenplay(TextDomain):
    name = "screenplay"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_script(text, _is_fountain(name))

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_script(records, _is_fountain(name))

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return prose_rewrites(text, _RUNNING_TEXT.match) | {
            "forced scene headings": re.sub(r"(?<=\n\n)(?=(?:INT|EXT)\. .*\n\n)", ".", text),
            "indented cues": re.sub(r"(?<=\n\n)(?=[A-Z]+\n\S)", " " * 20, text),
        }


def _is_fountain(name: str) -> bool:
    return name.lower().endswith((".fountain", ".spmd"))


DOMAIN = Screenplay()
