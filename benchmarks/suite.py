"""What the harness adds to a model's own time on the built-in tasks, which cost more to judge."""

from collections import defaultdict, deque
from collections.abc import Iterable

from benchmarks.large_run import large_run
from benchmarks.llm import RELAYS, ROUND_TRIPS, overhead
from benchmarks.load import REPLY_SECONDS, watch_run
from delegate52.agents.showing import as_texts
from delegate52.relay.folder import RunFolder
from tests.support.server import ModelServer, blocks

TASKS_IN_A_DOMAIN = 6


def measure() -> dict[str, float]:
    worked = RunFolder(large_run())
    # Python's tests would start containers, and wait for each endless loop.
    ids = [task.id for task in worked.manifest.tasks if task.domain != "python"]
    in_turn = [id for start in range(TASKS_IN_A_DOMAIN) for id in ids[start::TASKS_IN_A_DOMAIN]]
    chosen = in_turn[:RELAYS]
    replies = _replies(worked, chosen)

    def model(request):
        instruction = request.prompt.rpartition("\nThe task:\n")[2]
        return replies[_key(instruction, request.files.values())].popleft()

    with ModelServer(model, delay=REPLY_SECONDS, record=False) as server:
        tasks = [word for id in chosen for word in ("--tasks", id)]
        run = watch_run(server, *tasks, "--concurrency", RELAYS, "--round-trips", ROUND_TRIPS)
    return overhead(run)


def _replies(worked: RunFolder, ids: list[str]) -> dict[int, deque[str]]:
    """What `noisy` made of each step."""
    replies, tasks = defaultdict(deque), {id: worked.task(id) for id in ids}
    for record in worked.records():
        if task := tasks.get(record.task):
            edit = task.edit(record.edit)
            shown = as_texts({**task.distractors, **worked.files(record.input)})
            key = _key(edit.forward if record.forward else edit.backward, shown.values())
            replies[key].append(blocks(as_texts(worked.files(record.output))))
    return replies


def _key(instruction: str, texts: Iterable[str]) -> int:
    return hash((instruction.strip(), frozenset(map(str.strip, texts))))
