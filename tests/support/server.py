"""A real HTTP server on the loopback interface that speaks the OpenAI protocol.

    with ModelServer(lambda request: "a reply") as server:
        settings = server.settings()          # or --base-url server.url
        ...
        server.requests[0].prompt

The callable (plain or async) gets a `Request` and returns text, an `Answer` or a `Raw`.
"""

import asyncio
import inspect
import json
import random
import re
import socket
import threading
from dataclasses import dataclass, field

from aiohttp import web

from delegate52.agents.models.settings import ModelSettings
from tests.support import protocol
from tests.support.protocol import Answer, call

__all__ = [
    "FAULTS",
    "Answer",
    "ModelServer",
    "Raw",
    "Request",
    "blocks",
    "call",
    "echo",
    "error",
    "script",
]

FAULTS = ("429", "500", "reset", "stall", "cut")
_BLOCK = re.compile(r"^(`{3,})([^`\n]+)\n(.*?)^\1$", re.MULTILINE | re.DOTALL)


@dataclass
class Raw:
    """A response sent as it is: JSON for a dict or a list, otherwise text."""

    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Request:
    path: str
    query: dict
    headers: dict
    """Names in lower case."""
    body: dict
    fault: str | None = None
    """The fault that was injected in place of an answer."""

    @property
    def messages(self):
        return self.body.get("messages") or self.body["input"]

    @property
    def prompt(self):
        """The first user message."""
        return next(m["content"] for m in self.messages if m.get("role") == "user")

    @property
    def files(self):
        """The prompt's fenced blocks, by name."""
        return {found[2]: found[3] for found in _BLOCK.finditer(self.prompt)}

    @property
    def tool_results(self):
        results = (m for m in self.messages if "tool_call_id" in m or "output" in m)
        return [m.get("output", m.get("content")) for m in results]


def blocks(files):
    """Names and texts (or bytes) as a reply's fenced blocks."""
    parts = []
    for name, content in files.items():
        text = content.decode() if isinstance(content, bytes) else content
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
        parts.append(f"{fence}{name}\n" + (text and text.removesuffix("\n") + "\n") + fence)
    return "\n\n".join(parts)


def echo(request):
    return blocks(request.files)


def script(*answers):
    """Gives these answers in turn, and the last one from then on."""
    waiting = list(answers)
    return lambda request: waiting.pop(0) if len(waiting) > 1 else waiting[0]


def error(status, message="no", headers=None, **fields):
    return Raw({"error": {"message": message, **fields}}, status, headers or {})


class ModelServer:
    """Runs in a thread. `fault_rate` of the requests get one of `faults`, drawn from `seed`.

    A stall lasts `stall` seconds and ends in a reset. `record=False` keeps only the counts.
    """

    def __init__(
        self, respond=echo, *, delay=0.0, fault_rate=0.0, faults=FAULTS, seed=0, stall=2.0,
        record=True, port=0,
    ):  # fmt: skip
        self.respond, self.delay, self.stall = respond, delay, stall
        self.fault_rate, self.faults = fault_rate, faults
        self.requests = []
        self.count = self.in_flight = self.most_in_flight = 0
        self.port = port
        self._record = record
        self._random = random.Random(seed)
        self._crashes = []

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/v1"

    @property
    def answered(self):
        return [request for request in self.requests if request.fault is None]

    def settings(self, **changes):
        """Settings that call this server and retry quickly."""
        quick = {"model": "loopback", "base_url": self.url, "patience": 0.2, "deadline": 30.0}
        return ModelSettings(**quick | changes)

    def __enter__(self):
        listener = socket.create_server(("127.0.0.1", self.port), backlog=4096)
        self.port = listener.getsockname()[1]
        self._loop = asyncio.new_event_loop()
        self._stop = asyncio.Event()
        self._thread = threading.Thread(
            target=self._loop.run_until_complete, args=[self._serve(listener)], daemon=True
        )
        self._thread.start()
        return self

    def __exit__(self, *exception):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()
        self._loop.close()
        if self._crashes:
            raise self._crashes[0]

    async def _serve(self, listener):
        app = web.Application(client_max_size=2**28)
        app.router.add_post("/{path:.*}", self._handle)
        runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05
        )
        await runner.setup()
        await web.SockSite(runner, listener, backlog=4096).start()
        await self._stop.wait()
        await runner.cleanup()

    async def _handle(self, http):
        content = await http.read()
        headers = {name.lower(): value for name, value in http.headers.items()}
        request = Request(http.path, dict(http.query), headers, json.loads(content))
        if self._random.random() < self.fault_rate:
            request.fault = self._random.choice(self.faults)
        if self._record:
            self.requests.append(request)
        self.count += 1
        self.in_flight += 1
        self.most_in_flight = max(self.most_in_flight, self.in_flight)
        try:
            if request.fault:
                return await self._fail(http, request)
            answer = await self._answer(request)
            if isinstance(answer, Raw):
                return _response(answer)
            await asyncio.sleep(self.delay if answer.delay is None else answer.delay)
            return _response(Raw(*protocol.render(request, answer, len(content) // 4)))
        finally:
            self.in_flight -= 1

    async def _answer(self, request):
        try:
            answer = self.respond(request)
            answer = await answer if inspect.isawaitable(answer) else answer
        except Exception as crash:  # noqa: BLE001  (raised again when the server closes)
            self._crashes.append(crash)
            return error(401, f"the test's callable raised {crash!r}")
        return Answer(answer) if isinstance(answer, str) else answer

    async def _fail(self, http, request):
        if request.fault.isdigit():
            return _response(error(int(request.fault), "injected", {"retry-after-ms": "5"}))
        if request.fault == "cut":
            whole = _response(Raw(*protocol.render(request, Answer("never whole " * 40), 1)))
            whole.body = whole.body[: len(whole.body) // 2]
            return whole
        if request.fault == "stall":
            await asyncio.sleep(self.stall)
        http.transport.abort()
        return web.Response()


def _response(raw):
    is_json = isinstance(raw.body, dict | list)
    body = json.dumps(raw.body) if is_json else raw.body
    headers = {"Content-Type": "application/json" if is_json else "text/html"} | raw.headers
    content = body if isinstance(body, bytes) else body.encode()
    return web.Response(body=content, status=raw.status, headers=headers)
