"""Rules that say how suspect a step is. They are given neither the original nor a score."""

import math
from collections.abc import Sequence

from msgspec import Struct

from delegate52.agents.showing import as_texts
from delegate52.documents.files import Files, missing_files
from delegate52.documents.model import OPAQUE
from delegate52.domains.registry import get_domain
from delegate52.errors import UnreadableError
from delegate52.metrics.detect import detect_file
from delegate52.metrics.survival import lost_values

CONFIDENCE = "confidence"
RULES = (CONFIDENCE, "size", "parse-errors", "lost-values", "evidence")


class Observed(Struct, frozen=True, kw_only=True):
    """What a reviewer has without the original."""

    domain: str
    before: Files
    after: Files
    expected: Sequence[str]
    confidence: float | None


def suspicions(seen: Observed) -> dict[str, float]:
    """By rule; the higher, the sooner it is reviewed."""
    errors = _parse_errors(seen.domain, seen.after) - _parse_errors(seen.domain, seen.before)
    errors = max(errors, 0) + len(missing_files(seen.after, seen.expected))
    lost = 1 - lost_values(seen.domain, seen.before, seen.after).share
    return {
        # An editor that was asked and said nothing has given no assurance.
        CONFIDENCE: 1 - (seen.confidence or 0.0),
        "size": abs(math.log((1 + _size(seen.after)) / (1 + _size(seen.before)))),
        "parse-errors": errors,
        "lost-values": lost,
        "evidence": (errors > 0) + lost,
    }


def avoided(losses: Sequence[float], suspicion: Sequence[float], budget: int) -> float:
    """The loss in the `budget` most suspect. Tied steps share the last places, as by lot."""
    total, left = 0.0, budget
    for level in sorted(set(suspicion), reverse=True):
        tied = [loss for loss, own in zip(losses, suspicion, strict=True) if own == level]
        taken = min(left, len(tied))
        total += math.fsum(tied) * taken / len(tied)
        left -= taken
    return total


def _size(files: Files) -> int:
    return sum(map(len, as_texts(files).values()))


def _parse_errors(domain: str, files: Files) -> int:
    errors = 0
    for name, content in files.items():
        try:
            document = get_domain(detect_file(name, content) or domain).parse({name: content})
            errors += sum(record.kind == OPAQUE for record in document.walk())
        except UnreadableError:
            errors += 1
    return errors
