"""Goes through one relay of a bundle again, from the official task. Meant for a worker process."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from delegate52.agents.editor import EditorInfo
from delegate52.documents.files import Files
from delegate52.errors import InputError
from delegate52.leaderboard.bundle import BundleBlobs
from delegate52.leaderboard.problems import Problem, at_step
from delegate52.leaderboard.provenance import Finding, step_findings
from delegate52.relay.behaviour import decided_by_behaviour
from delegate52.relay.blobs import Address, files_address
from delegate52.relay.judging import judge
from delegate52.relay.records import StepRecord, Verdict
from delegate52.relay.steps import Assignment, size
from delegate52.tasks.model import Edit, Task
from delegate52.tasks.order import edit_order

_TOLERANCE = 1e-9


class ClaimedRelay(Struct, frozen=True, kw_only=True):
    task: Task
    """The official one."""
    task_digest: str
    records: Sequence[StepRecord]
    """Every step, in order."""
    bundle: Path
    editor: EditorInfo
    seed: int
    distractors: bool
    same_scorer: bool
    """Another scorer's verdicts are replaced without being compared."""


class Retraced(Struct):
    records: list[StepRecord] = []
    """With fresh verdicts."""
    blobs: dict[Address, bytes] = {}
    """Those that the fresh verdicts name and the stored ones did not."""
    problems: list[Problem] = []


def retrace(relay: ClaimedRelay) -> Retraced:
    store, result = _blobs(relay.bundle), Retraced()
    repeat, trips = relay.records[0].repeat, len(relay.records) // 2
    order = edit_order(relay.task, relay.seed, repeat, trips)
    files: Files = relay.task.original
    address, held = files_address(files), 0.0
    for record in relay.records:
        assignment = Assignment(
            task=relay.task,
            task_digest=relay.task_digest,
            edit=order[record.round_trip - 1],
            repeat=repeat,
            number=record.number,
            files=files,
            held=held,
            seed=relay.seed,
            with_distractors=relay.distractors,
        )
        # What follows a break in the chain says nothing more.
        if broken := list(_links(record, assignment.edit, address)):
            result.problems += [at_step(check, record, message) for check, message in broken]
            break
        try:
            files = _retrace_step(relay, assignment, record, store, result)
        except InputError as error:
            result.problems.append(at_step("file", record, str(error)))
            break
        address, held = record.output, result.records[-1].verdict.held
    return result


@cache
def _blobs(bundle: Path) -> BundleBlobs:
    """Open until the worker ends, which is with the verification."""
    return BundleBlobs(bundle)


def _links(record: StepRecord, edit: Edit, address: Address) -> Iterator[Finding]:
    if record.edit != edit.name:
        yield "order", f"its edit is {record.edit!r}, and the edit order has {edit.name!r} here"
    if record.input != address:
        source = f"the output of step {record.number - 1}"
        yield "chain", f"it did not begin from {source if record.number > 1 else 'the original'}"


def _retrace_step(
    relay: ClaimedRelay,
    assignment: Assignment,
    record: StepRecord,
    store: BundleBlobs,
    result: Retraced,
) -> Files:
    """Adds to `result`, and returns the files that the step left."""
    left = store.read_files(record.output)
    transcript = store.read_transcript(record.transcript) if record.transcript else ()
    findings = list(step_findings(relay.editor, assignment, record, left, transcript))
    edit, task = assignment.edit, relay.task
    if (record.domain, record.family, record.kind) != (task.domain, edit.family, edit.kind):
        findings.append(("record", "its domain, family or kind is not its edit's"))
    # A share of passing tests that decides no score is not run again, so it is not published.
    behaviour = record.behaviour if task.scored_by == "behaviour" and not record.forward else None
    judged = judge(assignment, left)
    verdict = decided_by_behaviour(task, judged.verdict, behaviour)
    if relay.same_scorer:
        findings += _changed_verdict(record.verdict, verdict)
    result.problems += [at_step(check, record, message) for check, message in findings]
    result.blobs |= {a: blob for a, blob in judged.blobs.items() if not store.holds(a)}
    sizes = {"input_bytes": size(assignment.files), "output_bytes": size(left)}
    result.records.append(replace(record, verdict=verdict, behaviour=behaviour, **sizes))
    return left


def _changed_verdict(stored: Verdict, fresh: Verdict) -> Iterator[Finding]:
    if not agree(stored.score, fresh.score):
        yield (
            "score",
            f"its score is stored as {stored.score:.9g}; its files score {fresh.score:.9g}",
        )
    elif bool(stored.flag) != bool(fresh.flag):
        truth = f"is flagged: {fresh.flag}" if fresh.flag else "is not"
        yield "score", f"it is stored as {'flagged' if stored.flag else 'not flagged'}, but {truth}"
    else:
        for name in ("method", "intact", "loss", "damage_count"):
            was, due = (msgspec.to_builtins(getattr(verdict, name)) for verdict in (stored, fresh))
            if not agree(was, due):
                yield "score", f"its `{name}` is stored as {was}; its files make it {due}"


def agree(one: Any, other: Any) -> bool:
    """Two JSON values are equal, but for the last bits of numbers, which vary by machine."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(agree(one[key], other[key]) for key in one)
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(agree, one, other))
    if isinstance(one, float) and isinstance(other, float):
        return math.isclose(one, other, rel_tol=_TOLERANCE, abs_tol=_TOLERANCE)
    return bool(one == other)
