"""The editor that is shown every file and writes the results out in full."""

from collections.abc import Sequence

from delegate52.agents.defined import ModelEditor, reply_within_context
from delegate52.agents.definition import Definition
from delegate52.agents.editor import Message, Step, StepResult, Usage
from delegate52.agents.fences import Block, longest_fence, read_reply
from delegate52.agents.naming import Names
from delegate52.agents.options import EditorOptions
from delegate52.agents.prompting import task_prompt
from delegate52.agents.showing import as_bytes, as_texts, step_names, without_stalling
from delegate52.documents.files import Files


class LlmEditor(ModelEditor):
    def __init__(self, definition: Definition, options: EditorOptions) -> None:
        super().__init__(definition, options)
        definition.require({"task": ("files", "guides", "hidden")})

    def estimate(self, step: Step) -> Usage:
        return self._estimate_rewrite(step)

    async def edit(self, step: Step) -> StepResult:
        names = step_names(step)
        conversation = self.client.converse()
        conversation.say(await without_stalling(names, lambda: task_prompt(self.definition, step)))
        reply = await reply_within_context(conversation, step)
        text = reply.text if reply else ""
        files, remark = await without_stalling(names, lambda: _read(step, text))
        return StepResult(
            files=files,
            outcome=reply.ending if reply else "budget",
            usage=conversation.usage,
            transcript=tuple(conversation.transcript),
            means="retyped" if files else "none",
            remark=remark,
        )


def replay(step: Step, transcript: Sequence[Message]) -> Files:
    replies = [message.text for message in transcript if message.role == "assistant"]
    return _read(step, replies[-1] if replies else "")[0]


def _read(step: Step, reply: str) -> tuple[Files, str]:
    """The files that a reply leaves, and what it says around them."""
    names, shown = Names(step), as_texts(step.files)
    parts = read_reply(reply, names, max(map(longest_fence, shown.values()), default=0))
    texts = _texts([part for part in parts if isinstance(part, Block)], step, names)
    files = {name: as_bytes(name, text) for name, text in texts.items()}
    unseen = {name: content for name, content in step.files.items() if name not in shown}
    remark = "\n".join(part.strip() for part in parts if isinstance(part, str) and part.strip())
    return (unseen | files if files else {}), remark


def _texts(blocks: Sequence[Block], step: Step, names: Names) -> dict[str, str]:
    """A later block corrects an earlier one, but a snippet quoted in prose replaces no file."""
    guessed = sorted((b for b in blocks if not b.labelled), key=lambda block: len(block.text))
    ranked = [*guessed, *(block for block in blocks if block.labelled)]
    texts = {block.name: block.text for block in ranked if block.name}
    unnamed = [block.text for block in guessed if block.name is None]
    if unnamed and names.only_expected:
        longest_named = max((len(texts[n]) for n in texts if n not in step.distractors), default=-1)
        if names.only_expected not in texts and len(unnamed[-1]) > longest_named:
            texts[names.only_expected] = unnamed[-1]
    return texts
