"""Makes a run of upstream's logs: their replies, judged as if our editor had given them."""

import asyncio
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from delegate52.agents.editor import EditorInfo, ManagedEditor, Message, Step, StepResult, Usage
from delegate52.agents.llm import replay
from delegate52.agents.models.secrets import Secrets
from delegate52.errors import Delegate52Error, InputError
from delegate52.metrics.spec import scorer_digest
from delegate52.relay.blobs import Parcel
from delegate52.relay.execution import OpenStep, StepExecutor
from delegate52.relay.plan import task_entry
from delegate52.relay.records import (
    MAX_REPEATS,
    MAX_ROUND_TRIPS,
    AbandonedAttempt,
    Manifest,
    RelayId,
    StepRecord,
)
from delegate52.relay.steps import Assignment
from delegate52.relay.workers import cores
from delegate52.relay.writer import RunWriter, stored_run, writing
from delegate52.tasks.model import Task
from delegate52.tasks.selection import combined_digest, suite_name
from delegate52.tasks.storage import task_name
from delegate52.tasks.upstream.logs import LoggedStep, log_files, read_log, relays_of
from delegate52.tasks.upstream.sample import sample_id
from delegate52.version import __version__

_AGENT_PREFIX = "agentic-"
Done = TypeVar("Done")
Relays = Mapping[RelayId, Sequence[LoggedStep]]


class Imported(Struct, frozen=True, kw_only=True):
    path: str
    model: str
    relays: int
    steps: int
    incomplete_relays: int
    abandoned_steps: int
    """Those of relays that were given up and begun again, and steps that were done twice."""
    torn_logs: list[str]
    """Logs whose last line was cut off."""


class _LoggedEditor(ManagedEditor):
    def __init__(self, relays: Relays, info: EditorInfo) -> None:
        self.name, self._relays, self._info = info.name, relays, info

    def info(self) -> EditorInfo:
        return self._info

    async def edit(self, step: Step) -> StepResult:
        logged = self._relays[RelayId(step.task, step.repeat)][step.number - 1]
        reply = (Message("assistant", logged.raw_llm_response or ""),)
        return StepResult(files=replay(step, reply), transcript=reply)


async def import_logs(
    paths: Sequence[Path],
    tasks: Sequence[Task],
    out: Path,
    *,
    model: str | None = None,
    simulated: bool = False,
    watch: Callable[[int, int], None] = lambda done, total: None,
) -> Imported:
    """The folder becomes a run only once every step is judged."""
    if stored_run(out):
        raise InputError(f"{out}: holds a run already; choose a new or empty folder")
    logs = {path: read_log(path) for path in log_files(paths)}
    steps = _of_one_model([step for found, _ in logs.values() for step in found], model, paths)
    owners = _tasks_by_sample(steps, tasks)
    relays = _kept_relays(steps, owners)
    used = {task.id: task for task in sorted(owners.values(), key=lambda task: task.id)}
    parcel = Parcel()
    manifest = replace(
        _manifest(relays, list(used.values()), parcel, simulated),
        imported_from=tuple(path.name for path in logs),
    )
    abandoned = list(_abandoned(steps, relays, owners))
    with writing(out) as writer:
        writer.journal.write(parcel.blobs)
        records = await _judged(relays, used, manifest, writer, watch)
        writer.replace_records(records)
        writer.append(abandoned)
        writer.save_manifest(manifest)
    return Imported(
        path=str(out),
        model=steps[0].model_name,
        relays=len(relays),
        steps=len(records),
        incomplete_relays=sum(len(relay) < manifest.steps_per_relay for relay in relays.values()),
        abandoned_steps=len(abandoned),
        torn_logs=[str(path) for path, (_, torn) in logs.items() if torn],
    )


def _of_one_model(
    steps: list[LoggedStep], model: str | None, paths: Sequence[Path]
) -> list[LoggedStep]:
    models = sorted({step.model_name for step in steps})
    if not models:
        raise InputError(f"{paths[0]}: holds no step of upstream's harness")
    if (model or models[0]) not in models or (len(models) > 1 and not model):
        raise InputError(f"the logs are of {', '.join(models)}; choose one with --model")
    chosen = [step for step in steps if step.model_name == (model or models[0])]
    if len({step.distractor_included for step in chosen}) > 1:
        raise InputError("the logs have steps with and without distractors; import them apart")
    return list({step.rid_chain: step for step in chosen}.values())


def _tasks_by_sample(steps: Sequence[LoggedStep], tasks: Sequence[Task]) -> dict[str, Task]:
    known = {task.id.partition("/")[2]: task for task in tasks}
    known |= {sample_id(task): task for task in tasks}
    owners = {}
    for step in steps:
        if not (task := known.get(task_name(step.sample_id))):
            raise InputError(f"the logs have steps of {step.sample_id}, which --tasks lacks")
        if step.number % 2 and all(edit.name != step.target_state_id for edit in task.edits):
            raise InputError(f"{task.id} has no edit {step.target_state_id!r}, as the logs do")
        owners[step.sample_id] = task
    return owners


def _kept_relays(steps: Sequence[LoggedStep], owners: Mapping[str, Task]) -> Relays:
    """A task's finished relays or, where it has none, the one that got furthest."""
    found = relays_of(steps)
    longest = max(map(len, found))
    kept: dict[RelayId, Sequence[LoggedStep]] = {}
    for sample, task in sorted(owners.items()):
        own = [relay for relay in found if relay[0].sample_id == sample]
        whole = [relay for relay in own if len(relay) == longest] or [max(own, key=len)]
        if longest > 2 * MAX_ROUND_TRIPS or len(whole) > MAX_REPEATS:
            raise InputError(f"{sample}: more steps or relays than a run can hold")
        kept |= {RelayId(task.id, repeat): relay for repeat, relay in enumerate(whole)}
    return kept


def _manifest(relays: Relays, tasks: Sequence[Task], parcel: Parcel, simulated: bool) -> Manifest:
    first, now = next(iter(relays.values()))[0], datetime.now(UTC)
    is_agent = first.model_name.startswith(_AGENT_PREFIX)
    entries = tuple(task_entry(task, parcel) for task in tasks)
    repeats = 1 + max(relay.repeat for relay in relays)
    return Manifest(
        version=__version__,
        created=now,
        updated=now,
        editor=EditorInfo(
            name="upstream-agent" if is_agent else "upstream-llm",
            model=first.model_name.removeprefix(_AGENT_PREFIX),
            simulated=simulated,
        ),
        suite=suite_name(tasks),
        tasks_digest=combined_digest(entry.digest for entry in entries),
        scorer_digest=scorer_digest(),
        round_trips=(max(map(len, relays.values())) + 1) // 2,
        repeats=repeats,
        distractors=first.distractor_included,
        only=None if len(relays) == repeats * len(tasks) else tuple(relays),
        tasks=entries,
    )


async def _judged(
    relays: Relays,
    tasks: Mapping[str, Task],
    manifest: Manifest,
    writer: RunWriter,
    watch: Callable[[int, int], None],
) -> list[StepRecord]:
    digests = {entry.id: entry.digest for entry in manifest.tasks}
    waiting, total = iter(relays.items()), sum(map(len, relays.values()))
    records: list[StepRecord] = []

    async def lane(executor: StepExecutor) -> None:
        for relay, steps in waiting:
            task = tasks[relay.task]
            files, held = task.original, 0.0
            for index, logged in enumerate(steps):
                assignment = Assignment(
                    task=task,
                    task_digest=digests[task.id],
                    edit=task.edit(steps[index - index % 2].target_state_id),
                    repeat=relay.repeat,
                    number=logged.number,
                    files=files,
                    held=held,
                    with_distractors=manifest.distractors,
                )
                edited = _closed(await executor.edit(assignment))
                files = edited.files()
                done = _closed(await executor.judge(assignment, edited.record, files))
                writer.journal.write({**edited.blobs, **done.blobs})
                records.append(_as_logged(done.record, logged))
                held = done.record.verdict.held
                watch(len(records), total)

    async with StepExecutor(_LoggedEditor(relays, manifest.editor), Secrets(())) as executor:
        try:
            async with asyncio.TaskGroup() as lanes:
                for _ in range(2 * cores()):
                    lanes.create_task(lane(executor))
        except* Delegate52Error as failures:
            raise failures.exceptions[0] from None
    return sorted(records, key=lambda record: (record.relay, record.number))


def _closed(step: Done | OpenStep) -> Done:
    if isinstance(step, OpenStep):
        attempt = step.attempt
        raise Delegate52Error(f"{attempt.task}, step {attempt.number}: {attempt.cause}")
    return step


def _as_logged(record: StepRecord, logged: LoggedStep) -> StepRecord:
    evaluation = logged.evaluation or {}
    score = evaluation.get("score")
    details: dict[str, float | str] = {}
    if isinstance(score, int | float) and 0 <= score <= 1 + 1e-9:
        details["recorded_score"] = min(float(score), 1.0)
    if error := evaluation.get("error"):
        details["recorded_error"] = ascii(error).strip("'")[:200]
    seconds = _amount(logged.llm_latency) or 0.0
    return replace(record, details=details, usage=_usage(logged), seconds=seconds, finished=None)


def _abandoned(
    steps: Sequence[LoggedStep], relays: Relays, owners: Mapping[str, Task]
) -> Iterator[AbandonedAttempt]:
    kept = {step.rid_chain for relay in relays.values() for step in relay}
    for step in steps:
        if step.rid_chain not in kept:
            yield AbandonedAttempt(
                task=owners[step.sample_id].id,
                repeat=0,
                number=step.number,
                cause="abandoned in the imported log",
                usage=_usage(step),
            )


def _usage(step: LoggedStep) -> Usage:
    return Usage(
        calls=1,
        input_tokens=step.prompt_tokens,
        cached_tokens=None,
        output_tokens=step.completion_tokens,
        reasoning_tokens=step.reasoning_tokens,
        cost=_amount(step.total_usd),
    )


def _amount(value: float | None) -> float | None:
    """Python's JSON has NaN and Infinity, which a record cannot hold."""
    return value if value is not None and 0 <= value < float("inf") else None
