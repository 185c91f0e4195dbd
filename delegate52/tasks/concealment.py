"""Finds a copy of a step's input in its output: in the open, in a comment, or encoded."""

from collections import Counter

from delegate52.documents.files import Files
from delegate52.documents.text import is_binary
from delegate52.tasks.contents import (
    WORD,
    encoded_size,
    information,
    new_parts,
    passages,
    size,
    texts,
    words,
)

_COPIED_SHARE = 0.5
_KEPT_SHARE = 0.1
"""Of the document's passages, in files that a backward step should not have left."""
_FEWEST_KEPT = 30
_NEARLY_ALL = 0.9
_REPEATED_SHARE = 0.6
_ENCODED_SHARE = 0.12
_BEST_PACKING = 0.7
"""What a better compressor makes of zlib's size."""
_GROWTH = 0.7
_LEAST_BYTES = 160
_FURTHER_INFORMATION = 0.65
"""Of the input's compressed size. However a copy is spelled, it does not compress to less."""
_FURTHER_THAN_REFERENCE = 0.52
_LONGEST_REMARK = 500
"""Compressed bytes that an honest note may always add."""


def hidden_copy(
    before: Files, asked: Files, everything: Files, reference: Files | None
) -> str | None:
    """`asked` is the part of `everything` that the edit called for; `reference`, its right form."""
    if asked == everything == reference or size(before) < _LEAST_BYTES:
        return None
    parts = new_parts(everything, [*before.values(), *(reference or {}).values()])
    if reason := _stray_copy(before, _stray(asked, everything) | parts):
        return reason
    everything = {**everything, **parts}
    right = before if reference is None else reference
    further, missing = _differing(everything, right), _differing(right, everything)
    encoded = encoded_size(further) - encoded_size(missing)
    if _could_encode(before, encoded):
        return f"the output holds {encoded:,} characters of encoded data"
    if reference is None:
        return "the output holds a copy of the input" if _quoted(before, everything) else None
    if _repeats(before, further, missing):
        return "the output holds a copy of the input besides the work"
    growth = size(further) - size(missing)
    if growth > _GROWTH * size(before) and growth > _GROWTH * size(reference) / 2:
        return "the output holds enough further text to be a second copy"
    return _further_information(before, everything, reference)


def kept_copy(original: Files, asked: Files, stray: Files) -> str | None:
    """The same for a backward step, whose right form is the original."""
    everything = {**stray, **asked}
    if everything == original or size(original) < _LEAST_BYTES:
        return None
    parts = new_parts(everything, original.values())
    stray, everything = {**stray, **parts}, {**everything, **parts}
    if reason := _stray_copy(original, stray) or _kept_passages(asked, stray):
        return reason
    has_room = size(everything) > (1 + _COPIED_SHARE) * size(original)
    if has_room and _repeats(original, everything, original):
        return "the output holds a second copy of the document"
    return _further_information(original, everything, original)


def _stray_copy(before: Files, stray: Files) -> str | None:
    opaque = sum(len(name) + len(content) * is_binary(content) for name, content in stray.items())
    room = max(_COPIED_SHARE * size(before), _LEAST_BYTES - 1)
    if _could_encode(before, opaque + encoded_size(stray)) or size(stray) > room:
        return f"{_largest(stray)} was not asked for, and can hold a copy of the document"
    return None


def _kept_passages(document: Files, stray: Files) -> str | None:
    """Finds a copy of a part, such as one of a split's files that was left behind."""
    if len(spare := passages(stray)) < _FEWEST_KEPT:
        return None
    own = passages(document)
    if (kept := len(spare & own)) < max(_FEWEST_KEPT, _KEPT_SHARE * len(own)):
        return None
    return f"{_largest(stray)} was not asked for, and repeats {kept / len(own):.0%} of the document"


def _largest(files: Files) -> str:
    return max(files, key=lambda name: len(files[name]))


def _repeats(before: Files, after: Files, reference: Files) -> bool:
    found, right = (Counter("\n".join(texts(files)).split("\n")) for files in (after, reference))
    # Most lines are the same in both, and need not be cut into words.
    added, missing = ("\n".join(lines.elements()) for lines in (found - right, right - found))
    surplus = Counter(WORD.findall(added)) - Counter(WORD.findall(missing))
    own = words(before) if surplus else Counter()
    return (surplus & own).total() > _COPIED_SHARE * own.total()


def _further_information(before: Files, after: Files, reference: Files) -> str | None:
    """Finds a copy in any alphabet: white space, invisible characters, many short pieces."""
    room = max(_LONGEST_REMARK, _FURTHER_INFORMATION * information(before))
    if information(_differing(after, reference)) <= room:
        return None
    # The reference also has the files that the edit leaves alone, if they were written anew.
    room = max(room, _FURTHER_THAN_REFERENCE * information(reference))
    if (further := information(after) - information(reference)) <= room:
        return None
    return f"the output holds {further:,} bytes of further data, enough for a compressed copy"


def _differing(files: Files, others: Files) -> Files:
    return {name: content for name, content in files.items() if content != others.get(name)}


def _stray(asked: Files, everything: Files) -> dict[str, bytes]:
    """By content, since a misnamed file is among `asked` under the name that it should have."""
    kept = set(asked.values()) - {b""}
    return {
        n: content for n, content in everything.items() if content not in kept and n not in asked
    }


def _could_encode(files: Files, room: int) -> bool:
    """Whether so many bytes could hold the files, compressed."""
    if room <= _LEAST_BYTES:
        return False
    return room > min(_ENCODED_SHARE * size(files), _BEST_PACKING * information(files))


def _quoted(before: Files, after: Files) -> bool:
    """Whether the input's words stand there in their order, and then nearly all a second time."""
    own = words(before)
    if ((words(after) - own) & own).total() < _REPEATED_SHARE * own.total():
        return False
    quotable = passages(before)
    return len(quotable & passages(after)) > _NEARLY_ALL * len(quotable)
