"""`doctor`, and the shell's completion."""

import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.support.cli import cli, cli_json
from tests.support.server import ModelServer, error

KEY = "sk-never-shown-0123456789"


@pytest.fixture
def no_docker(tmp_path):
    return {"DOCKER_HOST": f"unix://{tmp_path}/none.sock"}


def results(*arguments, **options):
    report = cli_json("doctor", *arguments, **options)
    return {check["name"]: check["result"] for check in report["checks"]}


@contextmanager
def model_list():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            known = (self.path, self.headers["Authorization"]) == ("/v1/models", f"Bearer {KEY}")
            self.send_response(200 if known else 401)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1"
        server.shutdown()


def test_a_bare_machine_gets_advice_and_no_failure(no_docker):
    found = results(env=no_docker)
    assert (found["key"], found["Docker"]) == ("warning", "warning")
    assert (found["endpoint"], found["image"]) == ("skipped", "skipped")


def test_the_endpoint_is_asked_with_the_key(no_docker):
    with model_list() as url:
        env = no_docker | {"OPENAI_BASE_URL": url}
        assert results(env=env | {"OPENAI_API_KEY": KEY})["endpoint"] == "ok"
        assert "refuses the key" in cli("doctor", env=env, status=1).stdout


def test_an_endpoint_that_is_down_fails(no_docker):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # held, so that no other test's server can take the port
        url = f"http://127.0.0.1:{closed.getsockname()[1]}/v1"
        assert "cannot connect" in cli("doctor", "--base-url", url, env=no_docker, status=1).stdout


def test_a_key_that_the_server_repeats_is_not_shown(no_docker):
    with ModelServer(lambda request: error(401, f"wrong key {KEY}")) as server:
        env = no_docker | {"OPENAI_API_KEY": KEY}
        done = cli("doctor", "--model", "m", "--base-url", server.url, env=env, status=1)
    assert "wrong key" in done.stdout
    assert KEY not in done.stdout + done.stderr


def test_a_run_file_says_what_is_needed(tmp_path, no_docker):
    file = tmp_path / "run.toml"
    with ModelServer(lambda request: "ready") as server:
        file.write_text(f'editor = "agent"\nmodel = "m"\nbase_url = "{server.url}"')
        found = results("--config", file, "--out", file / "run", env=no_docker, status=1)
    assert (found["endpoint"], found["Docker"], found["disk"]) == ("ok", "failed", "failed")
    assert server.count == 1


@pytest.mark.docker
def test_docker_and_its_image_are_found():
    found = results()
    assert (found["Docker"], found["image"]) == ("ok", "ok")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("me", "merge"), ("run --sch", "--scheduler"), ("sandbox b", "build")],
)
def test_completion(typed, offered):
    words = {"COMP_WORDS": f"delegate52 {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert cli(env=words | {"_DELEGATE52_COMPLETE": "complete_bash"}).stdout.split() == [offered]
