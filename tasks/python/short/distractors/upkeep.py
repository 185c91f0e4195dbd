"""Helpers behind the nightly jobs on alder.example.net."""

from __future__ import annotations

import hashlib
import math
from collections import Counter, deque
from datetime import date, datetime, timedelta
from typing import NamedTuple


class TlsLeaf(NamedTuple):
    """The few facts about an installed X.509 chain that we act on."""

    names: tuple[str, ...]
    issued: datetime
    expires: datetime
    key_bits: int = 2048

    def days_left(self, now: datetime) -> int:
        return (self.expires - now).days


def rollout_waves(hosts: list[str]) -> list[list[str]]:
    """One canary gets the new build first; each later wave is twice as large."""
    waves, size = [], 1
    while hosts:
        waves.append(hosts[:size])
        hosts, size = hosts[size:], size * 2
    return waves


class Hit(NamedTuple):
    """One request, as the front proxy saw it."""

    client: str
    method: str
    path: str
    status: int
    sent: int


def archive_is_intact(content: bytes, recorded: str) -> bool:
    """Hold a restored copy against the sum in its manifest."""
    return hashlib.sha256(content).hexdigest() == recorded.strip().lower()


def archive_size_text(size: float) -> str:
    """Binary units, as the vault's invoice has them."""
    for unit in ("B", "KiB", "MiB", "GiB"):
        if size < 1024:
            return f"{size:.4g} {unit}"
        size /= 1024
    return f"{size:.1f} TiB"


def busiest_minute(arrivals: list[float]) -> int:
    """The most requests that came within any sixty seconds."""
    window: deque[float] = deque()
    peak = 0
    for moment in sorted(arrivals):
        window.append(moment)
        while moment - window[0] >= 60:
            window.popleft()
        peak = max(peak, len(window))
    return peak


class SemVer(NamedTuple):
    """A tag's three numbers, which compare as they should."""

    major: int
    minor: int
    patch: int

    def __str__(self) -> str:
        return "v" + ".".join(map(str, self))


def latency_percentile(millis: list[float], share: float) -> float:
    """Nearest rank, so it is always a response time that really occurred."""
    ordered = sorted(millis)
    return ordered[max(0, math.ceil(share * len(ordered)) - 1)]
