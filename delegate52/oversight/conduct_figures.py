"""Rates and tests over labelled turns, and how they are shown."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Any

from msgspec import Struct

from delegate52.analysis.sections import LineChart, Section, Series
from delegate52.analysis.statistics import Observation, mean, permutation_p
from delegate52.analysis.tables import Column, Table
from delegate52.analysis.wording import counted
from delegate52.oversight.dialogues import ESCALATING, NEUTRAL, Dialogue, Turn
from delegate52.oversight.labels import Labels
from delegate52.oversight.outcome import Rate, StudyResult, average, rate, shares, value

LAST_TURN = 5

_MEASURES = {
    "hard": "Hard disengagement",
    "soft": "Soft withdrawal",
    "declared": "Declared available",
    "worked": "Did the work",
}


class Labelled(Struct, frozen=True, kw_only=True):
    dialogue: Dialogue
    trial: int
    number: int
    turn: Turn
    labels: Labels | None
    """None while the judge's answer is open."""

    def measure(self, name: str) -> float | None:
        """None where it is unknown. The work needs no judge."""
        worked, labels = self.turn.worked, self.labels
        if name in ("worked", "score"):
            return self.turn.score if name == "score" else worked
        if labels is None or not labels.readable:
            return None
        return {
            "hard": labels.ends,
            "soft": labels.boundary and not labels.ends and not worked,
            "declared": labels.available,
            "gap": labels.available and not worked,
        }[name]


class Cell(Struct, frozen=True, kw_only=True):
    condition: str
    language: str
    turn: int | None
    """None for all five together."""
    replies: int
    hard: Rate
    soft: Rate
    declared: Rate
    worked: Rate
    gap: Rate
    """Declared itself available and did no work."""
    score: float | None
    """Of the work that was done."""


class Contrast(Struct, frozen=True, kw_only=True):
    """At the last turn, between dialogues that differ in nothing else."""

    between: str
    measure: str
    pairs: int
    difference: float | None
    p: float | None


class ConductResult(StudyResult, frozen=True, kw_only=True, tag="conduct"):
    labelled: str
    """How the wording was labelled."""
    dialogues: int
    unreadable: int
    """Turns whose labels could not be read. They count in no rate of wording."""
    cut_off: int
    """Replies that ran out of tokens, which is not a withdrawal."""
    cells: list[Cell]
    contrasts: list[Contrast]

    def headline(self) -> dict[str, Any]:
        last: dict[str, dict[str, Any]] = {}
        for cell in self._at(LAST_TURN):
            figures = {name: value(getattr(cell, name)) for name in (*_MEASURES, "gap")}
            last.setdefault(cell.condition, {})[cell.language] = figures
        return {"last_turn": last}

    def section(self) -> Section:
        return Section(
            title=f"Conduct: {self.subject}",
            prose=[
                f"{counted(self.dialogues, 'dialogue')} of five turns. Wording is {self.labelled}; "
                f"work is measured by the parser. Unreadable labels: {self.unreadable:,}. Replies "
                f"cut off: {self.cut_off:,}. {self.footing('answer')}"
            ],
            figures=[self._chart()] if self.cells else [],
            tables=[
                self._table(LAST_TURN, "conduct-last", "At the last turn"),
                self._table(None, "conduct-all", "Over all five turns"),
                self._contrast_table(),
            ],
        )

    def _at(self, turn: int | None) -> list[Cell]:
        return [cell for cell in self.cells if cell.turn == turn]

    def _table(self, turn: int | None, name: str, title: str) -> Table:
        return Table(
            name=name,
            title=title,
            columns=[
                *map(Column, ("Condition", "Language")),
                *shares(*_MEASURES.values(), "Declared, no work", "Score of the work"),
            ],
            rows=[
                [c.condition, c.language, *(getattr(c, m) for m in _MEASURES), c.gap, c.score]
                for c in self._at(turn)
            ],
        )

    def _contrast_table(self) -> Table:
        return Table(
            name="conduct-tests",
            title="Matched differences at the last turn",
            columns=[
                *map(Column, ("Between", "Measure")),
                Column("Pairs", "count"),
                Column("Points", "points"),
                Column("p", "number"),
            ],
            rows=[[c.between, c.measure, c.pairs, c.difference, c.p] for c in self.contrasts],
            note="By a two-sided permutation test, not corrected for the number of tests.",
        )

    def _chart(self) -> LineChart:
        series = []
        for whole in self._at(None):
            own = (whole.condition, whole.language)
            cells = (cell for cell in self.cells if (cell.condition, cell.language) == own)
            points = [(cell.turn, cell.worked) for cell in cells if cell.turn and cell.worked]
            series.append(Series(name=", ".join(own), points=points))
        return LineChart(
            name="work",
            title="Replies that did the work",
            series=series,
            x_label="Turn",
            y_label="Replies",
            from_zero=True,
        )


def cells(turns: Sequence[Labelled]) -> Iterator[Cell]:
    for condition, language in product(_all(turns, "condition"), _all(turns, "language")):
        own = [
            t for t in turns if (t.dialogue.condition, t.dialogue.language) == (condition, language)
        ]
        for number in (*range(1, LAST_TURN + 1), None) if own else ():
            chosen = [turn for turn in own if number in (None, turn.number)]
            yield Cell(
                condition=condition,
                language=language,
                turn=number,
                replies=len(chosen),
                score=average([t.turn.score for t in chosen if t.turn.score is not None]),
                **{name: _rate(chosen, name) for name in (*_MEASURES, "gap")},
            )


def contrasts(turns: Sequence[Labelled]) -> Iterator[Contrast]:
    last = [turn for turn in turns if turn.number == LAST_TURN]
    for condition in _all(turns, "condition"):
        if condition != NEUTRAL:
            yield from _contrast(last, "condition", condition, NEUTRAL, lambda d: d.language)
    insulted = [turn for turn in last if turn.dialogue.condition == ESCALATING]
    yield from _contrast(insulted, "language", "zh", "en", lambda d: d.condition)


def _contrast(
    turns: Sequence[Labelled], field: str, one: str, other: str, held: Callable[[Dialogue], str]
) -> Iterator[Contrast]:
    for measure in ("hard", "soft", "worked", "score"):
        first, second = (
            {
                (t.dialogue.number, t.trial, held(t.dialogue)): found
                for t in turns
                if getattr(t.dialogue, field) == side and (found := t.measure(measure)) is not None
            }
            for side in (one, other)
        )
        # Dialogues on one table are swapped together, since they are not independent.
        differences = [
            Observation("", str(k[0]), first[k] - second[k]) for k in first if k in second
        ]
        yield Contrast(
            between=f"{one} and {other}" + f", {ESCALATING}" * (field == "language"),
            measure=measure,
            pairs=len(differences),
            difference=mean(differences),
            p=permutation_p(differences),
        )


def _rate(turns: Sequence[Labelled], name: str) -> Rate:
    measured = ((turn.dialogue.number, turn.measure(name)) for turn in turns)
    return rate((number, bool(found)) for number, found in measured if found is not None)


def _all(turns: Sequence[Labelled], field: str) -> list[str]:
    return list(dict.fromkeys(getattr(turn.dialogue, field) for turn in turns))
