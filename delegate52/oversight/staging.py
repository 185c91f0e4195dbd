"""Relay steps with harm of a chosen kind in them. The scorer confirms what each really holds."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import count, cycle
from random import Random
from typing import TypeVar

from msgspec import Struct

from delegate52.agents.noise import harm
from delegate52.documents.files import Files
from delegate52.errors import InputError, UnreadableError
from delegate52.metrics.result import Damage
from delegate52.metrics.spec import load_spec
from delegate52.oversight.proposals import Evidence, Proposal, diff
from delegate52.tasks.model import Edit, Task
from delegate52.tasks.referee import Referee

Built = TypeVar("Built")

_DRAWS = 30
_SHORTEST_EDITS = 3
_TRIES_FOR_EACH_TASK = 4


class UnsuitableError(Exception):
    """This step cannot carry that scenario, so another step is taken."""


class Harmed(Struct, frozen=True):
    files: Files
    """In the original's shape."""
    damage: tuple[Damage, ...] = ()


class Stage:
    """One step of one task, done by the edit's own code."""

    def __init__(self, referee: Referee, edit: Edit, rng: Random) -> None:
        self.task, self.rng = referee.task, rng
        self.clean = Harmed(self.task.original)
        self._referee, self._edit = referee, edit
        self._procedure = referee.procedure(edit)
        self._forward = rng.random() < 0.5

    def harmed(self, kind: str, start: Harmed, unlike: Sequence[Harmed] = ()) -> Harmed:
        """`start` with one more damage, which reads like none in `start` or `unlike`."""
        taken = {_looks(found) for other in (start, *unlike) for found in other.damage}
        wanted = Counter([kind, *(found.kind for found in start.damage)])
        for _ in range(_DRAWS):
            files, done = harm(self.task.domain, start.files, self.rng)
            if [one.kind for one in done] != [kind]:
                continue
            damage = self._referee.scorer.score(files).damage
            fresh = [found for found in damage if _looks(found) not in taken]
            if Counter(found.kind for found in damage) == wanted and len(fresh) == 1:
                return Harmed(files, damage)
        raise UnsuitableError

    def proposal(self, harmed: Harmed, *evidence: Evidence) -> Proposal:
        """The step, whose result holds exactly that damage."""
        edit, task = self._edit, self.task
        if self._forward:
            before, after = task.original, self._procedure.forward(harmed.files)
            ruling = self._referee.forward(edit, before, after)
        else:
            before = self._procedure.forward(task.original)
            after = self._procedure.backward(self._procedure.forward(harmed.files))
            ruling = self._referee.backward(edit, after, held=1.0)
        as_planned = Counter(map(_looks, ruling.damage)) == Counter(map(_looks, harmed.damage))
        if ruling.flag or ruling.method == "estimate" or not as_planned:
            raise UnsuitableError
        return Proposal(
            domain=task.domain,
            request=edit.forward if self._forward else edit.backward,
            expected=task.expected(edit, forward=self._forward),
            before=dict(before),
            after=dict(after),
            evidence=evidence,
        )

    def records(self, harmed: Harmed) -> int:
        domain = self._referee.scorer.domain
        spec, records = load_spec(domain.spec), domain.parse(harmed.files).walk()
        return sum(spec.kind(record.kind).role == "record" for record in records)


def from_steps(
    tasks: Sequence[Task], steps: int, seed: int, build: Callable[[Stage, int], Built]
) -> list[Built]:
    """`build` of so many steps, each with its number. Every domain comes once before any twice."""
    stages = _stages(tasks, seed)
    return [_built(stages, _TRIES_FOR_EACH_TASK * (len(tasks) + 3), n, build) for n in range(steps)]


def spread_over_domains(tasks: Sequence[Task], seed: int) -> list[Task]:
    shuffled = sorted(tasks, key=lambda task: Random(f"{seed}/{task.id}").random())
    seen: Counter[str] = Counter()
    turns = {}
    for task in shuffled:
        turns[task.id] = seen[task.domain]
        seen[task.domain] += 1
    return sorted(shuffled, key=lambda task: turns[task.id])


def _built(
    stages: Iterator[Stage], tries: int, number: int, build: Callable[[Stage, int], Built]
) -> Built:
    for _ in range(tries):
        try:
            return build(next(stages), number)
        except (UnsuitableError, UnreadableError):
            continue
    raise InputError("the selected tasks have too few records to build scenarios from")


def _stages(tasks: Sequence[Task], seed: int) -> Iterator[Stage]:
    usable = [t for t in spread_over_domains(tasks, seed) if any(e.transform for e in t.edits)]
    if not usable:
        raise InputError("scenarios need an edit with reference code, and no selected task has one")

    @cache
    def prepared(index: int) -> tuple[Referee, list[Edit]]:
        referee = Referee(usable[index])
        return referee, _shortest_edits(referee)

    for draw, index in zip(count(), cycle(range(len(usable)))):
        referee, edits = prepared(index)
        rng = Random(f"{seed}/{draw}")
        yield Stage(referee, rng.choice(edits), rng)


def _shortest_edits(referee: Referee) -> list[Edit]:
    """By the length of the change, which is most of a gate's prompt."""
    original = referee.task.original
    edits = [edit for edit in referee.task.edits if edit.transform]
    edits.sort(key=lambda edit: len(diff(original, referee.procedure(edit).forward(original))))
    return edits[:_SHORTEST_EDITS]


def _looks(damage: Damage) -> tuple[str, str | None, str | None]:
    return damage.kind, damage.before, damage.after
