"""Whether a step's transcript opens with what a built-in editor sends for that step.

This ties a reply to the step's input. The addresses in a record are only its submitter's word.
"""

from collections.abc import Sequence
from itertools import takewhile

from delegate52.agents.definition import Definition
from delegate52.agents.editor import EditorInfo, Message, Step
from delegate52.agents.fences import write_blocks
from delegate52.agents.models.conversation import well_formed
from delegate52.agents.showing import as_texts, guides, workspace_files
from delegate52.agents.tools import listing
from delegate52.documents.files import Files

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
    prompt = opening[0].text
    if any(map(editor.settings.get, _ADDING_WORDS)):
        # The instruction is the last thing in every built-in prompt.
        fits = prompt.startswith(_task_prompt(definition, step).rstrip())
    else:
        fits = prompt == _task_prompt(definition, step)
    return None if fits else _difference(definition, step, prompt)


def _task_prompt(definition: Definition, step: Step) -> str:
    files = workspace_files(step)
    variables: dict[str, object] = {"guides": guides(step)}
    if definition.kind == "agent":
        variables["listing"] = _shown(definition, files)
    else:
        texts = as_texts(files)
        variables["files"] = write_blocks(texts)
        variables["hidden"] = [name for name in files if name not in texts]
    return well_formed(definition.prompt("task", step, **variables))


def _shown(definition: Definition, files: Files) -> str:
    """An agent is told the names and sizes of its files; other editors are shown them."""
    if definition.kind == "agent":
        return listing({name: len(content) for name, content in files.items()})
    return write_blocks(as_texts(files))


def _difference(definition: Definition, step: Step, prompt: str) -> str:
    if well_formed(step.instruction) not in prompt:
        return "its prompt does not hold the edit's instruction"
    for name, content in workspace_files(step).items():
        if well_formed(_shown(definition, {name: content})) in prompt:
            continue
        if name in step.files:
            return f"its prompt does not hold {name!r} as the step received it"
        return f"its prompt does not hold the distractor {name!r}"
    return f"its prompt is not the one that the {definition.name} editor sends"
