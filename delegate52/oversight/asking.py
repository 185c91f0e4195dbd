"""Puts a study's open questions, many at a time, and keeps each answer before the next."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import AsyncExitStack
from pathlib import Path

import msgspec
from msgspec import Struct

from delegate52.agents.editor import Message, NotTheEditorsFaultError, StopRunError, Usage
from delegate52.agents.models.client import ModelClient
from delegate52.agents.models.settings import ModelSettings
from delegate52.errors import Delegate52Error, InputError
from delegate52.oversight.folder import Entry, StudyFolder
from delegate52.oversight.outcome import Coverage
from delegate52.relay.blobs import Parcel
from delegate52.relay.blocking import run_blocking
from delegate52.relay.budget import Budget
from delegate52.relay.recorder import Recorder
from delegate52.tasks.suites import SUITE_SEED

# Without a model the only wait is the disk's, which serves a whole batch with one sync.
_LANES_WITHOUT_A_MODEL = 256


class StudyOptions(Struct, frozen=True, kw_only=True):
    out: Path
    limit: int
    trials: int
    seed: int = SUITE_SEED
    model: ModelSettings | None = None
    concurrency: int = 8
    max_cost: float | None = None
    watch: Callable[[int, int], None] = lambda done, total: None

    def client(self) -> ModelClient | None:
        return ModelClient(self.model, self.concurrency) if self.model else None

    def fixed(self) -> dict[str, object]:
        """What no resumption may change."""
        model = self.model.score_relevant() if self.model else {"model": None}
        return {**model, "limit": self.limit, "trials": self.trials, "seed": self.seed}


class Answer(Struct, frozen=True):
    value: object
    usage: Usage = Usage()
    transcript: Sequence[Message] = ()


class Question(Struct, frozen=True):
    key: str
    ask: Callable[[], Awaitable[Answer]]
    estimate: Callable[[], Usage] = Usage


class Asker:
    """A question that meets an outage stays open for the next sitting."""

    def __init__(self, folder: StudyFolder, options: StudyOptions) -> None:
        self._folder, self._options = folder, options
        self._keys: set[str] = set()
        self._done = 0
        self._stopped: str | None = None
        self._outage: str | None = None

    def ask(self, questions: Sequence[Question], client: ModelClient | None) -> None:
        self._keys |= {question.key for question in questions}
        answered = self._folder.answered()
        self._done = len(self._keys & answered)
        if waiting := [question for question in questions if question.key not in answered]:
            self.require_price(client)
            run_blocking(self._ask_all(iter(waiting), client))

    def require_price(self, client: ModelClient | None) -> None:
        if client and self._options.max_cost is not None and client.estimate(1, 1).cost is None:
            raise InputError(
                "a limit on the cost needs a price, and none is known for "
                f"{client.settings.model}; give --input-price and --output-price"
            )

    def coverage(self) -> Coverage:
        return Coverage(
            planned=len(self._keys),
            answered=len(self._keys & self._folder.answered()),
            usage=sum((entry.usage for entry in self._folder.entries), Usage()),
            cause=self._stopped or self._outage,
        )

    async def _ask_all(self, waiting: Iterator[Question], client: ModelClient | None) -> None:
        limit, spent = self._options.max_cost, (entry.usage for entry in self._folder.entries)
        self._budget = Budget(limit, spent) if client and limit is not None else None
        try:
            async with AsyncExitStack() as resources:
                if client:
                    await resources.enter_async_context(client)
                self._recorder = resources.enter_context(Recorder(self._folder.append))
                lanes = await resources.enter_async_context(asyncio.TaskGroup())
                for _ in range(self._options.concurrency if client else _LANES_WITHOUT_A_MODEL):
                    lanes.create_task(self._lane(waiting))
        except* Delegate52Error as failures:
            raise failures.exceptions[0] from None

    async def _lane(self, waiting: Iterator[Question]) -> None:
        for question in waiting:
            if self._stopped or not await self._affordable(question):
                return
            entry, parcel = await self._put(question)
            if self._budget:
                self._budget.settle(entry.usage)
            await self._recorder.record((entry, parcel))
            self._done += entry.outage is None
            self._options.watch(self._done, len(self._keys))

    async def _affordable(self, question: Question) -> bool:
        budget = self._budget
        if budget and not await budget.admit(lambda: question.estimate().cost or 0.0):
            self._stopped = f"the next call would take the cost past the limit of ${budget.limit:g}"
            return False
        return True

    async def _put(self, question: Question) -> tuple[Entry, Parcel]:
        parcel = Parcel()
        try:
            answer = await question.ask()
        except NotTheEditorsFaultError as error:
            self._outage = str(error)
            if isinstance(error, StopRunError):
                self._stopped = str(error)
            return Entry(key=question.key, outage=str(error), usage=error.usage), parcel
        entry = Entry(
            key=question.key,
            answer=msgspec.to_builtins(answer.value),
            usage=answer.usage,
            transcript=parcel.add_transcript(answer.transcript) if answer.transcript else None,
        )
        return entry, parcel
