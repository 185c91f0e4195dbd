"""What some files hold, measured without a parser: their text, words and compressed size."""

import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from delegate52.documents.files import Files
from delegate52.documents.text import decode, encode
from delegate52.metrics.sources import source_text

WORD = re.compile(r"[^\W_]+")
_PASSAGE_WORDS = 8
# A long run of base64, base85 or hex, which real words and numbers never make.
_LONG_RUN = re.compile(r"(?<!\S)\S{56,}")
_DENSE = re.compile(r"[A-Za-z0-9+/]{40}|(?:[!#-&*?@^`|~][A-Za-z0-9]{1,9}){4}")
# The parts of a workbook or Word file that its text view shows, or that hold only looks.
_KNOWN_PART = re.compile(
    r"\.rels$|^\[Content_Types\]|/(?:media|theme|drawings|charts|printerSettings)/|thumbnail"
    r"|/(?:sheet|comment|table|workbook|shared|calc|styles|document|footnotes|endnotes"
    r"|numbering|settings|webSettings|fontTable|header|footer|app\.)[^/]*$"
)
_TAG = re.compile(r"<[^<>]{1,2000}>")
_ZIP = b"PK\x03\x04"
_MAX_PART_BYTES = 4 * 2**20
_BROKEN_ARCHIVE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


def texts(files: Files) -> list[str]:
    return [_text(name, content) for name, content in files.items()]


def words(files: Files) -> Counter[str]:
    return Counter(WORD.findall("\n".join(texts(files))))


def passages(files: Files, word: re.Pattern[str] = WORD) -> set[tuple[str, ...]]:
    """Every few words that follow each other."""
    found = word.findall("\n".join(texts(files)))
    return set(zip(*(found[start:] for start in range(_PASSAGE_WORDS)), strict=False))


def size(files: Files) -> int:
    """In characters, without white space."""
    return sum(map(_size, texts(files)))


def encoded_size(files: Files) -> int:
    runs = (run for text in texts(files) for run in _LONG_RUN.findall(text))
    return sum(len(run) for run in runs if _DENSE.search(run))


def information(files: Files) -> int:
    """The compressed size, names included."""
    return _information(tuple(sorted(files.items())))


def new_parts(files: Files, known: Iterable[bytes]) -> dict[str, bytes]:
    """As a file for each archive, the text of those of its parts that no view shows.

    Macros, embedded objects and the like that came with the `known` files are left out.
    """
    old = {tuple(part.split()) for content in known for part in _unshown_parts(content)}
    found = {}
    for name, content in files.items():
        if new := [part for part in _unshown_parts(content) if tuple(part.split()) not in old]:
            found[f"a part of {name}"] = encode("\n".join(new))
    return found


_text = lru_cache(maxsize=32)(source_text)


@lru_cache(maxsize=32)
def _size(text: str) -> int:
    return len("".join(text.split()))


@lru_cache(maxsize=16)
def _information(files: tuple[tuple[str, bytes], ...]) -> int:
    parts = (
        encode(name) + (encode(_text(name, content)) if content.startswith(_ZIP) else content)
        for name, content in files
    )
    return len(zlib.compress(b"".join(parts)))


def _unshown_parts(content: bytes) -> list[str]:
    if not content.startswith(_ZIP):
        return []
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            names = [name for name in archive.namelist() if not _KNOWN_PART.search(name)]
            room = _MAX_PART_BYTES // max(1, len(names))
            return [_TAG.sub(" ", decode(archive.open(name).read(room))) for name in names]
    except _BROKEN_ARCHIVE:
        return []
