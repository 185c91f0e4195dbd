"""Reads JSON Lines as people save them."""

import codecs
from collections.abc import Iterator
from pathlib import Path

from delegate52.documents.text import decode

_HEAD_BYTES = 2**22


def numbered_lines(path: Path) -> Iterator[tuple[str, str]]:
    """Each line that is not blank, after its place for an error."""
    with path.open("rb") as stream:
        wide = stream.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    with path.open(encoding="utf-16" if wide else "utf-8-sig", errors="replace") as lines:
        for number, line in enumerate(lines, 1):
            if line.strip():
                yield f"{path}, line {number}", line


def has_keys(path: Path, *keys: str) -> bool:
    """Whether it is JSON Lines that begins by naming these, be it valid or not."""
    if path.suffix.lower() != ".jsonl" or not path.is_file():
        return False
    with path.open("rb") as stream:
        head = decode(stream.read(_HEAD_BYTES))
    return all(f'"{key}"' in head for key in keys)
