"""One exchange with a model: its history on the wire, its transcript and what it has cost."""

import re
from collections.abc import Awaitable, Callable, Sequence
from typing import Literal

from msgspec import structs

from delegate52.agents.editor import (
    Message,
    NotTheEditorsFaultError,
    ParkRelayError,
    ToolCall,
    Usage,
)
from delegate52.agents.models.secrets import Secrets
from delegate52.agents.models.wire import Json, Reply, Turn, Wire
from delegate52.documents.tokens import count_tokens

_THINKING_STARTS = re.compile(r"\s*<(think|thinking|thought|reasoning)>")
_MOST_CHARACTERS_PER_TOKEN = 6  # up to here a reported count is believed without counting
_LEAST_TOKENS_MISSING = 500


class ContextOverflowError(ParkRelayError):
    """The prompt is longer than the model takes. An editor that grew it books `budget`."""


class Conversation:
    """Call `say`, then `reply`; after a reply with tool calls, `answer`, then `reply` again."""

    def __init__(
        self,
        request: Callable[[Sequence[Json]], Awaitable[Turn]],
        wire: Wire,
        secrets: Secrets,
        system: str = "",
    ) -> None:
        self.usage = Usage()
        self.transcript: list[Message] = []
        self._request = request
        self._wire = wire
        self._secrets = secrets
        self._history: list[Json] = []
        self._call_ids: Sequence[str] = ()
        if system:
            self._add("system", system)

    def say(self, text: str) -> None:
        self._add("user", text)

    def answer(self, outputs: Sequence[str]) -> None:
        """Give the results of the last reply's tool calls, one each and in their order."""
        for call_id, output in zip(self._call_ids, map(well_formed, outputs), strict=True):
            self._history.append(self._wire.tool_result(call_id, output))
            self.transcript.append(Message("tool", output))

    async def reply(self) -> Reply:
        given = [message.text for message in self.transcript if message.role != "assistant"]
        try:
            turn = await self._request(self._history)
            self.usage += turn.reply.usage
            _check_prompt_was_read(given, turn.reply.usage.input_tokens)
        except NotTheEditorsFaultError as error:
            error.usage = self.usage
            raise
        reply = self._cleaned(turn.reply, given)
        self._history.extend(turn.history)
        self._call_ids = turn.call_ids
        self.transcript.append(Message("assistant", reply.text, reply.tool_calls, reply.reasoning))
        return reply

    def _add(self, role: Literal["system", "user"], text: str) -> None:
        text = well_formed(text)
        self._history.append({"role": role, "content": text})
        self.transcript.append(Message(role, text))

    def _cleaned(self, reply: Reply, given: Sequence[str]) -> Reply:
        def clean(text: str) -> str:
            return self._secrets.scrub(well_formed(text), given=given)

        thinking, text = _split_thinking(reply.text, given)
        return structs.replace(
            reply,
            text=clean(text),
            reasoning=clean(reply.reasoning + thinking),
            tool_calls=tuple(ToolCall(clean(c.name), clean(c.arguments)) for c in reply.tool_calls),
        )


def well_formed(text: str) -> str:
    """Text that can be stored: halves of a surrogate pair are joined, a lone one is replaced."""
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _split_thinking(text: str, given: Sequence[str]) -> tuple[str, str]:
    if start := _THINKING_STARTS.match(text):
        thinking, _, rest = text[start.end() :].partition(f"</{start[1]}>")
        return thinking, rest
    # Some chat templates put the opening tag into the prompt.
    thinking, end, rest = text.partition("</think>")
    if end and "<think>" not in thinking and not any(end in source for source in given):
        return thinking, rest
    return "", text


def _check_prompt_was_read(given: Sequence[str], reported: int | None) -> None:
    """Ollama drops the start of a long prompt without a word, which would look like damage."""
    if not reported or reported * _MOST_CHARACTERS_PER_TOKEN >= sum(map(len, given)):
        return
    # A real vocabulary has single tokens for rules and padding, which the estimate cuts up.
    sent = sum(count_tokens(re.sub(r"(\W)\1{3,}", r"\1", text)) for text in given)
    if reported < sent / 2 and sent - reported > _LEAST_TOKENS_MISSING:
        raise ParkRelayError(
            f"the server read {reported:,} tokens of a prompt of about {sent:,}: it shortens "
            "prompts silently. Raise its context length (for Ollama, OLLAMA_CONTEXT_LENGTH)"
        )
