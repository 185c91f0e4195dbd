"""Whole runs against a real server and a real process, while things go wrong."""

import hashlib
import random
import re
import signal
import subprocess
import time

import pytest

from delegate52.relay.folder import RunFolder
from tests.support.cli import COMMAND, cli, cli_json, environment
from tests.support.relays import careful_model, everything_in, records, saved_tasks, turned
from tests.support.server import Answer, ModelServer, blocks, error

KEY = "sk-planted-0123456789abcdef"


def arguments(tmp_path, url, *more, out="run", tasks="ab"):
    folder = saved_tasks(tmp_path / "tasks", *tasks)
    calling = ["--model", "loopback", "--base-url", url, "--patience", "0.2"]
    return ["run", "--out", str(tmp_path / out), "--tasks", str(folder), *calling, *more]


def start(words):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*COMMAND, *words], env=environment(), text=True, **pipes)


def wait_until(condition, process):
    deadline = time.monotonic() + 120
    while not condition():
        assert process.poll() is None, process.communicate()
        assert time.monotonic() < deadline
        time.sleep(0.002)


def wearing_model(request):
    """Raises one count in each step, so that no two steps have the same input."""
    ((name, content),) = turned(request.files).items()
    row = hashlib.sha256(content).digest()[0] % 30
    count = re.compile(rb"(?<=part %d[,|])\d+" % row)
    return blocks({name: count.sub(lambda found: b"%d" % (int(found[0]) + 1), content)})


def own_text(files):
    content = files.get("stock.csv") or files["stock.psv"]
    return content.decode() if isinstance(content, bytes) else content


def test_faults_and_kills_change_no_score_and_repeat_no_recorded_step(tmp_path):
    rng, tasks, settings = random.Random(0), "abcdefghij", ["--concurrency", "4"]
    with ModelServer(wearing_model) as server:
        cli(*arguments(tmp_path, server.url, *settings, out="clean", tasks=tasks))
    with ModelServer(wearing_model, fault_rate=0.3, stall=0.2) as server:
        words = arguments(tmp_path, server.url, *settings, tasks=tasks)
        kills = []
        for _ in range(20):
            goal = server.count + rng.randint(3, 12)
            with start(words) as process:
                wait_until(lambda goal=goal: server.count >= goal, process)
                time.sleep(rng.uniform(0, 0.01))
                process.kill()
                process.communicate()  # returns once its workers, which share stderr, are gone
            kills.append((len(server.requests), records(tmp_path / "run")))
        cli(*words)
    folder = RunFolder(tmp_path / "run")
    for requests_before, recorded in kills:
        asked_later = {own_text(request.files) for request in server.requests[requests_before:]}
        assert not asked_later & {own_text(folder.files(step.input)) for step in recorded}
    assert len({len(recorded) for _, recorded in kills}) > 5
    assert len({request.fault for request in server.requests}) == 6
    chaos, clean = (
        [(step.relay, step.number, step.output, step.verdict) for step in records(tmp_path / name)]
        for name in ("run", "clean")
    )
    assert chaos == clean
    assert len(clean) == 200
    assert 0 < clean[-1][3].score < 1


def test_with_the_server_down_no_step_is_booked(tmp_path):
    with ModelServer(careful_model) as gone:
        words = arguments(tmp_path, gone.url, "--round-trips", "1")
    done = cli(*words, status=1)
    assert "incomplete, 0 of 4 steps" in done.stdout
    assert "Parked spreadsheet/a at step 1" in done.stderr
    assert records(tmp_path / "run") == []
    with ModelServer(careful_model, port=gone.port):
        assert "2 of 2 finished relays intact" in cli(*words).stdout


def test_with_docker_unreachable_no_step_is_booked(tmp_path):
    nowhere = {"DOCKER_HOST": f"unix://{tmp_path}/absent.sock"}
    with ModelServer() as server:
        done = cli(*arguments(tmp_path, server.url, "--editor", "agent"), status=1, env=nowhere)
    assert "Stopped: cannot reach Docker" in done.stderr
    assert (server.count, records(tmp_path / "run")) == (0, [])


def test_a_bad_key_stops_the_run_at_once_and_is_not_repeated(tmp_path):
    with ModelServer(lambda request: error(401, f"Incorrect key {KEY}")) as server:
        words = arguments(tmp_path, server.url, "--concurrency", "1")
        done = cli(*words, status=1, env={"OPENAI_API_KEY": KEY})
    assert "the key was refused" in done.stderr
    assert server.count == 1
    assert KEY not in done.stdout + done.stderr
    assert "no key was sent" not in done.stderr


def test_a_server_that_wants_a_key_names_the_variable_to_set(tmp_path):
    with ModelServer(lambda request: error(401)) as server:
        done = cli(*arguments(tmp_path, server.url), status=1)
    assert "no key was sent: set OPENAI_API_KEY" in done.stderr
    assert KEY.encode() not in b"".join(everything_in(tmp_path / "run").values())


def test_planted_secrets_reach_no_file_of_the_run(tmp_path):
    def gossip(request):
        return f"You sent {request.headers} {request.query}\n\n{careful_model(request)}"

    secrets = ["--header", "X-Api-Key: planted-header", "--extra-body", '{"token": "planted-body"}']
    with ModelServer(gossip) as server:
        words = arguments(tmp_path, f"{server.url}?key=planted-query", "--round-trips", "1")
        cli(*words, *secrets, env={"OPENAI_API_KEY": KEY})
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert server.requests[0].headers["x-api-key"] == "planted-header"
    assert "[redacted]" in records(tmp_path / "run")[0].remark
    assert b"planted" not in b"".join(everything_in(tmp_path / "run").values())


@pytest.mark.parametrize("sign", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_says_how_it_stands(tmp_path, sign):
    def slow_from_the_third(request):
        return Answer(careful_model(request), delay=600 if server.count == 3 else 0)

    with ModelServer(slow_from_the_third) as server:
        words = arguments(tmp_path, server.url, "--round-trips", "2", tasks="a")
        with start(words) as process:
            wait_until(lambda: server.count == 3, process)
            process.send_signal(sign)
            stdout, stderr = process.communicate(timeout=60)
        assert process.returncode == 1
        assert "incomplete, 2 of 4 steps" in stdout
        assert stderr.splitlines()[0] == "Stopped: interrupted"
        assert cli_json(*words)["intact_relays"] == 1
    assert server.count == 5


def test_a_limit_on_the_cost_holds_with_many_steps_in_flight(tmp_path):
    prices = ["--input-price", "100", "--output-price", "100", "--round-trips", "2"]
    with ModelServer(careful_model, delay=0.02) as server:
        words = arguments(tmp_path, server.url, *prices, "--repeats", "4")
        stopped = cli_json(*words, "--max-cost", "0.8", status=1)
        assert "limit of $0.8" in stopped["stopped"]
        assert 0.6 < stopped["usage"]["cost"] <= 0.8
        assert cli_json(*words, "--max-cost", "0.8", status=1)["steps"] == stopped["steps"]
        assert cli_json(*words, "--max-cost", "100")["complete"]
    assert server.count == 32
