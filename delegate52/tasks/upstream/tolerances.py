"""What upstream's tasks are forgiven, since some of their edits round. See `docs/upstream.md`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from delegate52.tasks.model import Edit


class _Rounding(NamedTuple):
    domain: str
    cue: str
    """In a forward instruction, marks an edit that rounds."""
    fields: tuple[str, ...]
    amount: float


_MONEY = r"currency|exchange rate|\b(?:EUR|GBP|JPY|CAD|CHF|euros?)\b"
_CUE_TIMES = ("cue.start", "cue.end")
_ROUNDINGS = (
    _Rounding("accounting", _MONEY, ("posting.amount",), 0.01),
    _Rounding("foodmenu", _MONEY, ("dish.price",), 0.01),
    _Rounding("subtitles", r"playback|\d\s*[x×] speed", _CUE_TIMES, 2),
    _Rounding("subtitles", r"fps\b|frame rate", _CUE_TIMES, 21),  # half a frame at 24 a second
)


def default_tolerances(domain: str, edits: Sequence[Edit]) -> dict[str, float]:
    """Empty for a task in which no edit rounds."""
    instructions = "\n".join(edit.forward for edit in edits)
    return {
        field: float(rounding.amount)
        for rounding in _ROUNDINGS
        if rounding.domain == domain and re.search(rounding.cue, instructions, re.IGNORECASE)
        for field in rounding.fields
    }
