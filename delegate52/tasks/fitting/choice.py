"""Chooses a varied few of the edits proposed for a file, each of which passes `tasks check`."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from delegate52.errors import Delegate52Error
from delegate52.tasks.generation.builder import complete_edit
from delegate52.tasks.model import Edit, Task
from delegate52.tasks.referee import Referee
from delegate52.tasks.soundness.check import check_edit

MOST_EDITS = 8
_ALTERNATIVES_TRIED = 5
# One of each family comes before the second of any. A domain's standard edits stand between these.
_FIRST = ("annotate", "split", "sort")
_LATER = (
    *("pseudonymise", "extract", "demote", "scale", "group", "convert", "shift", "redact"),
    *("band", "dates", "figures", "sort", "annotate", "extract", "scale", "redact", "capitals"),
)


def sound_edits(task: Task, candidates: Iterable[Edit]) -> tuple[tuple[Edit, ...], list[str]]:
    """Those chosen, and the first fault of each that was tried in vain."""
    proposed: dict[str, list[Edit]] = {}
    for proposal in candidates:
        proposed.setdefault(proposal.name, []).append(proposal)
    standard = [name for name in proposed if name not in (*_FIRST, *_LATER)]
    choice = _Choice(task)
    for name in (*_FIRST, *standard, *_LATER):
        if len(choice.edits) < MOST_EDITS and name in proposed:
            proposed[name] = choice.take_one(proposed[name])
    return tuple(choice.edits), choice.rejections


class _Choice:
    def __init__(self, task: Task) -> None:
        self.edits: list[Edit] = []
        self.rejections: list[str] = []
        self._task, self._carried = task, task.original

    def take_one(self, alternatives: list[Edit]) -> list[Edit]:
        """Take the first that is sound, and give those that a second of its name may come from."""
        uses = Counter(edit.options["file"] for edit in self.edits)
        waiting = sorted(alternatives, key=lambda proposal: uses[proposal.options["file"]])
        for tried, proposal in enumerate(waiting[:_ALTERNATIVES_TRIED], 1):
            try:
                fault = self._take(proposal)
            except (Delegate52Error, ValueError) as error:
                fault = str(error)
            if fault is None:
                return [other for other in waiting[tried:] if _subject(other) != _subject(proposal)]
            self.rejections.append(fault)
        return waiting[_ALTERNATIVES_TRIED:]

    def _take(self, proposal: Edit) -> str | None:
        """Its first fault, if it cannot be taken."""
        if any(edit.name == proposal.name for edit in self.edits):
            proposal = replace(proposal, name=f"{proposal.name}-2")
        edit = complete_edit(self._task, proposal)
        if len(set(edit.forward_files)) < len(edit.forward_files):
            return "it would overwrite one of the files"
        faults, left = check_edit(Referee(replace(self._task, edits=(edit,))), edit, self._carried)
        if faults:
            return faults[0]
        self.edits.append(edit)
        self._carried = left
        return None


def _subject(edit: Edit) -> tuple[str, str]:
    """What a second edit of the same name must differ in."""
    options = edit.options
    kind = str(options.get("items", "")).partition("[")[0]
    values = (options.get(option) for option in ("by", "columns", "fields", "changes"))
    is_titled = kind in ("", "row", "object", "value")
    return options["file"], str(next(filter(None, values), kind) if is_titled else kind)
