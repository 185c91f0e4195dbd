"""Finds a damage in the text of a document, so that it can be marked there.

A damage names the line where its record begins, and its values. A value that cannot be told from
others like it stays unmarked: no mark is better than a wrong one.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from delegate52.analysis.wording import shared_start
from delegate52.documents.files import Files
from delegate52.documents.text import decode, is_binary
from delegate52.domains.views import has_view, to_view
from delegate52.errors import UnreadableError
from delegate52.metrics.result import Damage

_RECORD_LINES = 60
"""How far past a record's first line one of its values is looked for."""
_NEXT_VALUE_LINES = 4
_TELLING_VALUES = 4


class Span(NamedTuple):
    line: int
    """From 0."""
    start: int
    end: int


class Spot(NamedTuple):
    file: str
    line: int
    spans: Sequence[Span] = ()


class Text:
    """Files as lines. A workbook or a Word file stands in its text view."""

    def __init__(self, files: Files) -> None:
        self.files = {name: _lines(name, content) for name, content in files.items()}

    @cached_property
    def lines(self) -> set[str]:
        return {line for lines in self.files.values() for line in lines}


@lru_cache(maxsize=64)
def _lines(name: str, content: bytes) -> list[str]:
    if not is_binary(content):
        return decode(content).removesuffix("\n").split("\n")
    try:
        if has_view(name):
            return to_view(name, content).removesuffix("\n").split("\n")
    except UnreadableError as error:
        return [f"({error})"]
    return [f"({len(content):,} bytes that are not text)"]


def locate(
    damage: Damage, original: Text, output: Text, *, same_shape: bool
) -> tuple[Spot | None, Spot | None]:
    """In the original and in the output. After a forward step, `line_after` is not the output's."""
    moved = damage.kind == "moved"  # its texts are positions, not values
    before, after = (None, None) if moved else (damage.before, damage.after)
    ours = _find(original, output, damage, damage.line, _values(before, after))
    line_after = damage.line_after if same_shape else 0
    theirs = _find(output, original, damage, line_after, _values(after, before))
    if same_shape and ours and theirs and damage.kind == "corrupted":
        one, other = original.files[ours.file][ours.line], output.files[theirs.file][theirs.line]
        change = shared_start(one, other)
        return _nearest(ours, one, change), _nearest(theirs, other, change)
    if same_shape:
        ours, theirs = (
            ours or _gap(theirs, output, original),
            theirs or _gap(ours, original, output),
        )
    return ours, theirs


def _values(text: str | None, other: str | None) -> list[str]:
    """A whole record's are joined by bars. Of a changed passage, the lines that changed."""
    parts = re.split(r" \| |\n", (text or "").removesuffix("…"))
    unchanged = set(re.split(r" \| |\n", other or ""))
    return [part.strip() for part in parts if part.strip() and part not in unchanged]


def _find(text: Text, other: Text, damage: Damage, line: int, values: list[str]) -> Spot | None:
    spot = _named_line(text, damage, line) or _search(text, other, values)
    if spot is None:
        return None
    lines = text.files[spot.file]
    if len(values) == 1:
        reach = range(spot.line, min(len(lines), spot.line + _RECORD_LINES))
        found = [span for index in reach for span in _occurrences(lines, index, values[0])]
        near = [span for span in found if span.line < spot.line + _NEXT_VALUE_LINES]
        changed = [span for span in near or found if lines[span.line] not in other.lines]
        spans = (changed or near)[:1]
    else:
        spans = list(_in_sequence(lines, spot.line, values))
    return Spot(spot.file, spans[0].line if spans else spot.line, spans)


def _named_line(text: Text, damage: Damage, line: int) -> Spot | None:
    names = [damage.file] if damage.file in text.files else list(text.files)
    if not line or len(names) != 1:
        return None
    lines = text.files[names[0]]
    if not names[0].lower().endswith((".xlsx", ".xlsm")):
        viewed = has_view(names[0])
        return Spot(names[0], line - 1) if line <= len(lines) and not viewed else None
    # In a workbook the line is a row's number, and the place names the sheet.
    rows, sheet = [], ""
    for index, shown in enumerate(lines):
        if shown.startswith("## sheet: "):
            sheet = re.sub(r" \[\w+\]$", "", shown.removeprefix("## sheet: "))
        elif shown.startswith((f"{line} |", f"{line} hidden |")) and sheet in damage.where:
            rows.append((len(sheet), index))
    return Spot(names[0], max(rows)[1]) if rows else None


def _search(text: Text, other: Text, values: Sequence[str]) -> Spot | None:
    """The one line that holds most of the values, among the changed lines if any does."""
    telling = sorted(values, key=len)[-_TELLING_VALUES:]
    fits: dict[tuple[str, int], int] = {}
    for name, lines in text.files.items():
        for value in telling:
            for index in [index for index, line in enumerate(lines) if value in line]:
                if next(_occurrences(lines, index, value), None):
                    fits[name, index] = fits.get((name, index), 0) + len(value)
    ranks = {at: (fit, text.files[at[0]][at[1]] not in other.lines) for at, fit in fits.items()}
    top = max(ranks.values(), default=None)
    best = [at for at, rank in ranks.items() if rank == top]
    # A repeated record stands twice, word for word: the last is the one too many.
    alike = len(values) > 1 and len({text.files[name][index] for name, index in best}) == 1
    return Spot(*best[-1]) if len(best) == 1 or alike else None


def _occurrences(lines: Sequence[str], index: int, value: str, start: int = 0) -> Iterator[Span]:
    """Those that are not part of a longer word or number."""
    line = lines[index]
    while (start := line.find(value, start)) >= 0:
        end = start + len(value)
        joined_before = value[0].isalnum() and line[start - 1 : start].isalnum()
        if not joined_before and not (value[-1].isalnum() and line[end : end + 1].isalnum()):
            yield Span(index, start, end)
        start += 1


def _in_sequence(lines: Sequence[str], first: int, values: Sequence[str]) -> Iterator[Span]:
    """A record's values, each soon after the last and not past an empty line."""
    last = Span(first, 0, 0)
    for value in values:
        for index in range(last.line, min(len(lines), last.line + _NEXT_VALUE_LINES)):
            if not lines[index].strip():
                break
            start = last.end if index == last.line else 0
            if found := next(_occurrences(lines, index, value, start), None):
                yield (last := found)
                break


def _nearest(spot: Spot, line: str, change: int) -> Spot:
    """Where a line holds the value twice, the one at the place where the lines begin to differ."""
    if len(spot.spans) != 1:
        return spot
    value = line[spot.spans[0].start : spot.spans[0].end]
    spans = [span for span in _occurrences([line], 0, value) if span.start <= change <= span.end]
    return spot._replace(spans=[spans[0]._replace(line=spot.line)]) if spans else spot


def _gap(spot: Spot | None, has: Text, lacks: Text) -> Spot | None:
    """Where a record would stand on the side that lacks it: after the last line that both share."""
    if spot is None or spot.file not in lacks.files:
        return None
    lines = lacks.files[spot.file]
    for line in reversed(has.files[spot.file][max(0, spot.line - _RECORD_LINES) : spot.line]):
        if line.strip() and lines.count(line) == 1:
            return Spot(spot.file, min(lines.index(line) + 1, len(lines) - 1))
    return None
