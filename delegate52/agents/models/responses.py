"""The Responses wire format, with nothing stored at the provider."""

from collections.abc import AsyncIterator, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from delegate52.agents.editor import ToolCall, Usage
from delegate52.agents.models import wire
from delegate52.agents.models.failures import RequestError, failure
from delegate52.agents.models.settings import ModelSettings
from delegate52.agents.models.wire import Ending, Json, Reply, Tool, Turn

_LAST_EVENTS = {"response.completed", "response.incomplete", "response.failed"}


class _Part(Struct):
    text: str | None = None
    refusal: str | None = None


class _Item(Struct):
    type: str = "message"
    content: list[_Part] | None = None
    summary: list[_Part] | None = None
    name: str = ""
    arguments: Any = None
    call_id: str = ""


class _Usage(Struct):
    input_tokens: int | None = None
    output_tokens: int | None = None
    input_tokens_details: Json | None = None
    output_tokens_details: Json | None = None


class _Body(Struct):
    output: list[_Item]
    status: str | None = None
    incomplete_details: Json | None = None
    usage: _Usage | None = None


class ResponsesWire:
    path = "/responses"

    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        self._include: list[str] | None = ["reasoning.encrypted_content"]

    def request(self, history: Sequence[Json], tools: Sequence[Tool]) -> Json:
        effort = self._settings.reasoning_effort
        functions = [{"type": "function", "strict": False, **msgspec.to_builtins(t)} for t in tools]
        return {
            "input": history,
            "tools": functions or None,
            "reasoning": {"effort": effort} if effort else None,
            "max_output_tokens": self._settings.max_tokens,
            "store": False,
            "include": self._include,
        }

    def adapt(self, request: Json, complaint: str) -> bool:
        if request.get("include") and ("encrypted" in complaint.lower() or "include" in complaint):
            self._include = None
            return True
        return False

    def tool_result(self, call_id: str, output: str) -> Json:
        return {"type": "function_call_output", "call_id": call_id, "output": output}

    async def assemble(self, events: AsyncIterator[Json]) -> Json:
        items, body = [], None
        async for event in events:
            if event.get("type") == "response.output_item.done":
                items.append(event.get("item"))
            elif event.get("type") in _LAST_EVENTS:
                body = msgspec.convert(event.get("response"), Json)
        if body is None:
            raise RequestError("passing", "the stream ended before the reply did")
        if body.get("error"):
            raise failure(None, body)
        # Only the items' own events are sure to hold the whole encrypted reasoning.
        return body | {"output": items} if len(items) >= len(body.get("output") or []) else body

    def read(self, body: Json) -> Turn:
        parsed = msgspec.convert(body, _Body, strict=False)
        if parsed.status not in (None, "completed", "incomplete"):
            raise RequestError("passing", f"the reply's status is {parsed.status!r}")
        said, thought = _parts(parsed, "message"), _parts(parsed, "reasoning")
        calls = [item for item in parsed.output if item.type == "function_call"]
        reply = Reply(
            text="\n".join(part.text or part.refusal or "" for part in said),
            reasoning="\n".join(part.text or "" for part in thought),
            tool_calls=tuple(ToolCall(c.name, wire.arguments_text(c.arguments)) for c in calls),
            ending="refused" if any(part.refusal for part in said) else _ending(parsed),
            usage=_usage(parsed.usage or _Usage()),
        )
        return Turn(reply, list(map(_returnable, body["output"])), [c.call_id for c in calls])


def _parts(body: _Body, kind: str) -> list[_Part]:
    items = (item for item in body.output if item.type == kind)
    return [part for item in items for part in item.content or item.summary or []]


def _ending(body: _Body) -> Ending:
    if body.status != "incomplete":
        return "ok"
    filtered = (body.incomplete_details or {}).get("reason") == "content_filter"
    return "refused" if filtered else "truncated"


def _returnable(item: Json) -> Json:
    if item.get("type") == "function_call":
        item = item | {
            "arguments": wire.valid_arguments(wire.arguments_text(item.get("arguments")))
        }
    return wire.without_nulls(item)


def _usage(usage: _Usage) -> Usage:
    cached = int((usage.input_tokens_details or {}).get("cached_tokens") or 0)
    reasoning = int((usage.output_tokens_details or {}).get("reasoning_tokens") or 0)
    return wire.reported_usage(usage.input_tokens, cached, usage.output_tokens, reasoning)
