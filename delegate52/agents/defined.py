"""Bases of the editors that a file in `agents/` defines."""

from contextlib import AsyncExitStack
from typing import Any, Self

from delegate52.agents.definition import Definition
from delegate52.agents.editor import EditorInfo, ManagedEditor, Step, Usage
from delegate52.agents.models.client import ModelClient
from delegate52.agents.models.conversation import ContextOverflowError, Conversation
from delegate52.agents.models.wire import Reply
from delegate52.agents.options import EditorOptions
from delegate52.agents.showing import as_texts, guides, workspace_files
from delegate52.documents.files import Files
from delegate52.documents.tokens import count_tokens
from delegate52.errors import InputError


class DefinedEditor(ManagedEditor):
    def __init__(self, definition: Definition, options: EditorOptions) -> None:
        self.name = definition.name
        self.definition = definition
        self.options = options
        self._resources = AsyncExitStack()

    def info(self) -> EditorInfo:
        return EditorInfo(
            name=self.name,
            kind=self.definition.kind,
            model=self.options.model.model if self.options.model else None,
            digest=self.definition.digest,
            settings={**self.definition.budget, "verify": 0, **self._settings()},
        )

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as resources:
            await self._open(resources)
            self._resources = resources.pop_all()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._resources.aclose()

    def _settings(self) -> dict[str, Any]:
        return {}

    async def _open(self, resources: AsyncExitStack) -> None:
        return None


class ModelEditor(DefinedEditor):
    def __init__(self, definition: Definition, options: EditorOptions) -> None:
        super().__init__(definition, options)
        if options.model is None:
            raise InputError(f"the {self.name} editor needs a model: name one with --model")
        self.client = ModelClient(options.model, options.concurrency)

    def _settings(self) -> dict[str, Any]:
        return self.client.settings.score_relevant()

    async def _open(self, resources: AsyncExitStack) -> None:
        await resources.enter_async_context(self.client)

    def _estimate_rewrite(self, step: Step) -> Usage:
        """One call that reads all the files and writes as much as the step's own hold."""
        wording = [*self.definition.prompts.values(), step.instruction, *guides(step)]
        reading = sum(map(count_tokens, wording)) + file_tokens(workspace_files(step))
        return self.client.estimate(reading, file_tokens(step.files))


def file_tokens(files: Files) -> int:
    return sum(map(count_tokens, as_texts(files).values()))


async def reply_within_context(conversation: Conversation, step: Step) -> Reply | None:
    """The next reply, or None when the editor's own growth has overflowed the context."""
    try:
        return await conversation.reply()
    except ContextOverflowError:
        if step.grown or any(turn.role == "assistant" for turn in conversation.transcript):
            return None
        raise
