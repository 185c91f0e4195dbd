"""What the two wire formats have in common."""

import json
from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Any, Literal, Protocol, TypeAlias

from msgspec import Struct

from delegate52.agents.editor import ToolCall, Usage

Json: TypeAlias = dict[str, Any]
Ending: TypeAlias = Literal["ok", "truncated", "refused"]

END_OF_STREAM: Json = {"type": "[DONE]"}


class Tool(Struct, frozen=True):
    name: str
    description: str
    parameters: Mapping[str, Any]
    """A JSON Schema."""


class Reply(Struct, frozen=True, kw_only=True):
    text: str = ""
    reasoning: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    ending: Ending = "ok"
    usage: Usage = Usage()


class Turn(Struct, frozen=True):
    """A reply, with what the endpoint wants handed back on the next request."""

    reply: Reply
    history: Sequence[Json] = ()
    call_ids: Sequence[str] = ()


class Wire(Protocol):
    """One wire format. Reading raises RequestError, or ValueError for a shape that it lacks."""

    path: str

    def request(self, history: Sequence[Json], tools: Sequence[Tool]) -> Json: ...

    def adapt(self, request: Json, complaint: str) -> bool:
        """Learn from a rejection of a field that we chose. True if it is worth asking again."""
        ...

    def tool_result(self, call_id: str, output: str) -> Json: ...

    async def assemble(self, events: AsyncIterator[Json]) -> Json:
        """The body that an unstreamed request would have got."""
        ...

    def read(self, body: Json) -> Turn: ...


def reported_usage(prompt: int | None, cached: int, output: int | None, reasoning: int) -> Usage:
    """One call's usage, not yet priced. No prompt is empty, so a count of 0 means unknown."""
    if not prompt or output is None:
        return unknown_usage(calls=1)
    return Usage(
        calls=1,
        # Some servers count cached and reasoning tokens beside the totals, not in them.
        input_tokens=prompt + cached if cached > prompt else prompt,
        cached_tokens=cached,
        output_tokens=output + reasoning if reasoning > output else output,
        reasoning_tokens=reasoning,
        cost=None,
    )


def unknown_usage(calls: int) -> Usage:
    return Usage(**dict.fromkeys(Usage.__struct_fields__) | {"calls": calls})  # type: ignore[arg-type]


def arguments_text(arguments: Any) -> str:
    """Tool arguments as text; some servers send them already decoded."""
    return arguments if isinstance(arguments, str) else json.dumps(arguments or {})


def parse_arguments(arguments: str) -> Json:
    """Raises ValueError unless they are a JSON object. Raw line breaks in strings are let by."""
    try:
        parsed = json.loads(arguments.strip() or "{}", strict=False)
    except RecursionError as error:
        raise ValueError("nested too deeply") from error
    if not isinstance(parsed, dict):
        raise ValueError("not an object")
    return parsed


def valid_arguments(arguments: str) -> str:
    """Arguments fit for the history: vLLM rejects every later turn if they are not JSON."""
    try:
        return json.dumps(parse_arguments(arguments), ensure_ascii=False, allow_nan=False)
    except ValueError:
        return "{}"


def without_nulls(fields: Mapping[str, Any]) -> Json:
    return {name: value for name, value in fields.items() if value is not None}
