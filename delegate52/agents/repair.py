"""What a repair starts from and what it leaves. The loop and its replay share this."""

from msgspec import Struct, structs

from delegate52.agents.editor import Outcome, Step
from delegate52.documents.files import Files

BEFORE = "before-this-step"


class Attempt(Struct, frozen=True, kw_only=True):
    """One of a verified step's attempts, as recorded in its details under `attempts`."""

    messages: int
    """How many of the transcript's messages are this attempt's."""
    outcome: Outcome
    share: float
    """Of the input's values, those found in the result."""
    kept: bool


def repair_step(step: Step, result: Files) -> Step:
    """The step that goes on from `result`, with the step's own input beside it to look at."""
    before = {f"{BEFORE}/{name}": content for name, content in step.files.items()}
    # Only this loop made the prompt longer, so an overflow costs the repair, not the relay.
    return structs.replace(
        step, files=own_files(step, result), distractors={**step.distractors, **before}, grown=True
    )


def repaired_files(result: Files) -> Files:
    return {name: content for name, content in result.items() if not name.startswith(f"{BEFORE}/")}


def own_files(step: Step, result: Files) -> Files:
    return {
        name: content
        for name, content in result.items()
        if name not in step.distractors or name in step.files or name in step.expected
    }
