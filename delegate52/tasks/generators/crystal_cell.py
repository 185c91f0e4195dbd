"""A unit cell that takes in molecules wherever they and their symmetry copies find room."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from delegate52.tasks.generators.chemistry import Point, cos_sin

_CLOSEST = 2.3
"""In ångströms, between atoms of different molecules."""


class Cell:
    """Monoclinic about b, or orthorhombic; operators may only negate and shift by a half."""

    def __init__(self, edges: Sequence[float], beta: float, operators: Sequence[str]) -> None:
        self.edges = edges
        self._cosine, self._sine = cos_sin(beta)
        self._operators = [
            [(-1 if sign else 1, 0.5 if half else 0) for sign, half in parts]
            for parts in (re.findall(r"(-?)[xyz](\+1/2)?", operator) for operator in operators)
        ]
        self._bins = [max(1, int(edge * self._sine / _CLOSEST)) for edge in edges]
        self._taken: defaultdict[tuple[int, ...], list[Point]] = defaultdict(list)

    def volume(self) -> float:
        return self.edges[0] * self.edges[1] * self.edges[2] * self._sine

    def fractional(self, point: Point) -> Point:
        (x, y, z), (a, b, c) = point, self.edges
        return (x - z * self._cosine / self._sine) / a, y / b, z / self._sine / c

    def place(self, sites: Sequence[Point], strictness: float) -> bool:
        """`strictness` scales the closest contact. The first operator must be the identity."""
        limit = _CLOSEST * strictness
        if any(self._touch(site, other, limit) for site in sites for other in self._near(site)):
            return False
        copies = [
            tuple(sign * part + shift for part, (sign, shift) in zip(site, operator, strict=True))
            for operator in self._operators
            for site in sites
        ]
        if any(self._touch(site, copy, limit) for site in sites for copy in copies[len(sites) :]):
            return False
        for copy in copies:
            self._taken[self._bin(copy)].append(copy)
        return True

    def _bin(self, site: Point) -> tuple[int, ...]:
        return tuple(int(part % 1 * n) % n for part, n in zip(site, self._bins, strict=True))

    def _near(self, site: Point) -> Iterator[Point]:
        around = zip(self._bin(site), self._bins, strict=True)
        for place in product(*({(at - 1) % n, at, (at + 1) % n} for at, n in around)):
            yield from self._taken.get(place, ())

    def _touch(self, first: Point, second: Point, limit: float) -> bool:
        axes = zip(first, second, self.edges, strict=True)
        a, b, c = (((p - q + 0.5) % 1 - 0.5) * edge for p, q, edge in axes)
        return a * a + b * b + c * c + 2 * a * c * self._cosine < limit * limit
