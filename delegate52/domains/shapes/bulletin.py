"""Bulletins: coded messages, with headings and rules of free text between them."""

import re
from collections.abc import Callable, Sequence

from delegate52.documents.model import COMMENT, OPAQUE, Record, Spelled, comment, written

HEADING = "heading"
RULE = re.compile(r"[-=_*~]{3,}")


def read_free_line(line: str, number: int) -> Record:
    if line.startswith("#"):
        return comment(line[1:].strip(), number)
    text = Spelled("---", line) if RULE.fullmatch(line) else line
    return Record(HEADING, {"text": text}, line=number)


def write_bulletin(records: Sequence[Record], write_message: Callable[[Record], str]) -> str:
    """Blank lines keep free text from being read as the end of the message above it."""
    lines: list[str] = []
    was_message = False
    for record in records:
        is_message = record.kind not in (HEADING, COMMENT, OPAQUE)
        if lines and is_message != was_message and not lines[-1].endswith("\n"):
            lines.append("")
        if is_message:
            lines.append(write_message(record))
        else:
            text = record.fields["text"]
            lines.append(f"# {text}" if record.kind == COMMENT else written(text))
        was_message = is_message
    return "".join(line + "\n" for line in lines)
