import json
import subprocess
import sys
import traceback

import pytest

from delegate52.agents.editor import StopRunError
from delegate52.agents.models.endpoint import Endpoint
from delegate52.agents.models.settings import ModelSettings
from delegate52.errors import InputError
from tests.support.editing import complete
from tests.support.server import Answer, ModelServer, call, error, script

KEY = "sk-planted-0123456789"


def test_no_credential_is_recorded(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    settings = ModelSettings(
        model="m",
        base_url=f"https://me:hunter2@models.example/{KEY}/v1?code=swordfish",
        headers={"X-Team": "letmein"},
        extra_body={
            "api_key": "abc123",
            "via": [{"url": "https://me:opensesame@proxy.example/", "note": f"key {KEY}"}],
            "top_k": 4,
            "stop_token": "END",
        },
    )
    recorded = settings.recorded()
    shown = json.dumps([recorded, settings.score_relevant(), repr(settings)])
    for secret in (KEY, "hunter2", "swordfish", "letmein", "abc123", "opensesame"):
        assert secret not in shown
    assert recorded["headers"] == ["X-Team"]
    assert {"top_k": 4, "stop_token": "END"}.items() <= recorded["extra_body"].items()


def test_only_what_can_change_a_score_binds_a_resumed_run():
    plain = ModelSettings(model="m").score_relevant()
    free = {"base_url": "http://127.0.0.1:1/v1", "stream": True, "deadline": 5, "patience": 1}
    assert ModelSettings(model="m", **free, headers={"A": "b"}).score_relevant() == plain
    for change in ({"temperature": 0}, {"max_tokens": 9}, {"extra_body": {"top_k": 1}}):
        assert ModelSettings(model="m", **change).score_relevant() != plain


@pytest.mark.parametrize(
    "wrong",
    [
        {"model": " "},
        {"max_tokens": 0},
        {"deadline": float("nan")},
        {"input_price": 1},
        {"cached_price": 1},
        {"input_price": -1, "output_price": 1},
        {"extra_body": {"model": "another"}},
        {"headers": {"X": "two\nlines"}},
    ],
)
def test_bad_settings_are_refused(wrong):
    with pytest.raises(InputError):
        ModelSettings(**{"model": "m"} | wrong)


def test_without_key_and_endpoint_there_is_nothing_to_call():
    with pytest.raises(InputError, match=r"OPENAI_API_KEY.*--base-url"):
        Endpoint(ModelSettings(model="m"))


@pytest.mark.parametrize("url", ["localhost:8000", "ftp://a.example", "http://", "http://a:b"])
def test_a_bad_url_is_refused(url):
    with pytest.raises(InputError, match="not a URL"):
        Endpoint(ModelSettings(model="m", base_url=url))


def test_key_and_endpoint_come_from_the_environment(monkeypatch):
    with ModelServer(script("Hi.")) as server:
        monkeypatch.setenv("OPENAI_API_KEY", KEY + "\n")
        monkeypatch.setenv("OPENAI_BASE_URL", server.url + "?tenant=7")
        complete(server.settings(base_url=None))
        complete(server.settings(headers={"authorization": "Token mine"}))
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert server.requests[0].query == {"tenant": "7"}
    assert server.requests[1].headers["authorization"] == "Token mine"


@pytest.mark.parametrize(
    ("version", "api", "path"),
    [
        ("2025-04-01", "chat", "/openai/deployments/loopback/chat/completions"),
        ("2025-04-01", "responses", "/openai/responses"),
        (None, "chat", "/openai/v1/chat/completions"),
    ],
)
def test_azure(monkeypatch, version, api, path):
    with ModelServer(script("Hi.")) as server:
        monkeypatch.setenv("AZURE_OPENAI_API_KEY", KEY)
        monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", server.url.removesuffix("v1"))
        complete(server.settings(base_url=None, azure_api_version=version, api=api))
    (request,) = server.requests
    assert (request.path, request.query.get("api-version")) == (path, version)
    assert request.headers["api-key"] == KEY
    assert "authorization" not in request.headers


def test_a_key_that_the_server_echoes_is_scrubbed(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    echoed = Answer("x" * 60 + KEY, [call("look", at=KEY)], reasoning=KEY)
    with ModelServer(script(echoed, error(401, f"Bad key {KEY} of team-blue-42"))) as server:
        assert KEY not in repr(complete(server.settings(stream=True)))
        with pytest.raises(StopRunError, match=r"Bad key \[redacted\] of \[redacted\]") as raised:
            complete(server.settings(headers={"X-Team": "team-blue-42"}))
    assert KEY not in "".join(traceback.format_exception(raised.value))


@pytest.mark.parametrize("key", ["x", "placeholder"])
def test_a_dummy_key_does_not_damage_a_document(monkeypatch, key):
    monkeypatch.setenv("OPENAI_API_KEY", key)
    with ModelServer(lambda request: request.prompt + " six") as server:
        assert complete(server.settings(), "a placeholder").text == "a placeholder six"


def test_choosing_an_editor_does_not_import_the_openai_package():
    code = "import sys, delegate52.agents.registry; sys.exit('openai' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
