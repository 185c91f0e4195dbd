"""What every study's result holds, and the arithmetic that they share."""

import math
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, TypeAlias

from msgspec import Struct

from delegate52.agents.editor import Usage
from delegate52.analysis import wording
from delegate52.analysis.sections import Section
from delegate52.analysis.statistics import Estimate, Observation, proportion
from delegate52.analysis.tables import Column
from delegate52.oversight.folder import FORMAT

Rate: TypeAlias = Estimate | None
"""None where there is nothing to count."""


class Coverage(Struct, frozen=True, kw_only=True):
    planned: int
    answered: int
    usage: Usage = Usage()
    cause: str | None = None
    """Why some are still open."""

    @property
    def complete(self) -> bool:
        return self.answered == self.planned


class StudyResult(Struct, frozen=True, kw_only=True, tag_field="study"):
    """As `result.json` holds it. A released field keeps its meaning; a new one has a default."""

    format: int = FORMAT
    subject: str
    """Whose figures these are."""
    coverage: Coverage

    def section(self) -> Section:
        raise NotImplementedError

    def headline(self) -> dict[str, Any]:
        """Plain numbers for the top of `--json`."""
        return {}

    def footing(self, noun: str) -> str:
        coverage = self.coverage
        done = wording.counted(coverage.planned, noun)
        if not coverage.complete:
            done = f"Incomplete: {coverage.answered:,} of {done}"
        return f"{done}. Cost: {wording.dollars(coverage.usage.cost)}."


def rate(events: Iterable[tuple[Hashable, bool]]) -> Rate:
    """The share that are true. Each comes with its cluster, and the interval counts clusters:
    five trials on one document are not five documents.
    """
    found = list(events)
    if not found:
        return None
    share = sum(happened for _, happened in found) / len(found)
    clusters = {cluster for cluster, _ in found}
    return proportion(Observation("", str(cluster), share) for cluster in clusters)


def value(share: Rate) -> float | None:
    return None if share is None else share.value


def average(values: Sequence[float]) -> float | None:
    return math.fsum(values) / len(values) if values else None


def shares(*titles: str) -> list[Column]:
    return [Column(title, "share") for title in titles]
