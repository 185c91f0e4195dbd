"""Rebuilds a step's resulting files from its input and its transcript, without a model."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from delegate52.agents import llm, patch, tools
from delegate52.agents.editor import Message, Step
from delegate52.agents.repair import Attempt, repair_step, repaired_files
from delegate52.documents.files import Files
from delegate52.errors import InputError

_REBUILDERS = {"llm": llm.replay, "patch": patch.replay, "agent": tools.replay}
"""By `EditorInfo.kind`."""


def can_replay(kind: str, transcript: Sequence[Message]) -> bool:
    """Code that a model wrote is not run again."""
    scripts = (call.name == "run_python" for call in tools.calls_made(transcript))
    return kind in _REBUILDERS and not (kind == "agent" and any(scripts))


def replay(
    kind: str, step: Step, transcript: Sequence[Message], details: Mapping[str, Any]
) -> Files:
    """The `files` of the StepResult that has this transcript and these details."""
    rebuild = _REBUILDERS[kind]
    if "attempts" not in details:
        return rebuild(step, transcript)
    first, *repairs = _attempts(details, len(transcript))
    files, start = rebuild(step, transcript[: first.messages]), first.messages
    for repair in repairs:
        if repair.kept:
            messages = transcript[start : start + repair.messages]
            files = repaired_files(rebuild(repair_step(step, files), messages))
        start += repair.messages
    return files


def _attempts(details: Mapping[str, Any], messages: int) -> list[Attempt]:
    try:
        attempts = msgspec.convert(details["attempts"], list[Attempt])
    except msgspec.ValidationError as error:
        raise InputError(f"the step's record of its attempts is damaged: {error}") from error
    counts = [attempt.messages for attempt in attempts]
    if sum(counts) != messages or min(counts, default=0) < 1:
        raise InputError("the step's attempts do not add up to its transcript")
    return attempts
