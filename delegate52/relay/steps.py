"""The rules of a relay: what a step is given, and what it leaves for the next."""

import hashlib
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from delegate52.agents.editor import Outcome, Step, StepResult
from delegate52.documents.files import Files, missing_files
from delegate52.documents.text import encode
from delegate52.tasks.model import Edit, Task

# Sizes, against the original's, past which the editor has swelled the files. A backward step
# starts from another format, which may well be wordier.
_GROWN_FORWARD = 1.25
_GROWN_BACKWARD = 4.0


class Assignment(Struct, frozen=True, kw_only=True):
    """All that it takes to carry out one step and judge it, as plain data."""

    task: Task
    task_digest: str
    edit: Edit
    repeat: int
    number: int
    files: Files
    """What the last step left, or the original."""
    held: float = 0.0
    """From the last step's verdict."""
    seed: int = 0
    """The run's."""
    with_distractors: bool = True

    @property
    def forward(self) -> bool:
        return self.number % 2 == 1

    @property
    def expected(self) -> tuple[str, ...]:
        return self.task.expected(self.edit, forward=self.forward)

    @property
    def distractors(self) -> dict[str, bytes]:
        """A name that the work itself needs is never a distractor's."""
        offered = self.task.distractors if self.with_distractors else {}
        taken = {*self.files, *self.expected}
        return {name: content for name, content in offered.items() if name not in taken}

    @property
    def nothing_left(self) -> bool:
        return not any(content.strip() for content in self.files.values())

    def without_distractors(self) -> Self:
        return replace(self, task=without_distractors(self.task))

    def step(self) -> Step:
        """What the editor sees. Its mappings are copies, so an editor cannot alter the relay's."""
        limit = _GROWN_FORWARD if self.forward else _GROWN_BACKWARD
        place = encode(f"{self.seed}\0{self.task.id}\0{self.repeat}\0{self.number}")
        return Step(
            instruction=self.edit.forward if self.forward else self.edit.backward,
            files=dict(self.files),
            distractors=self.distractors,
            expected=self.expected,
            task=self.task.id,
            domain=self.task.domain,
            edit=self.edit.name,
            number=self.number,
            repeat=self.repeat,
            seed=int.from_bytes(hashlib.sha256(place).digest()[:4]),
            grown=size(self.files) > limit * size(self.task.original),
        )

    def left(self, returned: Files) -> dict[str, bytes]:
        """Every file that the editor returned or kept, even misnamed, but the distractors."""
        distractors = self.distractors
        return {name: returned[name] for name in sorted(returned) if name not in distractors}

    def outcome(self, result: StepResult) -> Outcome:
        if result.outcome == "ok" and missing_files(self.left(result.files), self.expected):
            return "bad_output"
        return result.outcome


def without_distractors(task: Task) -> Task:
    """For another process. They are most of a task's bytes, and are never scored."""
    return replace(task, distractors={})


def size(files: Files) -> int:
    return sum(map(len, files.values()))
