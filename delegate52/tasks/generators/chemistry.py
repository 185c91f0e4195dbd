"""Atoms placed by bond length, angle and torsion, and the formula of a set of atoms."""

import math
from collections import Counter
from collections.abc import Mapping

Point = tuple[float, ...]
Frame = tuple[Point, Point, Point]
"""An atom, last, after the two that lead to it."""

_PORTABLE_PLACES = 8


def start_at(origin: Point, direction: Point) -> Frame:
    """`direction` must not be vertical."""
    behind = _moved(origin, direction, -1)
    return _moved(behind, (0, 0, 1), 1), behind, origin


def grow(frame: Frame, length: float, angle: float, torsion: float) -> Frame:
    """The frame of a new atom that is bonded to this frame's last."""
    first, second, third = frame
    along = _unit(_moved(third, second, -1))
    normal = _unit(_cross(_moved(second, first, -1), along))
    (cos_angle, sin_angle), (cos_torsion, sin_torsion) = cos_sin(angle), cos_sin(torsion)
    point = _moved(third, along, -length * cos_angle)
    point = _moved(point, _cross(normal, along), length * sin_angle * cos_torsion)
    return second, third, _moved(point, normal, length * sin_angle * sin_torsion)


def cos_sin(degrees: float) -> tuple[float, float]:
    radians = math.radians(degrees)
    return round(math.cos(radians), _PORTABLE_PLACES), round(math.sin(radians), _PORTABLE_PLACES)


def formula(elements: Counter[str], separator: str = "") -> str:
    """In Hill's order."""
    order = sorted(+elements, key=lambda name: (not elements["C"] or name not in ("C", "H"), name))
    return separator.join(f"{name}{elements[name] if elements[name] > 1 else ''}" for name in order)


def mass(elements: Counter[str], masses: Mapping[str, float]) -> float:
    return math.fsum(masses[name] * count for name, count in elements.items())


def _moved(point: Point, direction: Point, distance: float) -> Point:
    return tuple(p + d * distance for p, d in zip(point, direction, strict=True))


def _unit(vector: Point) -> Point:
    length = math.sqrt(math.fsum(part * part for part in vector))
    return tuple(part / length for part in vector)


def _cross(a: Point, b: Point) -> Point:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]
