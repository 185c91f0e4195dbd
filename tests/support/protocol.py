"""An answer as Chat Completions or Responses would send it, streamed or not."""

import json
from dataclasses import dataclass, field

_PIECE = 64
_INCOMPLETE = {"length": "max_output_tokens", "content_filter": "content_filter"}


@dataclass
class Answer:
    text: str | None = None
    calls: list = field(default_factory=list)
    """Made with `call`."""
    finish: str | None = None
    """A Chat Completions finish reason, such as `length`."""
    reasoning: str | None = None
    usage: bool | dict = True
    """False sends none. A dict sets any of `input`, `cached`, `output` and `reasoning`."""
    delay: float | None = None


def call(name, raw=None, /, **arguments):
    """A tool call. `raw` is sent in place of the arguments' JSON."""
    return {"name": name, "arguments": json.dumps(arguments) if raw is None else raw}


def render(request, answer, input_tokens):
    """The body, status and headers of the response."""
    written = len(answer.text or "") + sum(len(made["arguments"]) for made in answer.calls)
    counts = {"input": input_tokens, "cached": 0, "output": written // 4 + 1, "reasoning": 0}
    counts = answer.usage and counts | (answer.usage if isinstance(answer.usage, dict) else {})
    ids = [f"call_{len(request.messages)}_{index}" for index in range(len(answer.calls))]
    chat = request.path.endswith("/chat/completions")
    body = (_chat if chat else _responses)(answer, ids, counts)
    if not request.body.get("stream"):
        return body, 200, {}
    events = _chat_events(body, request) if chat else _responses_events(body)
    lines = [f"data: {json.dumps(event)}\n\n" for event in events] + ["data: [DONE]\n\n"] * chat
    return "".join(lines), 200, {"Content-Type": "text/event-stream"}


def _usage(counts, reading, writing):
    return {
        f"{reading}_tokens": counts["input"],
        f"{writing}_tokens": counts["output"],
        f"{reading}_tokens_details": {"cached_tokens": counts["cached"]},
        f"{writing}_tokens_details": {"reasoning_tokens": counts["reasoning"]},
    }


def _chat(answer, ids, counts):
    message = {"role": "assistant", "content": answer.text}
    if answer.reasoning:
        message["reasoning_content"] = answer.reasoning
    if answer.calls:
        message["tool_calls"] = [
            {"id": call_id, "type": "function", "function": made}
            for call_id, made in zip(ids, answer.calls, strict=True)
        ]
    finish = answer.finish or ("tool_calls" if answer.calls else "stop")
    return {
        "object": "chat.completion",
        "choices": [{"index": 0, "message": message, "finish_reason": finish}],
        "usage": _usage(counts, "prompt", "completion") if counts else None,
    }


def _pieces(text):
    return [text[start : start + _PIECE] for start in range(0, len(text or ""), _PIECE)]


def _chat_events(body, request):
    choice = body["choices"][0]
    deltas = [{"role": "assistant"}]
    for name in ("reasoning_content", "content"):
        deltas += [{name: piece} for piece in _pieces(choice["message"].get(name))]
    for index, made in enumerate(choice["message"].get("tool_calls", [])):
        parts = [made | {"function": {"name": made["function"]["name"], "arguments": ""}}]
        parts += [{"function": {"arguments": p}} for p in _pieces(made["function"]["arguments"])]
        deltas += [{"tool_calls": [{"index": index, **part}]} for part in parts]
    yield from ({"choices": [{"index": 0, "delta": delta}]} for delta in deltas)
    yield {"choices": [{"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}]}
    if body["usage"] and request.body.get("stream_options", {}).get("include_usage"):
        yield {"choices": [], "usage": body["usage"]}


def _responses(answer, ids, counts):
    output = []
    if answer.reasoning:
        summary = [{"type": "summary_text", "text": answer.reasoning}]
        output.append({"type": "reasoning", "summary": summary, "encrypted_content": "sealed"})
    if answer.text is not None:
        content = [{"type": "output_text", "text": answer.text}]
        phase = "commentary" if answer.calls else "final_answer"
        output.append({"type": "message", "role": "assistant", "phase": phase, "content": content})
    for call_id, made in zip(ids, answer.calls, strict=True):
        output.append({"type": "function_call", "call_id": call_id, **made})
    reason = _INCOMPLETE.get(answer.finish)
    return {
        "object": "response",
        "status": "incomplete" if reason else "completed",
        "incomplete_details": reason and {"reason": reason},
        "error": None,
        "output": output,
        "usage": _usage(counts, "input", "output") if counts else None,
    }


def _responses_events(body):
    yield {"type": "response.created", "response": {"status": "in_progress", "output": []}}
    for item in body["output"]:
        for part in item.get("content", []):
            yield from (
                {"type": "response.output_text.delta", "delta": p} for p in _pieces(part["text"])
            )
        yield {"type": "response.output_item.done", "item": item}
    # As from OpenAI, the last event is not the place to find the encrypted reasoning.
    output = [
        {k: v for k, v in item.items() if k != "encrypted_content"} for item in body["output"]
    ]
    yield {"type": f"response.{body['status']}", "response": body | {"output": output}}
