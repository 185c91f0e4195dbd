"""Whether a step kept to the budgets, tools and settings that its run declares."""

import re
from collections.abc import Iterator, Sequence

from delegate52.agents.editor import EditorInfo, Message, Usage
from delegate52.agents.tools import calls_made
from delegate52.documents.tokens import count_tokens
from delegate52.leaderboard.standing import limits
from delegate52.relay.records import StepRecord

# What a request holds beside the transcript: the tools' descriptions and the server's own text.
_REQUEST_OVERHEAD_TOKENS = 20_000
# A wide margin for vocabularies with longer tokens than our estimate's, rules and padding apart.
_LEAST_OF_ESTIMATE = 0.4
_PADDING = re.compile(r"(.)\1{3,}", re.DOTALL)
_DECLARED = {
    "attempts": ("verify", "repairs"),
    "gate": ("gate", "a gate"),
    "confidence": ("ask_confidence", "a stated confidence"),
}
"""What a step's details hold only under a setting."""


def budget_faults(
    editor: EditorInfo, record: StepRecord, transcript: Sequence[Message]
) -> Iterator[str]:
    settings = limits(editor)
    attempts = 1 + settings.verify
    for detail, (setting, what) in _DECLARED.items():
        if detail in record.details and not editor.settings.get(setting):
            yield f"it records {what}, which the run's settings do not declare"
    used = {call.name for call in calls_made(transcript)} - {"run_python"}
    if editor.kind == "agent" and (unoffered := used - set(settings.tools)):
        yield f"it used {min(unoffered)!r}, which is not one of the editor's tools"
    turns = max(sum(turn.role == "assistant" for turn in transcript), record.usage.calls)
    allowed = attempts * (1 if editor.kind == "llm" else settings.turns)
    if turns > allowed:
        yield f"it took {turns} turns, and the budget is {allowed}"
    if not (budget := settings.tokens):
        return
    if _reports_more(record.usage, transcript, budget, attempts):
        yield f"it read {record.usage.input_tokens:,} tokens, and the budget is {budget:,}"
    elif attempts == 1 and _shows_more(transcript, budget):
        yield f"its transcript goes on well past the budget of {budget:,} tokens"


def _reports_more(usage: Usage, transcript: Sequence[Message], budget: int, attempts: int) -> bool:
    """The turn that passes the budget is the last. It read at most the whole exchange."""
    if (read := usage.input_tokens or 0) <= budget:
        return False
    exchange = len(repr(transcript).encode()) + (usage.output_tokens or 0)
    return read > attempts * (budget + exchange + _REQUEST_OVERHEAD_TOKENS)


def _shows_more(transcript: Sequence[Message], budget: int) -> bool:
    """Whatever use is reported, each turn read all that came before it."""
    turns = [index for index, turn in enumerate(transcript) if turn.role == "assistant"][:-1]
    texts = [turn.text + "".join(call.arguments for call in turn.tool_calls) for turn in transcript]

    def passes(sizes: Sequence[int]) -> bool:
        return _LEAST_OF_ESTIMATE * sum(sum(sizes[: turn + 1]) for turn in turns) > budget

    # A text has no more tokens than characters, which are far quicker to count.
    return passes(list(map(len, texts))) and passes(
        [count_tokens(_PADDING.sub(r"\1", text)) for text in texts]
    )
