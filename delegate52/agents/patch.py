"""The editor that is shown every file and replies with changes to them."""

from collections.abc import Sequence
from functools import partial

from delegate52.agents.changes import Draft
from delegate52.agents.defined import ModelEditor, reply_within_context
from delegate52.agents.definition import Definition
from delegate52.agents.editor import Message, Outcome, Step, StepResult, Usage
from delegate52.agents.models.conversation import Conversation
from delegate52.agents.options import EditorOptions
from delegate52.agents.prompting import task_prompt
from delegate52.agents.showing import step_names, without_stalling
from delegate52.documents.files import Files


class PatchEditor(ModelEditor):
    def __init__(self, definition: Definition, options: EditorOptions) -> None:
        super().__init__(definition, options)
        prompts = {"system": (), "task": ("files", "guides", "hidden"), "retry": ("problems",)}
        definition.require(prompts, budget=["turns"])

    def estimate(self, step: Step) -> Usage:
        return self._estimate_rewrite(step)

    async def edit(self, step: Step) -> StepResult:
        names = step_names(step)
        conversation = self.client.converse(system=self.definition.prompt("system", step))
        conversation.say(await without_stalling(names, lambda: task_prompt(self.definition, step)))
        draft = Draft(step)
        outcome = await self._converse(conversation, draft, step)
        return StepResult(
            files=await without_stalling(names, draft.files),
            outcome=outcome,
            usage=conversation.usage,
            transcript=tuple(conversation.transcript),
            means="retyped" if draft.touched else "none",
            remark="\n".join(draft.remarks),
        )

    async def _converse(self, conversation: Conversation, draft: Draft, step: Step) -> Outcome:
        problems: list[str] = []
        for _ in range(self.definition.budget["turns"]):
            if problems:
                conversation.say(self.definition.prompt("retry", step, problems=problems))
            reply = await reply_within_context(conversation, step)
            if reply is None:
                return "budget"
            problems = await without_stalling(step_names(step), partial(draft.apply, reply.text))
            if reply.ending != "ok" or not problems:
                return reply.ending
        return "bad_output"


def replay(step: Step, transcript: Sequence[Message]) -> Files:
    draft = Draft(step)
    for message in transcript:
        if message.role == "assistant":
            draft.apply(message.text)
    return draft.files()
