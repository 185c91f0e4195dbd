"""`--scheduler`, on a scheduler and workers that are processes of their own."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress

import pytest
from msgspec.structs import replace

from delegate52.relay.folder import RunFolder
from delegate52.relay.records import Verdict
from delegate52.relay.writer import writing
from delegate52.resources import benchmark_folder
from tests.support.cli import COMMAND, cli, cli_json, environment
from tests.support.relays import everything_in, records, saved_tasks, turned
from tests.support.server import Answer, ModelServer, blocks, call

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
CLIENTS_KEY = "sk-of-the-client-0123456789"
DIES_WHEN_ASKED_FOR_A_RESULT = """
import os

def dask_setup(worker):
    worker.handlers["get_data"] = lambda **request: os._exit(1)
"""


@contextmanager
def dask(folder, *arguments, env=None):
    line = [sys.executable, "-m", "dask", *map(str, arguments), *LOOPBACK]
    with (folder / "dask.log").open("a") as log:
        process = subprocess.Popen(
            line, cwd=folder, env=environment(env), stdout=log, stderr=log, start_new_session=True
        )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Cluster:
    """Its processes live in another folder than the client's."""

    def __init__(self, folder, processes):
        self.folder, self.processes, self.joined = folder, processes, 0
        card = folder / "scheduler.json"
        self.scheduler = processes.enter_context(
            dask(folder, "scheduler", "--port", 0, "--scheduler-file", card)
        )
        wait_until(lambda: card.exists() and card.read_text().rstrip().endswith("}"))
        self.address = json.loads(card.read_text())["address"]

    def add(self, *keys, preload=None):
        options = ["--no-nanny", "--nthreads", 1, *(["--preload", preload] if preload else [])]
        workers = [
            self.processes.enter_context(
                dask(self.folder, "worker", self.address, *options, env={"OPENAI_API_KEY": key})
            )
            for key in keys
        ]
        self.joined += len(keys)
        log = self.folder / "dask.log"
        wait_until(lambda: log.read_text().count("Registered to:") == self.joined)
        return workers


@pytest.fixture
def cluster(tmp_path_factory):
    with ExitStack() as processes:
        yield Cluster(tmp_path_factory.mktemp("cluster"), processes)


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    saved_tasks(tmp_path / "mine", "a", "b", "c")
    monkeypatch.chdir(tmp_path)


def careless_model(request):
    """Drops the last row at every step, so that each step has a score of its own."""
    ((name, content),) = turned(request.files).items()
    return blocks({name: b"".join(content.splitlines(keepends=True)[:-1])})


def run_line(server, out, *more):
    usual = "run --model loopback --tasks mine --round-trips 3 --repeats 2"
    return [*usual.split(), "--base-url", server.url, "--out", out, *more]


def results(folder):
    return [(r.relay, r.number, r.edit, r.input, r.output, r.verdict) for r in records(folder)]


def test_a_worker_killed_half_way_changes_no_score(cluster, tmp_path):
    doomed, _ = cluster.add("sk-first-worker", "sk-second-worker")
    callers = []

    def model(request):
        callers.append(request.headers.get("authorization"))
        if callers.count("Bearer sk-first-worker") == 8 and doomed.poll() is None:
            doomed.kill()
        return careless_model(request)

    with ModelServer(model, delay=0.1) as server:
        line = run_line(server, "spread", "--scheduler", cluster.address)
        done = cli(*line, env={"OPENAI_API_KEY": CLIENTS_KEY})
        assert set(callers) == {"Bearer sk-first-worker", "Bearer sk-second-worker"}
        assert len(callers) > 36
        cli(*run_line(server, "local"))
    assert "Lost the worker" in done.stderr
    assert results("spread") == results("local")
    assert len({record.verdict.score for record in records("spread")}) > 2
    assert not any(b"sk-" in content for content in everything_in(tmp_path / "spread").values())

    with writing(tmp_path / "spread") as writer:
        wrong = Verdict(method="exact", score=0.0)
        writer.replace_records([replace(record, verdict=wrong) for record in records("spread")])
    assert cli_json("rescore", "spread", "--scheduler", cluster.address)["changed"] == 36
    assert results("spread") == results("local")


def test_a_worker_that_dies_with_a_finished_step_in_hand(cluster):
    cluster.add("", preload=DIES_WHEN_ASKED_FOR_A_RESULT)
    cluster.add("")
    line = ["run", "--editor", "noisy", "--tasks", "mine", "--round-trips", "2"]
    done = cli(*line, "--out", "spread", "--scheduler", cluster.address)
    cli(*line, "--out", "local")
    assert "Lost the worker" in done.stderr
    assert results("spread") == results("local")


def test_a_gate_works_on_the_workers(cluster):
    cluster.add("sk-only-worker")
    gated = ["run", "--editor", "noisy", "--rate", 0.6, "--gate", "parser"]
    gated += ["--tasks", "spreadsheet/short", "--round-trips", 4]
    cli(*gated, "--out", "spread", "--scheduler", cluster.address)
    cli(*gated, "--out", "local")
    assert results("spread") == results("local")
    assert max(len(record.details["gate"]["attempts"]) for record in records("spread")) > 1


def test_cost_limit_own_editor_and_a_lost_scheduler(cluster, tmp_path):
    cluster.add("sk-first-worker", "sk-second-worker")
    (tmp_path / "own.toml").write_bytes((benchmark_folder("agents") / "llm.toml").read_bytes())
    more = ["--scheduler", cluster.address, "--editor", "own.toml"]
    more += ["--input-price", "1000", "--output-price", "1000"]
    with ModelServer(careless_model, delay=0.05) as server:
        summary = cli_json(*run_line(server, "run", *more, "--max-cost", "12"), status=1)
        assert "limit of $12" in summary["stopped"]
        assert 6 < summary["usage"]["cost"] <= 12
        assert server.count == summary["steps"]

        server.delay = 30
        line = [*COMMAND, *run_line(server, "run", *more)]
        with subprocess.Popen(line, env=environment(), stderr=subprocess.PIPE, text=True) as client:
            wait_until(lambda: server.in_flight)
            cluster.scheduler.kill()
            said = client.communicate(timeout=120)[1]
    assert client.returncode == 1
    assert "no longer answers" in said
    assert "Traceback" not in said
    assert len(records("run")) == summary["steps"]


def test_workers_of_another_version_or_image_are_refused(cluster):
    cluster.add("", preload="import delegate52.version as v; v.__version__ = '0.0.0'")
    cluster.add("", preload="import delegate52.sandbox.image as i; i.image_tag = lambda: 'old'")
    line = ["run", "--editor", "noisy", "--tasks", "mine", "--round-trips", "2"]
    done = cli(*line, "--out", "run", "--scheduler", cluster.address, status=1)
    assert "every worker was refused" in done.stderr
    assert "its version is 0.0.0" in done.stderr
    assert "its sandbox image is old" in done.stderr
    assert not records("run")

    cluster.add("")
    cli(*line, "--out", "run", "--scheduler", cluster.address)
    cli(*line, "--out", "local")
    assert results("run") == results("local")


@pytest.mark.docker
def test_an_agent_works_in_the_workers_containers(cluster):
    cluster.add("sk-first-worker")
    script = "import os; os.rename(*sorted(['stock.csv', 'stock.psv'], key=os.path.exists)[::-1])"

    def model(request):
        return "Done." if request.tool_results else Answer(calls=[call("run_python", code=script)])

    with ModelServer(model) as server:
        more = ["--editor", "agent", "--repeats", "1", "--round-trips", "1"]
        line = run_line(server, "run", *more, "--scheduler", cluster.address)
        cli(*line, env={"DOCKER_HOST": "unix:///no/engine/on/the/client"})
    assert {(record.means, record.outcome) for record in records("run")} == {("code", "ok")}
    assert RunFolder("run").manifest.editor.sandbox_image


@pytest.mark.parametrize(
    "flags",
    [
        ["--header", "Authorization: Bearer hunter2"],
        ["--header", f"X-Team: {CLIENTS_KEY}"],
        ["--extra-body", '{"api_key": "hunter2"}'],
        ["--base-url", "http://me:hunter2@127.0.0.1/v1"],
    ],
)
def test_a_key_is_not_sent_through_the_scheduler(flags):
    with socket.create_server(("127.0.0.1", 0)) as scheduler:
        address = f"tcp://127.0.0.1:{scheduler.getsockname()[1]}"
        line = ["run", "--model", "m", "--tasks", "mine", "--out", "run", "--scheduler", address]
        done = cli(*line, *flags, env={"OPENAI_API_KEY": CLIENTS_KEY}, status=2)
    assert "each worker's environment" in done.stderr
    assert "hunter2" not in done.stderr
