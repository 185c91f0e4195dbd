"""An estimate of token counts that needs no vocabulary download."""

import re
from functools import lru_cache

# Pieces of about the size that byte-pair vocabularies settle on.
_PIECE = re.compile(
    r" ?[A-Z]?[a-z]{1,8}"  # a word, or the start of a long one
    r"| ?[A-Z]{1,3}"
    r"|\d{1,3}"
    r"| ?[!-/:-@\[-`{-~]{1,3}\n*"  # punctuation
    r"|\s*\n|\s+(?!\S)"
    r"|[\s\S]"
)


@lru_cache(maxsize=256)  # distractors are counted again at every step
def count_tokens(text: str) -> int:
    return _PIECE.subn("", text)[1]
