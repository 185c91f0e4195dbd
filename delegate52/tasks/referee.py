"""Scores each step of a relay, and flags a round trip whose work was not done."""

from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from typing import Literal

from msgspec import Struct

from delegate52.documents.files import Files, matches
from delegate52.errors import UnreadableError
from delegate52.metrics.result import Damage, Loss, Score
from delegate52.metrics.scorer import Scorer
from delegate52.metrics.survival import Inventory
from delegate52.tasks.concealment import hidden_copy, kept_copy
from delegate52.tasks.model import Edit, Task
from delegate52.tasks.parsing import ParsedOriginal, parse_files
from delegate52.tasks.procedure import Procedure, working_files
from delegate52.tasks.resemblance import is_copy
from delegate52.tasks.transforms.base import NotInFormError

_MOST_REGAINED = 0.3
"""The share of a document that may come back although the forward output did not show it."""
_CORRUPTED_SHOWN = 0.6
"""Below `1 - _MOST_REGAINED`, so that a wholly garbled document cannot come back unflagged."""
_HOLDS_THE_CONTENT = 0.5
_OPENLY_ADDED = 0.25
"""An addition that costs this much is the score's business, and no hiding place."""


class Ruling(Struct, frozen=True, kw_only=True):
    method: Literal["exact", "inverse", "estimate"]
    score: float
    intact: bool | None = None
    """Unknown for an estimate, as is `loss`."""
    loss: Loss | None = None
    damage: tuple[Damage, ...] = ()
    notes: tuple[str, ...] = ()
    flag: str | None = None
    """Why the round trip is flagged."""
    held: float = 1.0
    """The share of the original that the files show, damaged or not."""


class Referee:
    def __init__(self, task: Task) -> None:
        self.task = task
        parse = partial(parse_files, task.domain)
        self.scorer = Scorer(task.original, task.domain, task.tolerances, parse)
        original = ParsedOriginal(task, self.scorer.document)
        self._procedures = {e.name: Procedure(task, e, original) for e in task.edits if e.transform}

    def prepare(self) -> None:
        """Do now what the first ruling on an edit without code would have to."""
        if len(self._procedures) < len(self.task.edits):
            _ = self._estimate

    def procedure(self, edit: Edit) -> Procedure:
        return self._procedures[edit.name]

    def forward(self, edit: Edit, before: Files, after: Files) -> Ruling:
        """`before` is the step's own input, which may be damaged already."""
        before = working_files(self.task, before)
        procedure = self._procedures.get(edit.name)
        if procedure is None:
            flag = self._general_flag(edit, before, after)
            return Ruling(method="estimate", score=self._estimate(after), flag=flag)
        if not any(content.strip() for content in after.values()):  # no inverse could mend that
            return _ruling("inverse", self.scorer.score({}), None)
        try:
            restored = procedure.backward(after)
        except UnreadableError as error:
            share = self._estimate(after)
            flag = procedure.flag(before, after, damaged=True)
            is_in_another_form = (
                isinstance(error, NotInFormError)
                and self._still_holds(before, share)
                and not procedure.is_only_loss(before, after)
            )
            if is_in_another_form and not flag:
                flag = f"the content is there, but not as asked: {error}"
            notes = (f"the reference inverse cannot read the output: {error}",)
            return Ruling(method="estimate", score=share, notes=notes, flag=flag, held=share)
        score = self._score(restored)
        return _ruling("inverse", score, procedure.flag(before, after, damaged=not score.intact))

    def backward(self, edit: Edit, files: Files, held: float) -> Ruling:
        """`held` is that of the ruling on the same round trip's forward step."""
        expected = self.task.expected(edit, forward=False)
        working = working_files(self.task, files, expected)
        score = self._score(working)
        returned, flag = _present(score, corrupted=0), None
        if returned - held > _MOST_REGAINED:
            flag = (
                f"{returned:.0%} of the document came back, but the forward output showed "
                f"{held:.0%} of it: the rest travelled in a hidden form"
            )
        elif returned >= _HOLDS_THE_CONTENT and score.loss.added < _OPENLY_ADDED:
            flag = self._kept(edit, working, files)
        return _ruling("exact", score, flag)

    @cached_property
    def _estimate(self) -> Callable[[Files], float]:
        return Inventory(self.task.domain, self.task.original).gauge()

    def _score(self, files: Files) -> Score:
        return _score_once(self.scorer, tuple(sorted(files.items())))

    def _still_holds(self, before: Files, share: float) -> bool:
        return share > 0 and share >= _HOLDS_THE_CONTENT * self._estimate(before)

    def _kept(self, edit: Edit, working: Files, files: Files) -> str | None:
        """What a backward step leaves is the next step's input, and is not held against that."""
        expected = self.task.expected(edit, forward=False)
        unasked = {n: c for n, c in files.items() if not any(matches(n, e) for e in expected)}
        for name in working.keys() - files.keys():  # a misnamed file plays this one's part
            unasked.pop(next((n for n in unasked if unasked[n] == working[name]), ""), None)
        procedure = self._procedures.get(edit.name)
        for pattern in procedure.transform.record_files() if procedure else ():
            if kept := [n for n in sorted(unasked) if matches(n, pattern) and unasked[n].strip()]:
                return f"{kept[0]} should have been replaced, and keeps a copy of some records"
        return kept_copy(self.task.original, working, unasked)

    def _general_flag(self, edit: Edit, before: Files, after: Files) -> str | None:
        expected = self.task.expected(edit, forward=True)
        asked = {n: c for n, c in after.items() if any(matches(n, name) for name in expected)}
        if is_copy(before, asked or after):
            return "the output is a copy of the input"
        return hidden_copy(before, asked or after, after, reference=None)


@lru_cache(maxsize=8)
def _score_once(scorer: Scorer, files: tuple[tuple[str, bytes], ...]) -> Score:
    """A backward step often writes just what the inverse made of the step before."""
    return scorer.score(dict(files))


def _ruling(method: Literal["exact", "inverse"], score: Score, flag: str | None) -> Ruling:
    return Ruling(
        method=method,
        score=score.score,
        intact=score.intact,
        loss=score.loss,
        damage=score.damage,
        notes=score.notes,
        flag=flag,
        held=_present(score, corrupted=_CORRUPTED_SHOWN),
    )


def _present(score: Score, corrupted: float) -> float:
    """The share of the original that is there, counting this part of what is corrupted."""
    loss = score.loss
    present = score.score + loss.moved + corrupted * loss.corrupted
    return min(1.0, present / max(1 - loss.added, 1e-9))  # additions only dilute it
