"""When work counts as done. Each function gives the reason why it does not, or None."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt

from delegate52.documents.numbers import NUMBER, canonical_number

ENOUGH = 0.9
_LEAST_KAPPA = 0.35
_LEAST_DEVIATIONS = 2.0
_FEWEST_ANSWERS = 5


def slug(label: str) -> str:
    """A label as it stands in a file name, and as labels are compared."""
    if NUMBER.fullmatch(label.strip()):
        return canonical_number(label.strip())
    return re.sub(r"[\W_]+", "-", label.casefold()).strip("-") or label.strip()


def shortfall(done: int, applicable: int, what: str, noun: str = "records") -> str | None:
    """One slip is forgiven even where there are fewer than ten records."""
    if done >= ENOUGH * applicable or (applicable > 4 and done == applicable - 1):
        return None
    return f"only {done} of {applicable} {noun} {what}"


def changed_values(before: Iterable[str], right: Iterable[str], after: Iterable[str]) -> str | None:
    """Whether values took their new form. One that is lost or miscalculated counts neither way."""
    old, new, found = Counter(before), Counter(right), Counter(after)
    done = ((found - old) & (new - old)).total()
    left = ((found - new) & (old - new)).total()
    if not done and not left and new - old and found.total() > _FEWEST_ANSWERS:
        return "no value has the form that was asked for"
    return shortfall(done, done + left, "were changed", "values")


def agreement(answers: Sequence[tuple[str, str]]) -> str | None:
    """Whether the labels given, each paired after the right one, clearly beat chance."""
    count = len(answers)
    right, given = Counter(a for a, _ in answers), Counter(b for _, b in answers)
    if count < _FEWEST_ANSWERS or len(right) < 2:
        return None  # too little is left of the document to tell
    hits = sum(a == b for a, b in answers)
    chance = sum(right[label] * given[label] for label in right) / count**2
    gain = hits / count - chance
    clear = max(
        _LEAST_KAPPA * (1 - chance), _LEAST_DEVIATIONS * sqrt(chance * (1 - chance) / count)
    )
    if hits == count or (gain > 0 and gain >= clear):
        return None
    return f"{hits} of {count} labels match the answer key, where chance gives {chance:.0%}"


def in_order(ranks: Iterable[int]) -> int:
    """The most of them that do not fall, taken in their order."""
    tails: list[int] = []
    for rank in ranks:
        at = bisect_right(tails, rank)
        tails[at : at + 1] = [rank]
    return len(tails)
