"""When work counts as done. Each function gives the reason why it does not, or None."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from operator import ne

from rapidfuzz.distance import Indel

ENOUGH = 0.9
_LEAST_KAPPA = 0.35
_LEAST_DEVIATIONS = 2.0
_FEWEST_ANSWERS = 5
_FEWEST_FOR_A_SLIP = 5
_LEAST_SHOWN = 0.25
_MOST_DETOUR = 1.5


def shortfall(done: int, applicable: int, what: str, noun: str = "records") -> str | None:
    """One slip is forgiven even where there are fewer than ten records."""
    if done >= ENOUGH * applicable or (applicable >= _FEWEST_FOR_A_SLIP and done == applicable - 1):
        return None
    return f"only {done} of {applicable} {noun} {what}"


def changed_values(
    before: Iterable[str], right: Iterable[str], after: Iterable[str], *, whole: bool = False
) -> str | None:
    """Whether values took their new form. One that is lost or miscalculated counts neither way.

    In an output that is `whole`, values cannot nearly all be lost: they are in disguise.
    """
    old, new, found = Counter(before), Counter(right), Counter(after)
    done = ((found - old) & (new - old)).total()
    left = ((found - new) & (old - new)).total()
    if not done and not left and new - old and found.total() > _FEWEST_ANSWERS:
        return "no value has the form that was asked for"
    if whole and (due := (new - old).total()) > _FEWEST_ANSWERS and done < _LEAST_SHOWN * due:
        return f"only {done} of {due} values have the form that was asked for"
    return shortfall(done, done + left, "were changed", "values")


def old_values(before: Iterable[str], right: Iterable[str], after: Iterable[str]) -> str | None:
    """Whether too many values kept their old form, whatever became of the others."""
    new = Counter(right)
    due = Counter(before) - new
    left = ((Counter(after) - new) & due).total()
    return shortfall(due.total() - left, due.total(), "were changed", "values")


def are_exchanged(before: Sequence[str], right: Sequence[str]) -> bool:
    """Whether the new values are mostly old ones in other places, so that counting shows little."""
    if len(before) != len(right):
        return False
    return 2 * (Counter(right) - Counter(before)).total() < sum(map(ne, before, right))


def exchanged_values(
    before: Sequence[str], right: Sequence[str], after: Sequence[str]
) -> str | None:
    """By their order. Damage takes the output equally far from the old values and the new."""
    due = Indel.distance(before, right)
    from_old, from_right = Indel.distance(after, before), Indel.distance(after, right)
    if from_old + from_right > _MOST_DETOUR * due:  # too much is lost or moved to tell by order
        return changed_values(before, right, after)
    not_right = len(after) - Indel.similarity(after, right) // 2
    left = min(not_right, (due + from_right - from_old) // 4)
    return shortfall(due // 2 - left, due // 2, "were changed", "values")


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
