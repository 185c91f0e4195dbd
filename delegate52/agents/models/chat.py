"""The Chat Completions wire format."""

import uuid
from collections.abc import AsyncIterator, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from delegate52.agents.editor import ToolCall, Usage
from delegate52.agents.models import wire
from delegate52.agents.models.failures import RequestError, failure
from delegate52.agents.models.settings import ModelSettings
from delegate52.agents.models.wire import Ending, Json, Reply, Tool, Turn

_ENDINGS: dict[str | None, Ending] = {
    "length": "truncated",
    "max_tokens": "truncated",
    "model_length": "truncated",
    "content_filter": "refused",
    "refusal": "refused",
}
_LIMIT_FIELDS = ("max_tokens", "max_completion_tokens")
_SERVER_GAVE_UP = {"abort", "error", "insufficient_system_resource"}
_SENT_WHOLE = {"format", "id", "name", "role", "type"}  # every other string comes in pieces


class _Choice(Struct):
    message: Json | None = None
    delta: Json | None = None
    finish_reason: str | None = None
    error: Any = None


class _Counts(Struct):
    cached_tokens: int | None = None
    reasoning_tokens: int | None = None


class _Usage(Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None
    prompt_tokens_details: _Counts | None = None
    completion_tokens_details: _Counts | None = None


class _Body(Struct):
    choices: list[_Choice] | None = None
    usage: Json | None = None


class ChatWire:
    path = "/chat/completions"

    def __init__(self, settings: ModelSettings, *, run_by_openai: bool) -> None:
        self._settings = settings
        # OpenAI's reasoning models refuse the old name; some other servers ignore the new one.
        self._limit_fields = ["max_completion_tokens" if run_by_openai else "max_tokens"]
        self._renamed = False
        self._stream_options = {"include_usage": True} if settings.stream else None

    def request(self, history: Sequence[Json], tools: Sequence[Tool]) -> Json:
        functions = [{"type": "function", "function": msgspec.to_builtins(t)} for t in tools]
        return {
            "messages": history,
            "tools": functions or None,
            "reasoning_effort": self._settings.reasoning_effort,
            **dict.fromkeys(self._limit_fields, self._settings.max_tokens),
            "stream_options": self._stream_options,
        }

    def adapt(self, request: Json, complaint: str) -> bool:
        if "max_completion_tokens" in complaint and request.get("max_tokens"):
            self._limit_fields, self._renamed = ["max_completion_tokens"], True
            return True
        if "stream_options" in complaint and request.get("stream_options"):
            self._stream_options = None
            return True
        return False

    def tool_result(self, call_id: str, output: str) -> Json:
        return {"role": "tool", "tool_call_id": call_id, "content": output}

    async def assemble(self, events: AsyncIterator[Json]) -> Json:
        message: Json = {}
        reason, usage, ended = None, None, False
        async for event in events:
            ended |= event is wire.END_OF_STREAM
            chunk = msgspec.convert(event, _Body)
            usage = chunk.usage or usage
            for choice in (chunk.choices or [])[:1]:
                _merge(message, choice.delta or {})
                reason = choice.finish_reason or reason
        if not (reason or (ended and message)):
            raise RequestError("passing", "the stream ended before the reply did")
        return {"choices": [{"message": message, "finish_reason": reason}], "usage": usage}

    def read(self, body: Json) -> Turn:
        parsed = msgspec.convert(body, _Body)
        choice = (parsed.choices or [_Choice()])[0]
        if choice.error or choice.finish_reason in _SERVER_GAVE_UP:
            raise failure(None, choice.error or f"the reply ended in {choice.finish_reason!r}")
        ending = _ENDINGS.get(choice.finish_reason, "ok")
        if choice.message is None and ending == "ok":
            raise ValueError("it holds no message")
        message = choice.message or {}
        calls = msgspec.convert(message.get("tool_calls") or [], list[Json])
        asked = tuple(map(_tool_call, calls))
        reply = Reply(
            text=_text(message.get("content")) or _text(message.get("refusal")),
            reasoning=_text(message.get("reasoning_content") or message.get("reasoning")),
            tool_calls=asked,
            ending="refused" if message.get("refusal") else ending,
            usage=_usage(parsed.usage),
        )
        if not (choice.finish_reason or reply.text or reply.reasoning or asked):
            # How a router passes on a provider that never answered.
            raise RequestError("passing", "the reply is empty, and gives no reason for its end")
        self._check_limit(reply.usage)
        calls = list(map(_returnable, calls, asked))
        returned = {
            "role": "assistant",
            "content": message.get("content") or "",
            "tool_calls": calls or None,
        }
        return Turn(reply, [wire.without_nulls(message | returned)], [c["id"] for c in calls])

    def _check_limit(self, usage: Usage) -> None:
        """A reply far past the limit shows a server that knows the limit by its other name."""
        written = (usage.output_tokens or 0) - (usage.reasoning_tokens or 0)
        limit = self._settings.max_tokens
        if limit and written > 1.1 * limit + 1 and not self._renamed:
            self._limit_fields = list(_LIMIT_FIELDS)


def _text(content: Any) -> str:
    if isinstance(content, list):
        return "".join(_text(part.get("text")) for part in content if isinstance(part, dict))
    return content if isinstance(content, str) else ""


def _tool_call(call: Json) -> ToolCall:
    function = msgspec.convert(call.get("function") or {}, Json)
    return ToolCall(str(function.get("name") or ""), wire.arguments_text(function.get("arguments")))


def _returnable(call: Json, asked: ToolCall) -> Json:
    """The call as the history holds it: unknown fields kept, the required ones made valid."""
    return {name: value for name, value in call.items() if name != "index"} | {
        "id": call.get("id") or uuid.uuid4().hex[:9],
        "type": "function",
        "function": {
            "name": asked.name or "unnamed",
            "arguments": wire.valid_arguments(asked.arguments),
        },
    }


def _usage(reported: Json | None) -> Usage:
    usage = msgspec.convert(reported or {}, _Usage, strict=False)
    output = usage.completion_tokens
    if output is not None and usage.prompt_tokens and usage.total_tokens:
        output = max(output, usage.total_tokens - usage.prompt_tokens)  # Google's hidden thinking
    cached = (usage.prompt_tokens_details or _Counts()).cached_tokens
    reasoning = (usage.completion_tokens_details or _Counts()).reasoning_tokens
    return wire.reported_usage(usage.prompt_tokens, cached or 0, output, reasoning or 0)


def _merge(whole: Json, delta: Json) -> None:
    for name, piece in delta.items():
        held = whole.get(name)
        if isinstance(piece, list) and isinstance(held, list | None):
            _merge_items(whole.setdefault(name, []), piece)
        elif isinstance(piece, dict) and isinstance(held, dict):
            _merge(held, piece)
        elif isinstance(piece, str) and isinstance(held, str):
            whole[name] = (held or piece) if name in _SENT_WHOLE else held + piece
        elif piece is not None:
            whole[name] = piece


def _merge_items(items: list[Any], pieces: list[Any]) -> None:
    for piece in pieces:
        started = next((item for item in reversed(items) if _continues(item, piece)), None)
        if started is None:
            items.append(piece)
        else:
            _merge(started, piece)


def _continues(item: Any, piece: Any) -> bool:
    """Servers tell list items apart by index, or give them all one index and different ids."""
    return (
        isinstance(item, dict)
        and isinstance(piece, dict)
        and item.get("index") == piece.get("index")
        and all(piece.get(name) in (None, "", item.get(name)) for name in ("id", "type"))
    )
