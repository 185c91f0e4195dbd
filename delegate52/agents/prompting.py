"""The prompt that gives a model its step."""

from delegate52.agents.definition import Definition
from delegate52.agents.editor import Step
from delegate52.agents.fences import write_blocks
from delegate52.agents.showing import as_texts, guides, workspace_files
from delegate52.agents.tools import listing
from delegate52.documents.files import Files


def task_prompt(definition: Definition, step: Step) -> str:
    """An agent is told the names and sizes of its files; other editors are shown them."""
    files = workspace_files(step)
    if definition.kind == "agent":
        return definition.prompt("task", step, listing=_listed(files), guides=guides(step))
    texts = as_texts(files)
    hidden = [name for name in files if name not in texts]
    return definition.prompt(
        "task", step, files=write_blocks(texts), hidden=hidden, guides=guides(step)
    )


def as_prompted(definition: Definition, files: Files) -> str:
    """The passage of `task_prompt` that stands for these files."""
    return _listed(files) if definition.kind == "agent" else write_blocks(as_texts(files))


def _listed(files: Files) -> str:
    return listing({name: len(content) for name, content in files.items()})
