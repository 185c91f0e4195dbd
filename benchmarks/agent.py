"""What the harness and its containers add to an agent's own time. Needs Docker."""

import tempfile
from pathlib import Path

from benchmarks.load import REPLY_SECONDS, save_tables, watch_run
from tests.support.server import Answer, ModelServer, call

RELAYS = 32
ROUND_TRIPS = 5
SCRIPT = """
import pathlib, random
old = next(pathlib.Path().glob("stock.?sv"))
new, marks = ("stock.psv", ",|") if old.suffix == ".csv" else ("stock.csv", "|,")
header, *rows = old.read_text().replace(*marks).splitlines(keepends=True)
rows[0] = f"{random.random()} {rows[0]}"
pathlib.Path(new).write_text("".join([header, *reversed(rows)]))
old.unlink()
"""


def model(request):
    return "Done." if request.tool_results else Answer(calls=[call("run_python", code=SCRIPT)])


def measure() -> dict[str, float]:
    with (
        tempfile.TemporaryDirectory() as scratch,
        ModelServer(model, delay=REPLY_SECONDS, record=False) as server,
    ):
        flags = ("--editor", "agent", "--concurrency", RELAYS, "--round-trips", ROUND_TRIPS)
        run = watch_run(server, "--tasks", save_tables(Path(scratch), RELAYS), *flags)
    assert {(record.outcome, record.usage.calls) for record in run.records} == {("ok", 2)}
    return {"over_ideal": 100 * (run.seconds / (server.count / RELAYS * REPLY_SECONDS) - 1)}
