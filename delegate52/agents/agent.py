"""The editor that works on the files through tools, in a container."""

from contextlib import AsyncExitStack
from typing import Any

from msgspec import structs

from delegate52.agents.containers import ContainerLostError, sandbox_failures
from delegate52.agents.defined import ModelEditor, file_tokens, reply_within_context
from delegate52.agents.definition import Definition
from delegate52.agents.editor import EditorInfo, Outcome, Step, StepResult, Usage
from delegate52.agents.models.conversation import Conversation
from delegate52.agents.models.wire import Reply
from delegate52.agents.options import EditorOptions
from delegate52.agents.prompting import task_prompt
from delegate52.agents.showing import workspace_files
from delegate52.agents.tools import Toolbox, offered_tools
from delegate52.documents.files import missing_files
from delegate52.documents.tokens import count_tokens
from delegate52.sandbox.pool import Sandbox

_BUDGETS = ("turns", "tokens", "seconds", "output_characters", "read_characters")
_SHORT_REPLY_TOKENS = 50


class AgentEditor(ModelEditor):
    def __init__(self, definition: Definition, options: EditorOptions) -> None:
        super().__init__(definition, options)
        definition.require({"system": (), "task": ("listing", "guides"), "nudge": ()}, _BUDGETS)
        self._tools = offered_tools(definition)
        self._sandbox = Sandbox(options.image, concurrency=options.concurrency)
        self._image_id: str | None = None

    def info(self) -> EditorInfo:
        return structs.replace(super().info(), sandbox_image=self._image_id)

    def estimate(self, step: Step) -> Usage:
        """Four turns: read the step's own files, write as much, check, finish."""
        prompt = task_prompt(self.definition, step)
        wording = [prompt, self.definition.prompts["system"], repr(self._tools)]
        start, size = sum(map(count_tokens, wording)), file_tokens(step.files)
        short = _SHORT_REPLY_TOKENS
        turns = [(start, short), (start + size, size), *[(start + 2 * size, short)] * 2]
        return sum((self.client.estimate(*turn) for turn in turns), Usage())

    async def edit(self, step: Step) -> StepResult:
        try:
            return await self._attempt(step)
        except ContainerLostError as error:
            if error.usage.calls:
                raise
        return await self._attempt(step)  # nothing was paid for, so a second try is free

    def _settings(self) -> dict[str, Any]:
        return super()._settings() | {
            "tools": list(self.definition.tools),
            "image": self.options.image,
        }

    async def _open(self, resources: AsyncExitStack) -> None:
        await super()._open(resources)
        with sandbox_failures():
            await resources.enter_async_context(self._sandbox)
        self._image_id = self._sandbox.image_id

    async def _attempt(self, step: Step) -> StepResult:
        system = self.definition.prompt("system", step)
        conversation = self.client.converse(system=system, tools=self._tools)
        conversation.say(task_prompt(self.definition, step))
        with sandbox_failures(lambda: conversation.usage):
            async with self._sandbox.workspace(workspace_files(step)) as workspace:
                toolbox = Toolbox(workspace, self.definition)
                outcome = await self._work(conversation, toolbox, step)
                files = await workspace.collect()
        said = [turn.text for turn in conversation.transcript if turn.role == "assistant"]
        return StepResult(
            files=files,
            outcome=outcome,
            usage=conversation.usage,
            transcript=tuple(conversation.transcript),
            means=toolbox.means,
            read=tuple(sorted(toolbox.read)),
            remark=toolbox.summary or "".join(said[-1:]).strip(),
        )

    async def _work(self, conversation: Conversation, toolbox: Toolbox, step: Step) -> Outcome:
        tokens, nudged = 0, False
        for _ in range(self.definition.budget["turns"]):
            await toolbox.workspace.ping()
            reply = await reply_within_context(conversation, step)
            if reply is None or reply.ending != "ok":
                return reply.ending if reply else "budget"
            tokens += _tokens_used(reply, conversation)
            if reply.tool_calls:
                conversation.answer([await toolbox.call(call) for call in reply.tool_calls])
            elif nudged or await _looks_done(toolbox, step):
                return "ok"
            else:
                conversation.say(self.definition.prompt("nudge", step))
            nudged = not reply.tool_calls
            if toolbox.summary is not None:
                return "ok"
            if tokens >= self.definition.budget["tokens"]:
                break
        return "budget"


async def _looks_done(toolbox: Toolbox, step: Step) -> bool:
    """Many models end with a sentence in place of a call to `finish`."""
    present = await toolbox.workspace.sizes()
    return toolbox.means != "none" and not missing_files(present, step.expected)


def _tokens_used(reply: Reply, conversation: Conversation) -> int:
    """As reported, or else estimated: a server without usage must not lift the budget."""
    if reply.usage.input_tokens is not None and reply.usage.output_tokens is not None:
        return reply.usage.input_tokens + reply.usage.output_tokens
    return sum(
        count_tokens(text)
        for turn in conversation.transcript
        for text in (turn.text, turn.reasoning, *(call.arguments for call in turn.tool_calls))
    )
