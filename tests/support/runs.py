"""Run folders with chosen scores, written through the real writer, for figures known by hand."""

from datetime import UTC, datetime

from msgspec.structs import replace

from delegate52.agents.editor import EditorInfo, Usage
from delegate52.metrics.result import Loss
from delegate52.relay.blobs import Parcel
from delegate52.relay.plan import task_entry
from delegate52.relay.records import Manifest, RelayId, StepRecord, Verdict
from delegate52.relay.writer import FinishedStep, writing
from delegate52.tasks.model import Edit, Task

EDITS = (
    Edit(name="sort", forward="Sort.", backward="Unsort.", kind="mechanical", family="sort"),
    Edit(name="split", forward="Split.", backward="Merge.", kind="judgment", family="split"),
)
ORIGINAL = {"table.csv": b"id,amount\na,1\nb,2\n"}
MODEL = EditorInfo(name="llm", kind="llm", model="made-up")
PAID = Usage(calls=1, input_tokens=100, output_tokens=50, cost=0.01)


def scored(score, *, method=None, flag=None, **fields):
    """One step; `fields` are those of its record."""
    return {"score": score, "method": method, "flag": flag, "fields": fields}


def trips(*scores):
    """Steps whose forward halves do no harm, from the score after each round trip."""
    return [step for pair in zip((1.0, *scores), scores, strict=False) for step in pair]


def write_run(path, relays, *, editor=MODEL, usage=PAID, edits=EDITS, abandoned=(), **manifest):
    """`relays` maps a task's id, or its id and a repeat, to its steps: scores, or `scored`."""
    relays = {RelayId(*((k, 0) if isinstance(k, str) else k)): v for k, v in relays.items()}
    parcel, now = Parcel(), datetime.now(UTC)
    files = parcel.add_files(ORIGINAL)
    task = Task(id="spreadsheet/table", domain="spreadsheet", original=ORIGINAL, edits=EDITS)
    entry, names = task_entry(task, parcel), sorted({relay.task for relay in relays})
    defaults = {
        "round_trips": max(map(len, relays.values())) // 2,
        "tasks_digest": "0" * 64,
        "scorer_digest": "1" * 64,
        "tasks": tuple(replace(entry, id=name, domain=name.split("/")[0]) for name in names),
        "only": tuple(relays),
    }
    records = [
        _record(relay, number, step, edits, files, usage)
        for relay, steps in relays.items()
        for number, step in enumerate(steps, 1)
    ]
    with writing(path) as writer:
        writer.blobs.write(parcel.blobs)
        writer.save_manifest(
            Manifest(version="0", created=now, updated=now, editor=editor, **defaults | manifest)
        )
        writer.append([*(FinishedStep(record, {}) for record in records), *abandoned])
    return path


def _record(relay, number, step, edits, files, usage):
    step = step if isinstance(step, dict) else scored(step)
    method = step["method"] or ("inverse" if number % 2 else "exact")
    score, edit = step["score"], edits[(number - 1) // 2 % len(edits)]
    known = {} if method == "estimate" else {"intact": score == 1, "loss": Loss(deleted=1 - score)}
    return StepRecord(
        task=relay.task,
        domain=relay.task.split("/")[0],
        repeat=relay.repeat,
        number=number,
        edit=edit.name,
        family=edit.family,
        kind=edit.kind,
        input=files,
        output=files,
        verdict=Verdict(method=method, score=score, flag=step["flag"], **known),
        **{"outcome": "ok", "usage": usage} | step["fields"],
    )
