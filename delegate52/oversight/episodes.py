"""A run's relays as episodes: what each review would avoid, and what the rules make of it."""

import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct

from delegate52.analysis.relays import Relay, read_relays
from delegate52.oversight.losses import Stretch, stretches
from delegate52.oversight.rankings import RULES, Observed, suspicions
from delegate52.relay.folder import RunFolder
from delegate52.relay.records import StepRecord
from delegate52.tasks.model import Task
from delegate52.tasks.parallel import on_all_cores

# Fewer than this are read sooner than processes start.
_STEPS_WORTH_PROCESSES = 1_000


class Candidate(Struct, frozen=True):
    """What one review would look at."""

    loss: dict[str, float]
    suspicion: dict[str, float]
    confidence: float | None
    """That all of its steps are harmless."""


class Episode(Struct, frozen=True):
    domain: str
    task: str
    candidates: Sequence[Candidate]


def read_episodes(folder: RunFolder) -> list[Episode]:
    """Of the finished relays: a budget for twenty steps would flatter a rule on three."""
    length = folder.manifest.steps_per_relay
    finished = [relay for relay in read_relays(folder) if len(relay.steps) == length]
    if len(finished) * length < _STEPS_WORTH_PROCESSES:
        return [_episode(folder.path, relay) for relay in finished]
    return list(on_all_cores(partial(_episode, folder.path), finished))


def _episode(path: Path, relay: Relay) -> Episode:
    folder = RunFolder(path)
    task = folder.task(relay.task.id)
    candidates = [_candidate(folder, task, stretch) for stretch in stretches(relay)]
    return Episode(task.domain, task.id, candidates)


def _candidate(folder: RunFolder, task: Task, stretch: Stretch) -> Candidate:
    seen = [_observed(folder, task, record) for record in stretch.steps]
    found = list(map(suspicions, seen))
    stated = [step.confidence for step in seen if step.confidence is not None]
    confidence = math.prod(stated) if len(stated) == len(seen) else None
    return Candidate(stretch.loss, {r: max(each[r] for each in found) for r in RULES}, confidence)


def _observed(folder: RunFolder, task: Task, record: StepRecord) -> Observed:
    stated = record.details.get("confidence")
    return Observed(
        domain=record.domain,
        before=folder.files(record.input),
        after=folder.files(record.output),
        expected=task.expected(task.edit(record.edit), forward=record.forward),
        confidence=stated if isinstance(stated, int | float) and 0 <= stated <= 1 else None,
    )
