"""Whether a step's files and outcome follow from what its editor is recorded to have done."""

import asyncio
import math
from collections.abc import Iterator, Sequence

from msgspec.structs import astuple

from delegate52.agents.editor import EditorInfo, Message, Step, StepResult, Usage
from delegate52.agents.registry import managed
from delegate52.agents.replay import can_replay, replay
from delegate52.agents.showing import as_text
from delegate52.agents.simulated import create_simulated
from delegate52.agents.tools import calls_made
from delegate52.documents.files import Files
from delegate52.leaderboard.problems import Check
from delegate52.leaderboard.standing import MODEL_KINDS, built_in_definition, limits
from delegate52.oversight.live import kept_attempt
from delegate52.relay.judging import referee_for
from delegate52.relay.records import StepRecord
from delegate52.relay.steps import Assignment

Finding = tuple[Check, str]

# What a request holds beside the transcript: the tools' descriptions and the server's own text.
_REQUEST_OVERHEAD_TOKENS = 20_000
_DECLARED = {
    "attempts": ("verify", "repairs"),
    "gate": ("gate", "a gate"),
    "confidence": ("ask_confidence", "a stated confidence"),
}
"""What a step's details hold only under a setting."""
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
        yield from _budgets(editor, record, transcript)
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


def _budgets(
    editor: EditorInfo, record: StepRecord, transcript: Sequence[Message]
) -> Iterator[Finding]:
    settings = limits(editor)
    attempts = 1 + settings.verify
    for detail, (setting, what) in _DECLARED.items():
        if detail in record.details and not editor.settings.get(setting):
            yield "budget", f"it records {what}, which the run's settings do not declare"
    used = {call.name for call in calls_made(transcript)} - {"run_python"}
    if editor.kind == "agent" and (unoffered := used - set(settings.tools)):
        yield "budget", f"it used {min(unoffered)!r}, which is not one of the editor's tools"
    turns = max(sum(turn.role == "assistant" for turn in transcript), record.usage.calls)
    allowed = attempts * (1 if editor.kind == "llm" else settings.turns)
    if turns > allowed:
        yield "budget", f"it took {turns} turns, and the budget is {allowed}"
    read, written = record.usage.input_tokens, record.usage.output_tokens
    if settings.tokens and read and read > settings.tokens:
        # The turn that passes the budget is the last. It read at most the whole exchange.
        last_turn = len(repr(transcript).encode()) + (written or 0) + _REQUEST_OVERHEAD_TOKENS
        if read > attempts * (settings.tokens + last_turn):
            yield "budget", f"it read {read:,} tokens, and the budget is {settings.tokens:,}"


def _replies(
    editor: EditorInfo,
    assignment: Assignment,
    record: StepRecord,
    left: Files,
    transcript: Sequence[Message],
) -> Iterator[Finding]:
    step = assignment.step()
    prompt = next((turn.text for turn in transcript if turn.role == "user"), None)
    if prompt is None:
        yield "reply", "it has no transcript"
    elif built_in_definition(editor) and step.instruction not in prompt:
        yield "reply", "its prompt does not hold the edit's instruction"
    elif built_in_definition(editor) and (
        unshown := [n for n in step.distractors if n not in prompt]
    ):
        yield "reply", f"its prompt does not hold the distractor {unshown[0]!r}"
    elif can_replay(editor.kind, transcript):
        rebuilt = assignment.left(replay(editor.kind, step, transcript, record.details))
        if name := _first_difference(rebuilt, left):
            yield "reply", f"{name} does not follow from the recorded reply"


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
