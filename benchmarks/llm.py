"""What the harness adds to a model's own time, on the built-in tasks."""

from collections.abc import Iterable

from benchmarks.large_run import large_run
from benchmarks.load import REPLY_SECONDS, watch_run
from delegate52.agents.showing import as_texts
from delegate52.relay.folder import RunFolder
from tests.support.server import ModelServer, blocks

RELAYS = 256


def measure(round_trips: int = 10) -> dict[str, float]:
    worked = RunFolder(large_run(rate=1.0))
    # Each domain's first task, then each one's second, and so on.
    ids = [task.id for task in worked.manifest.tasks]
    chosen = [id for start in range(6) for id in ids[start::6]][:RELAYS]
    replies = _replies(worked, chosen)

    def model(request):
        instruction = request.prompt.rpartition("\nThe task:\n")[2]
        return replies[_key(instruction, request.files.values())]

    with ModelServer(model, delay=REPLY_SECONDS, record=False) as server:
        tasks = [word for id in chosen for word in ("--tasks", id)]
        run = watch_run(server, *tasks, "--concurrency", RELAYS, "--round-trips", round_trips)
    steps = len(run.records)
    assert len({record.output for record in run.records}) > 0.95 * steps
    at_start = max(sample.cpu_seconds for sample in run.samples if not sample.requests)
    return {
        "over_ideal": 100 * (run.seconds / (2 * round_trips * REPLY_SECONDS) - 1),
        "cpu_ms": 1000 * (run.samples[-1].cpu_seconds - at_start) / steps,
        "disk_kb": run.disk_bytes / steps / 1e3,
    }


def _replies(worked: RunFolder, ids: list[str]) -> dict[int, str]:
    """What `noisy` made of each step: the edit, and a new slip."""
    replies, tasks = {}, {id: worked.task(id) for id in ids}
    for record in worked.records():
        if task := tasks.get(record.task):
            edit = task.edit(record.edit)
            shown = as_texts({**task.distractors, **worked.files(record.input)})
            key = _key(edit.forward if record.forward else edit.backward, shown.values())
            replies[key] = blocks(as_texts(worked.files(record.output)))
    return replies


def _key(instruction: str, texts: Iterable[str]) -> int:
    return hash((instruction.strip(), frozenset(map(str.strip, texts))))
