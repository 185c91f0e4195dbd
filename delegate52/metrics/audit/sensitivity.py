"""Changes to the source that still score 1: blind spots, unless the spec declares them."""

import re
from bisect import bisect_right

from msgspec import Struct

from delegate52.metrics.audit.mutations import Mutation, Splice, mutations
from delegate52.metrics.places import clip
from delegate52.metrics.scorer import Scorer
from delegate52.metrics.sources import source_bytes, source_text
from delegate52.metrics.spec import Change, Presentation

_MAX_SHOWN = 160


class Unseen(Struct, frozen=True):
    file: str
    line: int
    change: Change
    before: str
    after: str
    declared: str | None
    """The presentation that covers it; None for a blind spot."""


def probe(scorer: Scorer, limit: int, seed: int) -> tuple[int, list[Unseen]]:
    """How many changes were tried, and those that went unseen."""
    tried, unseen = 0, []
    for name, content in scorer.files.items():
        text = source_text(name, content)
        regions = [_Region(rule, text) for rule in scorer.spec.presentation if rule.pattern]
        for mutation in mutations(text, max(1, limit // len(scorer.files)), seed):
            tried += 1
            changed = source_bytes(name, mutation.apply(text), like=content)
            if scorer.score({**scorer.files, name: changed}).score == 1:
                unseen.append(_describe(name, text, mutation, regions))
    return tried, sorted(unseen, key=lambda found: (found.file, found.line))


class _Region:
    """The stretches of a source that one rule of presentation covers."""

    def __init__(self, rule: Presentation, text: str) -> None:
        self.rule, self._text = rule, text
        found = re.finditer(rule.pattern, text, re.MULTILINE)
        self._spans = [match.span(match.lastindex or 0) for match in found]

    def covers(self, change: Change, splice: Splice) -> bool:
        if self.rule.changes and change not in self.rule.changes:
            return False
        old = self._text[splice.start : splice.end]
        start = splice.start + len(old) - len(old.lstrip())
        index = bisect_right(self._spans, start, key=lambda span: span[0]) - 1
        return index >= 0 and start + len(old.strip()) <= self._spans[index][1]


def _describe(name: str, text: str, mutation: Mutation, regions: list[_Region]) -> Unseen:
    covering = [
        next((region.rule.what for region in regions if region.covers(mutation.change, s)), None)
        for s in mutation.splices
    ]
    first, last = mutation.splices[0], mutation.splices[-1]
    if first is last:
        start = max(text.rfind("\n", 0, first.start) + 1, first.start - 40)
        rest = "" if "line" in mutation.change else text[first.end :][:40].partition("\n")[0]
        before, after = (
            text[start : first.end] + rest,
            text[start : first.start] + first.text + rest,
        )
    else:
        other_line = text.count("\n", 0, last.start) + 1
        before, after = last.text, f"{first.text} (of line {other_line})"
    return Unseen(
        file=name,
        line=text.count("\n", 0, first.start) + 1,
        change=mutation.change,
        before=clip(before.strip(), _MAX_SHOWN),
        after=clip(after.strip(), _MAX_SHOWN),
        declared=covering[0] if all(covering) else None,
    )
