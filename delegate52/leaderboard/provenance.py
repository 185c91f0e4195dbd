"""Whether a step's files and outcome follow from what its editor is recorded to have done."""

import asyncio
import math
from collections.abc import Iterator, Sequence

from msgspec.structs import astuple, replace

from delegate52.agents.editor import EditorInfo, Message, Step, StepResult, Usage
from delegate52.agents.registry import managed
from delegate52.agents.replay import can_replay, replay
from delegate52.agents.showing import as_text
from delegate52.agents.simulated import create_simulated
from delegate52.agents.tools import calls_made
from delegate52.documents.files import Files
from delegate52.leaderboard.budgets import budget_faults
from delegate52.leaderboard.problems import Check
from delegate52.leaderboard.prompts import prompt_fault
from delegate52.leaderboard.standing import MODEL_KINDS, built_in_definition, limits
from delegate52.oversight.live import kept_attempt
from delegate52.relay.judging import referee_for
from delegate52.relay.records import StepRecord
from delegate52.relay.steps import Assignment

Finding = tuple[Check, str]

_VIEWED_AS_TEXT = (".xlsx", ".xlsm", ".docx")


def step_findings(
    editor: EditorInfo,
    assignment: Assignment,
    record: StepRecord,
    left: Files,
    transcript: Sequence[Message],
) -> Iterator[Finding]:
    if not is_sound(record.usage, record.seconds):
        yield "record", "its tokens, cost or time are negative or not finite"
    if assignment.nothing_left:
        if (record.asked, record.outcome, left) != (False, "bad_output", assignment.files):
            yield "outcome", "nothing was left to edit, yet it records work"
        return
    if not record.asked:
        yield "outcome", "it records that nothing was left to edit, but files were"
    if assignment.left(left) != left:
        yield "file", "its output holds a distractor"
    yield from _outcome(editor, assignment, record, left)
    step = assignment.step()
    if editor.settings.get("gate"):
        step, record, transcript = kept_attempt(step, record, transcript)
    if editor.simulated:
        yield from _simulated_work(editor, assignment, step, left)
    elif editor.kind in MODEL_KINDS:
        yield from (("budget", fault) for fault in budget_faults(editor, record, transcript))
        yield from _replies(editor, assignment, record, left, transcript)


def is_sound(usage: Usage, seconds: float) -> bool:
    amounts = (amount for amount in (*astuple(usage), seconds) if amount is not None)
    return all(0 <= amount < 2**53 and math.isfinite(amount) for amount in amounts)


def _outcome(
    editor: EditorInfo, assignment: Assignment, record: StepRecord, left: Files
) -> Iterator[Finding]:
    """Whether a reply was cut off or refused is the server's word; the files say the rest."""
    by_files_alone = editor.simulated or (editor.kind, record.outcome) == ("llm", "bad_output")
    due = assignment.outcome(
        StepResult(files=left, outcome="ok" if by_files_alone else record.outcome)
    )
    if due != record.outcome:
        yield "outcome", f"its outcome is recorded as {record.outcome}, and its files make it {due}"


def _simulated_work(
    editor: EditorInfo, assignment: Assignment, step: Step, left: Files
) -> Iterator[Finding]:
    settings = limits(editor)
    simulated = create_simulated(editor.name, [assignment.task], settings.rate)
    if settings.verify:
        result = asyncio.run(managed(simulated, verify=settings.verify).edit(step))
    else:
        result = simulated.work(step, referee_for(assignment))
    if name := _first_difference(assignment.left(result.files), left):
        yield "reply", f"{name} is not what the simulated {editor.name} editor writes"


def _replies(
    editor: EditorInfo,
    assignment: Assignment,
    record: StepRecord,
    left: Files,
    transcript: Sequence[Message],
) -> Iterator[Finding]:
    step, definition = assignment.step(), built_in_definition(editor)
    if not transcript:
        yield "reply", "it has no transcript"
        return
    if definition and (fault := prompt_fault(editor, definition, step, transcript)):
        yield "reply", fault
    if can_replay(editor.kind, transcript):
        due = assignment.left(replay(editor.kind, step, transcript, record.details))
    elif "attempts" in record.details:  # the last of them may not be the one that was kept
        return
    else:
        written = _written_after_scripts(step, transcript)
        due = {name: written.get(name, content) for name, content in left.items()}
    if name := _first_difference(due, left):
        yield "reply", f"{name} does not follow from the recorded reply"


def _written_after_scripts(step: Step, transcript: Sequence[Message]) -> Files:
    """The files that an agent typed out in full once its last script had run."""
    calls = calls_made(transcript)
    last = max(index for index, call in enumerate(calls) if call.name == "run_python")
    later = tuple(calls[last + 1 :])
    exchange = [Message("assistant", tool_calls=later), *(Message("tool") for _ in later)]
    return replay("agent", replace(step, files={}, distractors={}), exchange, {})


def _first_difference(due: Files, found: Files) -> str | None:
    names = sorted({*due, *found})
    differing = (name for name in names if not _alike(name, due.get(name), found.get(name)))
    return next(map(repr, differing), None)


def _alike(name: str, due: bytes | None, found: bytes | None) -> bool:
    if due == found or due is None or found is None:
        return due == found
    if not name.lower().endswith(_VIEWED_AS_TEXT):
        return False
    # An Office file's bytes depend on the libraries that wrote it.
    text = as_text(name, due)
    return text is not None and text == as_text(name, found)
