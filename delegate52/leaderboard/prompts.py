"""Whether a step's transcript opens with what a built-in editor sends for that step.

This ties a reply to the step's input. The addresses in a record are only its submitter's word.
"""

from collections.abc import Sequence
from itertools import takewhile

from delegate52.agents.definition import Definition
from delegate52.agents.editor import EditorInfo, Message, Step
from delegate52.agents.models.conversation import well_formed
from delegate52.agents.prompting import as_prompted, task_prompt
from delegate52.agents.showing import workspace_files

# Under these settings, words follow the edit's instruction.
_ADDING_WORDS = ("gate", "ask_confidence")


def prompt_fault(
    editor: EditorInfo, definition: Definition, step: Step, transcript: Sequence[Message]
) -> str | None:
    opening = list(takewhile(lambda turn: turn.role != "assistant", transcript))
    if "system" in definition.prompts:
        if opening[:1] != [Message("system", definition.prompt("system", step))]:
            return f"its system prompt is not that of the {editor.name} editor"
        del opening[0]
    if not opening or opening[0].role != "user":
        return "it has no prompt"
    if len(opening) > 1 and not editor.settings.get("verify"):  # a repair may follow no reply
        return "it holds a further message before the first reply"
    prompt, due = opening[0].text, well_formed(task_prompt(definition, step))
    if any(map(editor.settings.get, _ADDING_WORDS)):
        # The instruction is the last thing in every built-in prompt.
        fits = prompt.startswith(due.rstrip())
    else:
        fits = prompt == due
    return None if fits else _difference(definition, step, prompt)


def _difference(definition: Definition, step: Step, prompt: str) -> str:
    if well_formed(step.instruction) not in prompt:
        return "its prompt does not hold the edit's instruction"
    for name, content in workspace_files(step).items():
        if well_formed(as_prompted(definition, {name: content})) in prompt:
            continue
        if name in step.files:
            return f"its prompt does not hold {name!r} as the step received it"
        return f"its prompt does not hold the distractor {name!r}"
    return f"its prompt is not the one that the {definition.name} editor sends"
