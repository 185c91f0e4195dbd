"""Settles what a run is to be, against what its folder already holds."""

import json
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from delegate52.agents.editor import EditorInfo, Usage
from delegate52.errors import InputError
from delegate52.metrics.spec import scorer_digest
from delegate52.relay.blobs import Address, Parcel
from delegate52.relay.codec import to_json
from delegate52.relay.folder import RunFolder
from delegate52.relay.options import RunOptions
from delegate52.relay.records import Manifest, RelayId, StepRecord, TaskEntry, UnjudgedRecord
from delegate52.tasks.model import Task
from delegate52.tasks.selection import combined_digest, suite_name
from delegate52.tasks.storage import task_digest, task_files, task_tokens
from delegate52.version import __version__

_NAMED_TASKS = 3


class Remainder(Struct, frozen=True):
    """A relay with steps to go."""

    relay: RelayId
    last: StepRecord | None
    unjudged: Mapping[int, UnjudgedRecord]
    """By number, the steps after `last` that need no editor."""

    @property
    def done(self) -> int:
        return self.last.number if self.last else 0


class Plan(Struct, frozen=True, kw_only=True):
    manifest: Manifest
    tasks: Mapping[str, Task]
    new_blobs: dict[Address, bytes]
    """Those of the tasks that the folder does not hold yet."""
    remainders: Sequence[Remainder]
    spent: Sequence[Usage]
    """By each step and abandoned attempt so far."""

    @property
    def steps(self) -> int:
        return len(self.manifest.relays()) * self.manifest.steps_per_relay

    @property
    def steps_left(self) -> int:
        return sum(self.manifest.steps_per_relay - rest.done for rest in self.remainders)


def plan_run(
    options: RunOptions, tasks: Sequence[Task], editor: EditorInfo, stored: RunFolder | None
) -> Plan:
    """Writes nothing. Raises InputError if the stored run is another one, naming what differs."""
    relays = stored.relays() if stored else {}
    spent = [record.usage for records in relays.values() for record in records]
    unjudged: dict[RelayId, dict[int, UnjudgedRecord]] = {}
    for record in stored.unjudged(relays) if stored else ():
        unjudged.setdefault(record.relay, {})[record.number] = record
        spent.append(record.usage)
    # Until a step is recorded nothing is fixed, so a mistyped model does not cost the folder.
    earlier = stored.manifest if stored and spent else None
    spent += [attempt.usage for attempt in stored.abandoned()] if stored else []
    parcel = Parcel()
    manifest = _manifest(options, tasks, editor, earlier, parcel)
    if share := options.share():
        manifest = _shard(manifest, share)
    if earlier and (found := list(differences(earlier, manifest))):
        raise InputError(
            f"{options.out} holds another run: {'; '.join(found)}. "
            "Give the same settings to resume it, or choose another folder"
        )
    last = {relay: records[-1] for relay, records in relays.items() if records}
    every = (Remainder(r, last.get(r), unjudged.get(r, {})) for r in manifest.relays())
    return Plan(
        manifest=manifest,
        tasks={task.id: task for task in tasks},
        new_blobs=parcel.blobs,
        remainders=[rest for rest in every if rest.done < manifest.steps_per_relay],
        spent=spent,
    )


def differences(stored: Manifest, wanted: Manifest) -> Iterator[str]:
    """Why `wanted` neither resumes nor extends `stored`."""
    if stored.imported_from:
        yield "it was imported from logs, and cannot be continued"
        return
    old, new = _fixed(stored), _fixed(wanted)
    # Another editor differs in all its settings, which would bury the one fact that matters.
    for name in ["editor"] if old["editor"] != new["editor"] else old | new:
        if old.get(name) != new.get(name):
            yield f"{name} is {_shown(old.get(name))} there and {_shown(new.get(name))} here"
    if stored.editor.digest != wanted.editor.digest and old["editor"] == new["editor"]:
        yield "the editor's prompts, tools or budgets have changed"
    if stored.scorer_digest != wanted.scorer_digest:
        yield "another scorer scored it, which `delegate52 rescore` puts right"
    for name in ("round_trips", "repeats"):
        if (had := getattr(stored, name)) > (has := getattr(wanted, name)):
            yield f"{name} is {had} there and {has} here, and a run cannot shrink"
    if wanted.only is not None and not set(stored.relays()) <= set(wanted.only):
        yield "it holds relays that are not in this shard"
    yield from _task_differences(stored.tasks, wanted.tasks)


def with_image(manifest: Manifest, image: str | None) -> Manifest:
    """The manifest once the editor is open and its image known.

    Our own image gets a new id whenever it is built again, so a change is recorded. In an image
    of the user's, a change may be another version of the very program under test.
    """
    earlier = manifest.editor.sandbox_image
    if earlier and image != earlier:
        if name := manifest.editor.settings.get("image"):
            raise InputError(f"the image {name} was {earlier} when the run began, and is {image}")
        others = dict.fromkeys(i for i in (*manifest.earlier_images, earlier) if i != image)
        manifest = replace(manifest, earlier_images=tuple(others))
    return replace(manifest, editor=replace(manifest.editor, sandbox_image=image))


def _manifest(
    options: RunOptions,
    tasks: Sequence[Task],
    editor: EditorInfo,
    earlier: Manifest | None,
    parcel: Parcel,
) -> Manifest:
    known = {entry.digest: entry for entry in earlier.tasks} if earlier else {}
    entries = tuple(known.get(task_digest(task)) or task_entry(task, parcel) for task in tasks)
    same_tasks = earlier if earlier and set(entries) == set(earlier.tasks) else None
    model, now = options.editing.model, datetime.now(UTC)
    return Manifest(
        version=__version__,
        created=earlier.created if earlier else now,
        updated=now,
        editor=replace(editor, sandbox_image=earlier.editor.sandbox_image if earlier else None),
        earlier_images=earlier.earlier_images if earlier else (),
        model_settings=model.recorded() if model else {},
        suite=same_tasks.suite if same_tasks else suite_name(tasks),
        tasks_digest=combined_digest(entry.digest for entry in entries),
        scorer_digest=scorer_digest(),
        seed=options.seed,
        round_trips=options.round_trips,
        repeats=options.repeats,
        distractors=options.distractors,
        tasks=entries,
    )


def _shard(manifest: Manifest, share: slice) -> Manifest:
    """Repeat by repeat, so that more repeats leave each relay in its shard."""
    relays = sorted(manifest.relays(), key=lambda relay: (relay.repeat, relay.task))
    if not relays[share]:
        raise InputError(f"this shard is empty: the whole run has only {len(relays)} relays")
    return replace(manifest, only=tuple(relays[share]))


def task_entry(task: Task, parcel: Parcel) -> TaskEntry:
    return TaskEntry(
        id=task.id,
        domain=task.domain,
        digest=task_digest(task),
        files=parcel.add_files(task_files(task)),
        tokens=task_tokens(task),
    )


def _fixed(manifest: Manifest) -> dict[str, Any]:
    """What no resumption may change, as it reads once stored."""
    editor = manifest.editor
    fixed = {
        **editor.settings,
        "editor": editor.name,
        "kind": editor.kind,
        "model": editor.model,
        "seed": manifest.seed,
        "distractors": manifest.distractors,
    }
    return dict(json.loads(to_json(fixed)))


def _shown(value: object) -> str:
    return "not set" if value is None else json.dumps(value, ensure_ascii=False)


def _task_differences(stored: Sequence[TaskEntry], wanted: Sequence[TaskEntry]) -> Iterator[str]:
    digests = {entry.id: entry.digest for entry in wanted}
    dropped = [entry.id for entry in stored if entry.id not in digests]
    changed = [entry.id for entry in stored if digests.get(entry.id, entry.digest) != entry.digest]
    for ids, problem in ((dropped, "tasks left out here"), (changed, "tasks changed since")):
        if ids:
            more = f" and {len(ids) - _NAMED_TASKS} more" if len(ids) > _NAMED_TASKS else ""
            yield f"{problem}: {', '.join(ids[:_NAMED_TASKS])}{more}"
