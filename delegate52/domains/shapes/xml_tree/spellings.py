"""Canonical forms of XML Schema's simple types. What is not of the type comes back unchanged."""

import re
from datetime import UTC, datetime

from delegate52.documents.numbers import canonical_number

_TIME = re.compile(r"(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(\.\d+)?(Z|[-+]\d\d:[0-5]\d)")
_TRUTH = {"true": "1", "false": "0"}


def number(text: str) -> str:
    return canonical_number(text.strip())


def numbers(text: str) -> str:
    return " ".join(map(canonical_number, text.split()))


def boolean(text: str) -> str:
    return _TRUTH.get(text, text)


def instant(text: str) -> str:
    """In UTC. A time without a zone names no instant, and stays as it is."""
    found = _TIME.fullmatch(text)
    if not found:
        return text
    try:
        moment = datetime.fromisoformat(found[1] + found[3]).astimezone(UTC)
    except (ValueError, OverflowError):
        return text
    return moment.isoformat()[:19] + (found[2] or "").rstrip("0").rstrip(".") + "Z"
