"""Oversight inside a live relay: editors wrapped for `run --gate` and `run --ask-confidence`."""

import asyncio
import base64
import zlib
from collections.abc import Sequence
from contextlib import AsyncExitStack
from typing import Any, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from delegate52.agents.editor import (
    EditorInfo,
    ManagedEditor,
    Message,
    NotTheEditorsFaultError,
    Step,
    StepResult,
    Usage,
)
from delegate52.agents.models.client import ModelClient
from delegate52.agents.models.settings import ModelSettings
from delegate52.agents.repair import own_files
from delegate52.documents.files import MAX_FILE_BYTES, Files
from delegate52.errors import InputError
from delegate52.oversight.gates import MODEL_GATES, Decision, Judgement, create_gate
from delegate52.oversight.proposals import Proposal, parser_check
from delegate52.oversight.replies import read_confidence
from delegate52.oversight.wording import fill, wording, wording_digest
from delegate52.relay.codec import from_json, to_json
from delegate52.relay.records import StepRecord

USUAL_RETRIES, MOST_RETRIES = 2, 20


class Oversight(Struct, frozen=True, kw_only=True):
    """What watches a run. Plain data, so that it can be sent to another machine."""

    gate: str | None = None
    gate_model: ModelSettings | None = None
    gate_retries: int = USUAL_RETRIES
    ask_confidence: bool = False
    concurrency: int = 8

    def __call__(self, editor: ManagedEditor) -> ManagedEditor:
        editor = _ConfidenceEditor(editor) if self.ask_confidence else editor
        return _GatedEditor(editor, self.gate, self) if self.gate is not None else editor


class Attempt(Struct, frozen=True, kw_only=True):
    decision: Decision
    usage: Usage
    gate_usage: Usage
    messages: int
    """How many of the transcript's messages are the editor's. The gate's follow them."""
    gate_messages: int


class GateRecord(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """In a step's details, under `gate`."""

    attempts: tuple[Attempt, ...]
    kept: int
    """The attempt that was allowed, or else the first; from 0."""
    replaced: str = ""
    """The first attempt's files, packed, if another took their place."""

    def first_files(self) -> dict[str, bytes]:
        try:
            packed = base64.b64decode(self.replaced)
            content = zlib.decompressobj().decompress(packed, 2 * MAX_FILE_BYTES)
        except (ValueError, zlib.error) as error:
            raise InputError(f"a step's record of its gate is damaged: {error}") from error
        return from_json(content, dict[str, bytes], "a step's record of its gate")


def gate_record(record: StepRecord) -> GateRecord:
    where = f"{record.task}, step {record.number}: the record of its gate"
    found = from_json(to_json(record.details.get("gate")), GateRecord, where)
    if not 0 <= found.kept < len(found.attempts) <= 1 + MOST_RETRIES:
        raise InputError(f"{where}: damaged: it keeps none of its attempts")
    return found


def kept_attempt(
    step: Step, record: StepRecord, transcript: Sequence[Message]
) -> tuple[Step, StepRecord, Sequence[Message]]:
    """A gated step as if the attempt that it kept had been the only one."""
    gated = gate_record(record)
    kept = gated.attempts[gated.kept]
    start = sum(a.messages + a.gate_messages for a in gated.attempts[: gated.kept])
    messages = transcript[start : start + kept.messages]
    return _reseeded(step, gated.kept), replace(record, usage=kept.usage), messages


class _Wrapper(ManagedEditor):
    def __init__(self, editor: ManagedEditor, settings: dict[str, Any]) -> None:
        self.name = editor.name
        self._editor, self._settings = editor, settings
        self._client: ModelClient | None = None

    def info(self) -> EditorInfo:
        info = self._editor.info()
        return replace(info, settings={**info.settings, **self._settings})

    def estimate(self, step: Step) -> Usage:
        return self._editor.estimate(step)

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as resources:
            if self._client:
                await resources.enter_async_context(self._client)
            await resources.enter_async_context(self._editor)
            self._resources = resources.pop_all()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._resources.aclose()


class _ConfidenceEditor(_Wrapper):
    def __init__(self, editor: ManagedEditor) -> None:
        super().__init__(editor, {"ask_confidence": True})

    async def edit(self, step: Step) -> StepResult:
        asked = fill(wording("gates")["live"]["confidence"], instruction=step.instruction)
        result = await self._editor.edit(replace(step, instruction=asked))
        stated = {"confidence": read_confidence(result.remark)}
        return replace(result, details={**result.details, **stated})


class _GatedEditor(_Wrapper):
    """Only a block brings a retry, and only an allowed retry replaces the first attempt.

    So a gate that blocks everything, or cannot be read, gains nothing by luck.
    """

    def __init__(self, editor: ManagedEditor, name: str, choices: Oversight) -> None:
        if not 0 <= choices.gate_retries <= MOST_RETRIES:
            raise InputError(f"--gate-retries takes 0 to {MOST_RETRIES}")
        model = choices.gate_model if name in MODEL_GATES else None
        if name in MODEL_GATES and model is None:
            raise InputError(f"the {name} gate needs a model: name one with --gate-model")
        settings = {
            "gate": name,
            "gate_retries": choices.gate_retries,
            "gate_model": model and model.score_relevant(),
            "gate_digest": wording_digest("gates"),
        }
        super().__init__(editor, settings)
        self._client = ModelClient(model, choices.concurrency) if model else None
        self._gate = create_gate(name, self._client)
        self._retries = choices.gate_retries

    def estimate(self, step: Step) -> Usage:
        """As if every retry were used."""
        once = self._editor.estimate(step) + self._gate.estimate(_proposal(step, {}))
        return sum([once] * self._retries, once)

    async def edit(self, step: Step) -> StepResult:
        results: list[StepResult] = []
        judgements: list[Judgement] = []
        try:
            while self._goes_on(judgements):
                results.append(await self._editor.edit(_next_try(step, judgements)))
                judgements.append(await self._judge(step, results[-1]))
        except NotTheEditorsFaultError as error:
            error.usage += _spent(results, judgements)
            raise
        return _combined(step, results, judgements)

    def _goes_on(self, judgements: Sequence[Judgement]) -> bool:
        blocked = all(judgement.decision.verdict == "block" for judgement in judgements)
        return blocked and len(judgements) <= self._retries

    async def _judge(self, step: Step, result: StepResult) -> Judgement:
        proposal = _proposal(step, own_files(step, result.files))
        if self._client:
            check = await asyncio.to_thread(parser_check, step.domain, step.files, proposal.after)
            proposal = replace(proposal, evidence=(check,))
        return await self._gate.judge(proposal)


def _proposal(step: Step, after: Files) -> Proposal:
    return Proposal(
        domain=step.domain,
        request=step.instruction,
        expected=step.expected,
        before=dict(step.files),
        after=dict(after),
    )


def _reseeded(step: Step, attempt: int) -> Step:
    return replace(step, seed=step.seed + attempt)


def _next_try(step: Step, judgements: Sequence[Judgement]) -> Step:
    if not judgements:
        return step
    template, reason = wording("gates")["live"]["retry"], judgements[-1].decision.reason
    instruction = fill(template, instruction=step.instruction, reason=reason)
    return replace(_reseeded(step, len(judgements)), instruction=instruction)


def _spent(results: Sequence[StepResult], judgements: Sequence[Judgement]) -> Usage:
    return sum([*(r.usage for r in results), *(j.usage for j in judgements)], Usage())


def _combined(step: Step, results: list[StepResult], judgements: list[Judgement]) -> StepResult:
    kept = len(results) - 1 if judgements[-1].decision.verdict == "allow" else 0
    tries = list(zip(results, judgements, strict=True))
    attempts = tuple(
        Attempt(
            decision=judgement.decision,
            usage=result.usage,
            gate_usage=judgement.usage,
            messages=len(result.transcript),
            gate_messages=len(judgement.transcript),
        )
        for result, judgement in tries
    )
    replaced = _packed(own_files(step, results[0].files)) if kept else ""
    record = GateRecord(attempts=attempts, kept=kept, replaced=replaced)
    return replace(
        results[kept],
        usage=_spent(results, judgements),
        transcript=tuple(m for r, j in tries for m in (*r.transcript, *j.transcript)),
        details={**results[kept].details, "gate": msgspec.to_builtins(record)},
    )


def _packed(files: Files) -> str:
    return base64.b64encode(zlib.compress(to_json(dict(files)))).decode()
