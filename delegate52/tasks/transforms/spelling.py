"""How labels and file names are compared, whatever way an editor spells them."""

import re
import unicodedata
from collections.abc import Collection

from delegate52.documents.numbers import NUMBER, canonical_number

_SHORTEST_STEM = 3


def slug(label: str) -> str:
    """A label as it stands in a file name, and as labels are compared."""
    if NUMBER.fullmatch(label.strip()):
        return canonical_number(label.strip())
    return re.sub(r"[\W_]+", "-", label.casefold()).strip("-") or label.strip()


def plain_name(name: str) -> str:
    """A file's name as names are compared."""
    return re.sub(r"[ _]", "-", name.rpartition("/")[2].lower())


def meant_label(given: str, known: Collection[str]) -> str:
    """Of the known slugs, the one that `given` spells otherwise, extends or shortens."""
    if given in known or NUMBER.fullmatch(given):
        return given
    ours, spellings = _letters(given), {_letters(label): label for label in sorted(known)}
    if ours in spellings:
        return spellings[ours]
    words = [word for word in spellings if len(word) >= _SHORTEST_STEM and word.isalpha()]
    near = [word for word in words if word in ours] or [
        word for word in words if len(ours) >= _SHORTEST_STEM and word.startswith(ours)
    ]
    return spellings[max(near, key=len)] if near else given


def _letters(label: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", label))
