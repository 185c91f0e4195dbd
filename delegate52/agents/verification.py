"""Wraps an editor in a loop: a parser says what a step lost, and the editor may repair it.

The parser compares the step's own input and output. The original and the score stay unseen.
"""

import asyncio
from typing import Self

import msgspec
from msgspec import Struct, structs

from delegate52.agents.definition import load_definition
from delegate52.agents.editor import (
    EditorInfo,
    ManagedEditor,
    Means,
    NotTheEditorsFaultError,
    Step,
    StepResult,
    Usage,
)
from delegate52.agents.repair import BEFORE, Attempt, own_files, repair_step, repaired_files
from delegate52.documents.files import missing_files
from delegate52.metrics.survival import Survival, lost_values
from delegate52.resources import benchmark_folder

_VARIABLES = ("before", "lost", "lost_count", "missing", "unfinished")
_LONGEST_VALUE = 200


class _Checked(Struct):
    result: StepResult
    survival: Survival
    missing: list[str]
    kept: bool = True

    @property
    def complete(self) -> bool:
        return self.result.outcome == "ok" and not self.missing

    def can_replace(self, best: "_Checked") -> bool:
        return self.complete and (not best.complete or self.survival.share >= best.survival.share)


class VerifyingEditor(ManagedEditor):
    def __init__(self, editor: ManagedEditor, repairs: int) -> None:
        self.name = editor.name
        self._editor = editor
        self._repairs = repairs
        self._definition = load_definition(benchmark_folder("agents") / "verify" / "repair.toml")
        self._definition.require({"task": _VARIABLES}, budget=["lost_values"])

    def info(self) -> EditorInfo:
        info = self._editor.info()
        loop = {"verify": self._repairs, "verify_digest": self._definition.digest}
        return structs.replace(info, settings={**info.settings, **loop})

    def estimate(self, step: Step) -> Usage:
        """As if every repair were used."""
        repair = self._editor.estimate(repair_step(step, step.files))
        return sum([repair] * self._repairs, self._editor.estimate(step))

    async def __aenter__(self) -> Self:
        await self._editor.__aenter__()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._editor.__aexit__(*exception)

    async def edit(self, step: Step) -> StepResult:
        best = await _check(step, await self._editor.edit(step))
        attempts = [best]
        while len(attempts) <= self._repairs and _needs_repair(best):
            try:
                attempts.append(repair := await self._repair(step, best))
            except NotTheEditorsFaultError as error:
                error.usage = sum((attempt.result.usage for attempt in attempts), error.usage)
                raise
            if best.complete and _declined(step, repair.result, best.result):
                repair.kept = False
                break
            repair.kept = repair.can_replace(best)
            best = repair if repair.kept else best
        return _combined(best, attempts)

    async def _repair(self, step: Step, best: _Checked) -> _Checked:
        lost = best.survival.lost
        listed = [
            {"where": item.where, "value": " ".join(item.value.split())[:_LONGEST_VALUE]}
            for item in lost[: self._definition.budget["lost_values"]]
        ]
        instruction = self._definition.prompt(
            "task",
            step,
            before=BEFORE,
            lost=listed,
            lost_count=len(lost),
            missing=best.missing,
            unfinished=best.result.outcome != "ok",
        )
        again = structs.replace(repair_step(step, best.result.files), instruction=instruction)
        result = await self._editor.edit(again)
        return await _check(step, structs.replace(result, files=repaired_files(result.files)))


async def _check(step: Step, result: StepResult) -> _Checked:
    after = own_files(step, result.files)
    survival = await asyncio.to_thread(lost_values, step.domain, step.files, after)
    return _Checked(result, survival, missing_files(after, step.expected))


def _needs_repair(best: _Checked) -> bool:
    return best.result.outcome != "refused" and bool(best.survival.lost or not best.complete)


def _declined(step: Step, repair: StepResult, best: StepResult) -> bool:
    """The editor saw nothing to put back, so asking again would only cost."""
    files = own_files(step, repair.files)
    return repair.outcome in ("ok", "bad_output") and files in ({}, own_files(step, best.files))


def _combined(best: _Checked, attempts: list[_Checked]) -> StepResult:
    results = [attempt.result for attempt in attempts]
    means: set[Means] = {attempt.result.means for attempt in attempts if attempt.kept} - {"none"}
    read = [result.read for result in results if result.read is not None]
    opened = {name.removeprefix(f"{BEFORE}/") for names in read for name in names}
    records = [
        Attempt(
            messages=len(attempt.result.transcript),
            outcome=attempt.result.outcome,
            share=attempt.survival.share,
            kept=attempt.kept,
        )
        for attempt in attempts
    ]
    return structs.replace(
        best.result,
        usage=sum((result.usage for result in results), Usage()),
        transcript=tuple(message for result in results for message in result.transcript),
        means="mixed" if len(means) > 1 else next(iter(means), "none"),
        read=tuple(sorted(opened)) if read else None,
        details={**best.result.details, "attempts": msgspec.to_builtins(records)},
    )
