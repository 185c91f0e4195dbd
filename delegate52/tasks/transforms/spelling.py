"""How labels and file names are compared and ordered, whatever way an editor spells them."""

import re
import unicodedata
from collections.abc import Callable, Collection
from functools import lru_cache

from delegate52.documents.numbers import NUMBER, canonical_number

_SHORTEST_STEM = 3


@lru_cache(maxsize=4096)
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


def _without_accents(text: str) -> str:
    return "".join(sign for sign in text if not unicodedata.combining(sign))


def _numbers_by_value(text: str) -> str:
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), _without_accents(text))


COLLATIONS: tuple[Callable[[str], str], ...] = (str, _without_accents, _letters, _numbers_by_value)
"""What "from A to Z" may mean, as keys for text that is decomposed and in lower case."""
