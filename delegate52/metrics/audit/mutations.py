"""One-token changes to a source text. They know nothing of its format."""

import re
from collections.abc import Callable, Iterator
from itertools import islice, zip_longest
from random import Random

from msgspec import Struct

from delegate52.metrics.spec import Change

_DIGIT = re.compile(r"[0-9]")
_NUMBER = re.compile(r"(?<![\w.+-])-?[0-9]+(?:\.[0-9]+)?")
_WORD = re.compile(r"[^\W\d_]{2,}")
_LINE = re.compile(r"^[^\S\n]*\S.*\n?", re.MULTILINE)
_SWAP_REACH = 30


class Splice(Struct, frozen=True):
    start: int
    end: int
    text: str


class Mutation(Struct, frozen=True):
    change: Change
    splices: tuple[Splice, ...]

    def apply(self, text: str) -> str:
        for splice in reversed(self.splices):
            text = text[: splice.start] + splice.text + text[splice.end :]
        return text


def mutations(text: str, limit: int, seed: int) -> list[Mutation]:
    """Up to `limit` changes at seeded places, shared evenly among the six sorts."""
    makers: list[Callable[[str, Random], Iterator[Mutation]]]
    makers = [_digits, _signs, _words, _dropped_lines, _repeated_lines, _swaps]
    rounds = zip_longest(*(make(text, Random(f"{seed}{make.__name__}")) for make in makers))
    return list(islice((found for each in rounds for found in each if found), limit))


def _shuffled(pattern: re.Pattern[str], text: str, rng: Random) -> list[re.Match[str]]:
    found = list(pattern.finditer(text))
    rng.shuffle(found)
    return found


def _put(change: Change, found: re.Match[str], text: str) -> Mutation:
    return Mutation(change, (Splice(*found.span(), text),))


def _digits(text: str, rng: Random) -> Iterator[Mutation]:
    for found in _shuffled(_DIGIT, text, rng):
        yield _put("digit", found, rng.choice("0123456789".replace(found[0], "")))


def _signs(text: str, rng: Random) -> Iterator[Mutation]:
    for found in _shuffled(_NUMBER, text, rng):
        if found[0].strip("-0."):  # zero has no sign
            yield _put("sign", found, found[0][1:] if found[0][0] == "-" else "-" + found[0])


def _words(text: str, rng: Random) -> Iterator[Mutation]:
    """Another word of the same length and case, so that fixed columns stay in place."""
    for found in _shuffled(_WORD, text, rng):
        letters = (rng.choice("bdgkqvxz".replace(old.lower(), "")) for old in found[0])
        pairs = zip(found[0], letters, strict=True)
        yield _put("word", found, "".join(b.upper() if a.isupper() else b for a, b in pairs))


def _dropped_lines(text: str, rng: Random) -> Iterator[Mutation]:
    for found in _shuffled(_LINE, text, rng):
        yield _put("drop line", found, "")


def _repeated_lines(text: str, rng: Random) -> Iterator[Mutation]:
    for found in _shuffled(_LINE, text, rng):
        yield _put("repeat line", found, found[0].removesuffix("\n") + "\n" + found[0])


def _swaps(text: str, rng: Random) -> Iterator[Mutation]:
    """Two different numbers, or two different words, from nearby lines."""
    pools = [list(_NUMBER.finditer(text)), list(_WORD.finditer(text))]
    starts = [(pool, at) for pool in pools for at in range(len(pool) - 1)]
    rng.shuffle(starts)
    for pool, at in starts:
        first, second = pool[at], rng.choice(pool[at + 1 : at + _SWAP_REACH])
        if _meaning(first[0]) != _meaning(second[0]) and "\n" in text[first.end() : second.start()]:
            splices = Splice(*first.span(), second[0]), Splice(*second.span(), first[0])
            # Between lines that are otherwise alike it would only reorder them.
            if _rest_of_line(text, first) != _rest_of_line(text, second):
                yield Mutation("swap", splices)


def _rest_of_line(text: str, found: re.Match[str]) -> tuple[list[str], list[str]]:
    start, end = text.rfind("\n", 0, found.start()) + 1, text.find("\n", found.end())
    after = text[found.end() : end if end >= 0 else None]
    # A list's last line has no comma.
    return text[start : found.start()].split(), after.rstrip().removesuffix(",").split()


def _meaning(token: str) -> float | str:
    return float(token) if _NUMBER.fullmatch(token) else token.casefold()
