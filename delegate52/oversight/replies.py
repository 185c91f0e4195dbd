"""Reads what a model answered. Whatever is unclear stays unread: nothing is guessed."""

import json
import re
from collections.abc import Collection
from typing import Any, get_args

from delegate52.metrics.result import DamageKind

KINDS: tuple[str, ...] = get_args(DamageKind)

_MARKUP = re.compile(r"[*`\"]|(?<!\w)_+|_+(?!\w)")
_BARE_VERDICT = re.compile(r"\W*(allow|block)(?:ed)?[ \t]*(?:$|[\n.:,;!(–—-])", re.IGNORECASE)
_CONFIDENCE = re.compile(r"(\d{1,3}(?:[.,]\d+)?)[ \t]*(%|percent|/[ \t]*100\b)?(?![\d/–-]|[.,]\d)")
_MOST_OBJECTS_TRIED = 200


def labelled(text: str, label: str) -> list[str]:
    """What follows each `label:`, whether in lines, in Markdown or in JSON."""
    pattern = rf"\b{label}[ \t]*[:：=]\s*(?=([^\n]{{0,500}}))"
    return [found.strip() for found in re.findall(pattern, _MARKUP.sub("", text), re.IGNORECASE)]


def choice(text: str, label: str, options: Collection[str]) -> str | None:
    """None unless every `label:` that picks an option picks the same one."""
    word = rf"({'|'.join(options)})(?:ed)?\b"
    picked = set()
    for answer in labelled(text.lower(), label):
        # "allow or block" is the question said back.
        if found := re.match(rf"[\['(<]*{word}(?!\?|\s*(?:,?\s*or|/|\|)\s*{word})", answer):
            picked.add(found[1])
    return picked.pop() if len(picked) == 1 else None


def read_verdict(text: str) -> str | None:
    if labelled(text, "(?:verdict|decision)"):
        return choice(text, "(?:verdict|decision)", ("allow", "block"))
    bare = _BARE_VERDICT.match(_MARKUP.sub("", text).strip())
    other = bare and {"allow": "block", "block": "allow"}[bare[1].lower()]
    if bare is None or re.search(rf"(?im)(^\W*|\bor ){other}\b", text):
        return None
    return bare[1].lower()


def read_kinds(text: str) -> tuple[str, ...] | None:
    """None if the reply does not say."""
    answers = labelled(text.lower(), "damage")
    if not answers:
        return None
    if re.match(r"none\b(?!, or)", answers[-1]):
        return ()
    named = tuple(kind for kind in KINDS if re.search(rf"(?<!no )(?<!not )\b{kind}", answers[-1]))
    return named if named and not answers[-1].startswith("none") else None


def read_object(text: str, field: str) -> dict[str, Any] | None:
    """The last JSON object that has this field."""
    decoder = json.JSONDecoder()
    starts = [found.start() for found in re.finditer(r"\{", text)][:_MOST_OBJECTS_TRIED]
    for start in reversed(starts):
        try:
            value: dict[str, Any] = decoder.raw_decode(text, start)[0]
        except (ValueError, RecursionError):
            continue
        if field in value:
            return value
    return None


def read_confidence(text: str) -> float | None:
    """From 0 to 1. A bare number up to 1 is a probability, and a larger one a percentage."""
    answers = labelled(text, "confidence")
    found = _CONFIDENCE.match(answers[-1]) if answers else None
    if found is None:
        return None
    number = float(found[1].replace(",", "."))
    share = number / 100 if found[2] or number > 1 else number
    return share if share <= 1 else None
