"""Alignment of sequences of numbers, in close to linear time."""

from bisect import bisect_left
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rapidfuzz.distance import LCSseq, Levenshtein, Opcodes

_MAX_ALIGNED_CELLS = 5_000**2


def longest_rising(values: Sequence[int]) -> list[int]:
    """The positions of a longest strictly rising subsequence."""
    tails: list[int] = []
    ends: list[int] = []
    previous: list[int] = []
    for position, value in enumerate(values):
        length = bisect_left(tails, value)
        previous.append(ends[length - 1] if length else -1)
        if length == len(tails):
            tails.append(value)
            ends.append(position)
        else:
            tails[length], ends[length] = value, position
    chain = []
    position = ends[-1] if ends else -1
    while position >= 0:
        chain.append(position)
        position = previous[position]
    return chain[::-1]


def gaps(pairs: dict[int, int], ours: int, theirs: int) -> Iterator[tuple[range, range]]:
    """The stretches of two sequences, of these lengths, between pairs that are in order."""
    ranked = sorted(pairs.items())
    anchors = [ranked[index] for index in longest_rising([right for _, right in ranked])]
    for (left, right), (next_left, next_right) in pairwise([(-1, -1), *anchors, (ours, theirs)]):
        if next_left - left > 1 and next_right - right > 1:
            yield range(left + 1, next_left), range(right + 1, next_right)


def pair_equal(ours: Sequence[int], theirs: Sequence[int]) -> dict[int, int]:
    """Pairs of positions with equal values, as many of them in order as can cheaply be found.

    Taking repeated values first come, first served would turn one deletion into many moves.
    """
    places = {value: place for place, value in enumerate(theirs)}
    if len(places) == len(theirs) and len(set(ours)) == len(ours):
        return {position: places[value] for position, value in enumerate(ours) if value in places}
    if len(ours) * len(theirs) <= _MAX_ALIGNED_CELLS:
        pairs = dict(_align(ours, theirs, range(len(ours)), range(len(theirs))))
    else:
        pairs = _pair_unique(ours, theirs)
        for left, right in list(gaps(pairs, len(ours), len(theirs))):
            pairs.update(_align(ours, theirs, left, right))
    taken = set(pairs.values())
    waiting: defaultdict[int, deque[int]] = defaultdict(deque)
    for position, value in enumerate(theirs):
        if position not in taken:
            waiting[value].append(position)
    for position, value in enumerate(ours):
        if position not in pairs and waiting.get(value):
            pairs[position] = waiting[value].popleft()
    return pairs


def _pair_unique(ours: Sequence[int], theirs: Sequence[int]) -> dict[int, int]:
    our_counts, their_counts = Counter(ours), Counter(theirs)
    places = {value: place for place, value in enumerate(theirs) if their_counts[value] == 1}
    return {
        position: places[value]
        for position, value in enumerate(ours)
        if value in places and our_counts[value] == 1
    }


def _steps(ours: Sequence[int], theirs: Sequence[int]) -> Opcodes:
    """A longest common subsequence; if possible, one that leaves the rest facing each other.

    Among identical records any other would have a changed one seem to have moved as well.
    """
    steps = Levenshtein.opcodes(ours, theirs)
    common = sum(block.size for block in steps.as_matching_blocks())
    return steps if common == LCSseq.similarity(ours, theirs) else LCSseq.opcodes(ours, theirs)


def _align(
    ours: Sequence[int], theirs: Sequence[int], left: range, right: range
) -> Iterator[tuple[int, int]]:
    """A longest common subsequence; of long stretches, one window after another."""
    window = int(_MAX_ALIGNED_CELLS**0.5) if len(left) * len(right) > _MAX_ALIGNED_CELLS else None
    while left and right:
        near, far = left[:window], right[:window]
        steps = _steps(ours[near.start : near.stop], theirs[far.start : far.stop])
        found = [
            (near[step.src_start + offset], far[step.dest_start + offset])
            for step in steps
            if step.tag == "equal"
            for offset in range(step.src_end - step.src_start)
        ]
        if (near, far) == (left, right):
            yield from found
            return
        # The end of a window is aligned without knowing what follows, so it is done again.
        half = len(near) // 2
        trusted = found[: len(found) // 2] if len(found) > half // 2 else []
        yield from trusted
        last = trusted[-1] if trusted else (near[half], far[len(far) // 2])
        left, right = range(last[0] + 1, left.stop), range(last[1] + 1, right.stop)
