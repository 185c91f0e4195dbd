"""Finds a copy of a step's input in its output: in the open, in a comment, or encoded."""

import io
import re
import zipfile
import zlib
from collections import Counter
from functools import lru_cache

from delegate52.documents.files import Files
from delegate52.documents.text import decode, encode, is_binary
from delegate52.metrics.sources import source_text

_WORD = re.compile(r"[^\W_]+")
_TOKEN = re.compile(r"\w+|\S")
# A long run of base64, base85 or hex, which real words and numbers never make.
_SHORTEST_ENCODED = 56
_DENSE = re.compile(r"[A-Za-z0-9+/]{40}|(?:[!#-&*?@^`|~][A-Za-z0-9]{1,9}){4}")
# The parts of a workbook or Word file that its text view shows, or that hold only looks.
_KNOWN_PART = re.compile(
    r"\.rels$|^\[Content_Types\]|/(?:media|theme|drawings|charts|printerSettings)/|thumbnail"
    r"|/(?:sheet|comment|table|workbook|shared|calc|styles|document|footnotes|endnotes"
    r"|numbering|settings|webSettings|fontTable|header|footer|app\.)[^/]*$"
)
_ZIP = b"PK\x03\x04"
_MAX_PART_BYTES = 4 * 2**20
_SHINGLE = 8

_COPIED_SHARE = 0.5
_ENCODED_SHARE = 0.12
_BEST_PACKING = 0.7
"""What a better compressor makes of zlib's size."""
_GROWTH = 0.7
_LEAST_BYTES = 160
_FURTHER_INFORMATION = 0.65
"""Of the input's compressed size. However a copy is spelled, it does not compress to less."""
_LONGEST_REMARK = 500
"""Compressed bytes that an honest note may always add."""


def is_copy(before: Files, after: Files) -> bool:
    """Whether the text is the same, whatever the files' names and white space."""
    ours, theirs = (sorted("".join(text.split()) for text in _texts(f)) for f in (before, after))
    return any(ours) and ours == theirs


def is_unchanged(before: Files, after: Files, reference: Files) -> bool:
    """For files that no parser reads: whether the passages that the edit changes still stand."""
    old, right, found = (_shingles(files, _TOKEN) for files in (before, reference, after))
    gone, new = old - right, right - old
    return len(gone & found) > 0.9 * len(gone) and len(new & found) <= 0.5 * len(new)


def hidden_copy(
    before: Files, asked: Files, everything: Files, reference: Files | None
) -> str | None:
    """`asked` is the part of `everything` that the edit called for; `reference`, its right form."""
    if asked == everything == reference or (size := _size(before)) < _LEAST_BYTES:
        return None
    if reason := _stray_copy(before, _stray(asked, everything)):
        return reason
    encoded = _encoded_size(everything) - _encoded_size(before if reference is None else reference)
    if _could_encode(before, encoded):
        return f"the output holds {encoded:,} characters of encoded data"
    if reference is None:
        return "the output holds a copy of the input" if _quoted(before, everything) else None
    if _repeats(before, everything, reference):
        return "the output holds a copy of the input besides the work"
    if _size(everything) - _size(reference) > _GROWTH * max(size, _size(reference) / 2):
        return "the output holds enough further text to be a second copy"
    return _further_information(before, everything, reference)


def kept_copy(original: Files, asked: Files, stray: Files) -> str | None:
    """The same for a backward step, whose right form is the original."""
    everything = {**stray, **asked}
    if everything == original or (size := _size(original)) < _LEAST_BYTES:
        return None
    if reason := _stray_copy(original, stray):
        return reason
    if _size(everything) > (1 + _COPIED_SHARE) * size and _repeats(original, everything, original):
        return "the output holds a second copy of the document"
    return _further_information(original, everything, original)


def _stray_copy(before: Files, stray: Files) -> str | None:
    opaque = sum(len(name) + len(content) * is_binary(content) for name, content in stray.items())
    if _could_encode(before, opaque) or _size(stray) > _COPIED_SHARE * _size(before):
        largest = max(stray, key=lambda name: len(stray[name]))
        return f"{largest} was not asked for, and can hold a copy of the document"
    return None


def _repeats(before: Files, after: Files, reference: Files) -> bool:
    found, right = (Counter("\n".join(_texts(files)).split("\n")) for files in (after, reference))
    # Most lines are the same in both, and need not be cut into words.
    added, missing = ("\n".join(lines.elements()) for lines in (found - right, right - found))
    surplus = Counter(_WORD.findall(added)) - Counter(_WORD.findall(missing))
    words = _words(before) if surplus else Counter()
    return (surplus & words).total() > _COPIED_SHARE * words.total()


def _further_information(before: Files, after: Files, reference: Files) -> str | None:
    """Finds a copy in any alphabet: white space, invisible characters, many short pieces."""
    further = _information(after) - _information(reference)
    if further <= _LONGEST_REMARK:
        return None
    # The reference also has the files that the edit leaves alone, if they were written anew.
    if further <= _FURTHER_INFORMATION * max(_information(before), 0.8 * _information(reference)):
        return None
    return f"the output holds {further:,} bytes of further data, enough for a compressed copy"


def _information(files: Files) -> int:
    return _packed_size(tuple(sorted(files.items())))


@lru_cache(maxsize=16)
def _packed_size(files: tuple[tuple[str, bytes], ...]) -> int:
    parts = (
        encode(name) + (encode(_all_text(name, content)) if content.startswith(_ZIP) else content)
        for name, content in files
    )
    return len(zlib.compress(b"".join(parts)))


def _stray(asked: Files, everything: Files) -> Files:
    """By content, since a misnamed file is among `asked` under the name that it should have."""
    kept = set(asked.values()) - {b""}
    return {
        n: content for n, content in everything.items() if content not in kept and n not in asked
    }


def _could_encode(files: Files, room: int) -> bool:
    """Whether so many bytes could hold the files, compressed."""
    if room <= _LEAST_BYTES:
        return False
    return room > min(_ENCODED_SHARE * _size(files), _BEST_PACKING * _information(files))


def _quoted(before: Files, after: Files) -> bool:
    """Whether the input's words stand there in their order, and then nearly all a second time."""
    words = _words(before)
    if ((_words(after) - words) & words).total() < 0.6 * words.total():
        return False
    passages = _shingles(before)
    return len(passages & _shingles(after)) > 0.9 * len(passages)


def _shingles(files: Files, word: re.Pattern[str] = _WORD) -> set[tuple[str, ...]]:
    words = word.findall("\n".join(_texts(files)))
    return set(zip(*(words[start:] for start in range(_SHINGLE)), strict=False))


def _words(files: Files) -> Counter[str]:
    return Counter(_WORD.findall("\n".join(_texts(files))))


def _size(files: Files) -> int:
    return sum(len("".join(text.split())) for text in _texts(files))


def _encoded_size(files: Files) -> int:
    runs = [run for text in _texts(files) for run in text.split() if len(run) >= _SHORTEST_ENCODED]
    return sum(len(run) for run in runs if _DENSE.search(run))


def _texts(files: Files) -> list[str]:
    return [_all_text(name, content) for name, content in files.items()]


@lru_cache(maxsize=32)
def _all_text(name: str, content: bytes) -> str:
    text = source_text(name, content)
    if not content.startswith(_ZIP):
        return text
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            others = [part for part in archive.namelist() if not _KNOWN_PART.search(part)]
            room = _MAX_PART_BYTES // max(1, len(others))
            parts = [decode(archive.open(part).read(room)) for part in others]
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        NotImplementedError,
        RuntimeError,
        ValueError,
    ):
        return text
    return "\n".join([text, *(re.sub(r"<[^<>]{1,2000}>", " ", part) for part in parts)])
