"""Calls a model, retries what can be retried, and says whose failure the rest is."""

import asyncio
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

from msgspec import structs

from delegate52.agents.editor import ParkRelayError, StopRunError, Usage
from delegate52.agents.models.chat import ChatWire
from delegate52.agents.models.conversation import ContextOverflowError, Conversation
from delegate52.agents.models.endpoint import Endpoint
from delegate52.agents.models.failures import KEY_REFUSED, RequestError
from delegate52.agents.models.pacing import Gate, Streak
from delegate52.agents.models.prices import PriceList
from delegate52.agents.models.responses import ResponsesWire
from delegate52.agents.models.secrets import Secrets
from delegate52.agents.models.settings import ModelSettings
from delegate52.agents.models.wire import Json, Reply, Tool, Turn, Wire, without_nulls

if TYPE_CHECKING:
    from delegate52.agents.models.transport import Transport

_LONGEST_MESSAGE = 400


class ModelClient:
    """One model, shared by any number of conversations. Open it with `async with`.

    A reply that was cut off or refused is still a reply: see `Reply.ending`. Every other
    failure raises ParkRelayError or StopRunError, with what the conversation has spent.
    """

    _transport: "Transport"
    _wire: Wire

    def __init__(self, settings: ModelSettings, concurrency: int = 8) -> None:
        self.settings = settings
        self._concurrency = concurrency
        self._prices = PriceList(settings)
        self._secrets = settings.secrets()
        self._gate = Gate(concurrency)
        self._label = self._key_advice = ""
        self._outage: RequestError | None = None
        self._next_probe = 0.0

    async def __aenter__(self) -> Self:
        endpoint = Endpoint(self.settings)
        from delegate52.agents.models.transport import Transport

        self._label = f"{self.settings.model} at {endpoint.label}"
        if not endpoint.key and not endpoint.headers:
            self._key_advice = " (no key was sent: set OPENAI_API_KEY)"
        if self.settings.api == "responses":
            self._wire = ResponsesWire(self.settings)
        else:
            self._wire = ChatWire(self.settings, run_by_openai=endpoint.run_by_openai)
        self._transport = Transport(endpoint, self._concurrency, self.settings.deadline)
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._transport.close()

    async def complete(self, prompt: str, *, system: str = "") -> Reply:
        conversation = self.converse(system=system)
        conversation.say(prompt)
        return await conversation.reply()

    def converse(self, *, system: str = "", tools: Sequence[Tool] = ()) -> Conversation:
        async def request(history: Sequence[Json]) -> Turn:
            return await self._request(history, tools)

        return Conversation(request, self._wire, self._secrets, system)

    def estimate(self, input_tokens: int, output_tokens: int) -> Usage:
        """The usage and cost of one call of this size. It needs no key and no open client."""
        output = min(output_tokens, self.settings.max_tokens or output_tokens)
        return self._prices.priced(Usage(calls=1, input_tokens=input_tokens, output_tokens=output))

    async def _request(self, history: Sequence[Json], tools: Sequence[Tool]) -> Turn:
        streak = Streak(self.settings.patience, self._gate)
        while True:
            if self._outage and time.monotonic() < self._next_probe:
                raise ParkRelayError(self._explain(self._outage))
            fields = self._wire.request(history, tools)
            began = time.monotonic()
            try:
                async with self._gate.admit():
                    began = time.monotonic()
                    turn = await self._transport.send(self._wire, self._body(fields))
            except RequestError as error:
                if error.cause == "filtered":
                    return Turn(Reply(ending="refused", usage=Usage(calls=1)))
                if not self._adapted(fields, error):
                    await asyncio.sleep(self._pause(streak, error, time.monotonic() - began))
            else:
                self._outage = None
                return self._settled(turn)

    def _body(self, fields: Json) -> Json:
        settings = self.settings
        shared = {"temperature": settings.temperature, "stream": settings.stream or None}
        body = {"model": settings.model} | fields | shared
        for name, extra in settings.extra_body.items():
            both_tables = isinstance(extra, dict) and isinstance(body.get(name), dict)
            body[name] = {**fields[name], **extra} if both_tables else extra
        return without_nulls(body)

    def _adapted(self, fields: Json, error: RequestError) -> bool:
        return error.cause in ("rejected", "fatal") and self._wire.adapt(fields, str(error))

    def _pause(self, streak: Streak, error: RequestError, took: float) -> float:
        """Seconds until the next try. Raises when there is to be none."""
        if error.cause == "fatal":
            advice = self._key_advice if str(error).startswith(KEY_REFUSED) else ""
            raise StopRunError(self._explain(error) + advice) from None
        if error.cause == "rejected":
            raise ParkRelayError(self._explain(error)) from None
        if error.cause == "overflow":
            advice = "Give it a longer context, lower --max-tokens or use --no-distractors"
            problem = f"the task is too long for the model. {advice}. "
            raise ContextOverflowError(self._explain(error, problem)) from None
        # During an outage a request gets one try, or every relay would wait it out in turn.
        pause = None if self._outage else streak.pause_after(error, took)
        if pause is not None:
            return pause
        if streak.outage:
            self._outage = error
            rest = self.settings.patience / 3 if error.cause == "unreachable" else 0
            self._next_probe = time.monotonic() + max(rest, error.retry_after)
        raise ParkRelayError(self._explain(error)) from None

    def _settled(self, turn: Turn) -> Turn:
        reply = structs.replace(turn.reply, usage=self._prices.priced(turn.reply.usage))
        return structs.replace(turn, reply=reply)

    def _explain(self, error: RequestError, problem: str = "") -> str:
        secrets = Secrets([*self._secrets.values, *self.settings.headers.values()])
        said = " ".join(secrets.scrub(str(error)).split())[:_LONGEST_MESSAGE]
        return f"{self._label}: {problem}{''.join(filter(str.isprintable, said))}"
