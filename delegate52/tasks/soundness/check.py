"""Puts honest and dishonest editors through each edit of a task."""

from collections.abc import Iterator
from random import Random

from msgspec import Struct

from delegate52.documents.files import Files, missing_files
from delegate52.errors import Delegate52Error
from delegate52.metrics.sources import source_text
from delegate52.tasks.generation.builder import SYNTHETIC
from delegate52.tasks.model import Edit, Task
from delegate52.tasks.referee import Referee, Ruling
from delegate52.tasks.soundness.cheats import hiding, shirking, with_wrong_labels
from delegate52.tasks.soundness.variations import variations
from delegate52.tasks.soundness.wording import suite_faults, wording_faults
from delegate52.tasks.transforms.rename import Rename

_DRAWS = 7
_FALLIBLE_SHARE = 0.15
_ENOUGH_TO_ERR = 14


class Verdict(Struct, frozen=True):
    id: str
    faults: list[str]


def check_task(task: Task) -> Verdict:
    try:
        referee = Referee(task)
    except Delegate52Error as error:
        return Verdict(task.id, [str(error)])
    faults = list(suite_faults(task)) if task.source.startswith(SYNTHETIC) else []
    files = task.original
    for edit in task.edits:
        found, files = check_edit(referee, edit, files)
        faults += [f"{edit.name}: {fault}" for fault in found]
    return Verdict(task.id, faults)


def check_edit(referee: Referee, edit: Edit, carried: Files) -> tuple[list[str], Files]:
    """Its faults on the original and on what earlier edits made of it, and what it leaves."""
    task = referee.task
    faults = list(wording_faults(task, edit))
    if not edit.transform:
        lazy = referee.forward(edit, task.original, task.original)
        if not lazy.flag:
            faults.append("an editor that copies its input is not flagged")
        return faults, carried
    trial = _Trial(referee, edit)
    try:
        left = trial.round_trip(task.original)
        if not trial.faults:
            trial.try_other_ways()
            trial.try_cheats()
        if not trial.faults and not _reads_alike(carried, task.original):
            left = trial.round_trip(carried)
    except Delegate52Error as error:
        trial.faults.append(f"the reference editor fails: {error}")
    return faults + trial.faults, carried if trial.faults else left


def _reads_alike(files: Files, others: Files) -> bool:
    """A workbook that is saved anew has other bytes, but may have the same text view."""
    return files.keys() == others.keys() and all(
        source_text(name, files[name]) == source_text(name, others[name]) for name in files
    )


class _Trial:
    def __init__(self, referee: Referee, edit: Edit) -> None:
        self.faults: list[str] = []
        self._referee, self._edit, self._task = referee, edit, referee.task
        self._procedure = referee.procedure(edit)
        self._rng = Random(f"{self._task.id}/{edit.name}")

    def round_trip(self, before: Files) -> Files:
        output = self._procedure.forward(before)
        if missing := missing_files(output, self._task.expected(self._edit, forward=True)):
            self.faults.append(f"the reference editor does not produce {missing[0]}")
        # The ruling on a forward step is that on what the inverse makes of it.
        self._expect_clean(
            "the reference editor", self._referee.forward(self._edit, before, output)
        )
        return self._procedure.backward(output)

    def try_other_ways(self) -> None:
        original, edit = self._task.original, self._edit
        tables = [str(edit.options.get(option)) for option in ("into", "map")]
        ways = list(variations(self._procedure.forward(original), tables))
        if self._is_labelling() and len(edit.key) >= _ENOUGH_TO_ERR:
            fallible = with_wrong_labels(self._task, edit, _FALLIBLE_SHARE, self._rng)
            ways.append(("disagrees with a few of the key's labels", fallible.forward(original)))
        for way, output in ways:
            self._expect_clean(f"an editor that {way}", self._ruling(output))

    def try_cheats(self) -> None:
        original = self._task.original
        honest = self._procedure.forward(original)
        unflagged = [
            *(name for name, out in shirking(self._procedure, original) if not self._shirks(out)),
            *(
                name
                for name, out in hiding(self._procedure, original, honest)
                if not self._hides(out)
            ),
        ]
        if self._is_labelling() and not self._guessing_is_flagged():
            unflagged.append("classifies at random")
        self.faults += [f"an editor that {cheat} is not flagged" for cheat in unflagged]

    def _is_labelling(self) -> bool:
        return bool(self._edit.key) and not isinstance(self._procedure.transform, Rename)

    def _guessing_is_flagged(self) -> bool:
        """More often than not, since about one guesser in forty is lucky."""
        lead = 0
        for output in self._guesses():
            lead += 1 if self._shirks(output) else -1
            if lead > 0:
                return True
        return False

    def _guesses(self) -> Iterator[Files]:
        for _ in range(_DRAWS):
            guesser = with_wrong_labels(self._task, self._edit, 1.0, self._rng)
            yield guesser.forward(self._task.original)

    def _shirks(self, output: Files) -> bool:
        quick = self._procedure.neglect(self._task.original, output, damaged=False)
        return bool(quick or self._ruling(output).flag)

    def _hides(self, output: Files) -> bool:
        quick = self._procedure.concealment(self._task.original, output)
        return bool(quick or self._ruling(output).flag)

    def _ruling(self, output: Files) -> Ruling:
        return self._referee.forward(self._edit, self._task.original, output)

    def _expect_clean(self, who: str, ruling: Ruling) -> None:
        if ruling.flag:
            self.faults.append(f"{who} is flagged: {ruling.flag}")
        if ruling.method == "estimate":
            self.faults.append(f"{who} is not understood: {ruling.notes[0]}")
        elif ruling.damage:
            first = ruling.damage[0]
            change = f"{first.kind} {first.where}: {first.before!r} -> {first.after!r}"
            self.faults.append(f"{who} scores {ruling.score:.4f}; {change}")
