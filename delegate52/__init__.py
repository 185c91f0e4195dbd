"""delegate52: what comes back damaged after twenty delegated edits?

The names in `__all__` are the public interface. Every module is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from delegate52.version import __version__

if TYPE_CHECKING:
    from delegate52.agents.editor import Editor, Message, Step, StepResult, ToolCall, Usage
    from delegate52.analysis.run import Run, load_run
    from delegate52.documents.model import Document, Record
    from delegate52.domains.base import Domain
    from delegate52.errors import Delegate52Error, InputError, UnreadableError
    from delegate52.metrics.result import Damage, Loss, Score
    from delegate52.metrics.scorer import score
    from delegate52.relay.api import run
    from delegate52.relay.summary import ParkedRelay, RunSummary
    from delegate52.tasks.model import Edit, Task
    from delegate52.tasks.selection import load_tasks

# Imported on first use, so that the command line starts quickly.
_HOMES = {
    "agents.editor": ("Editor", "Message", "Step", "StepResult", "ToolCall", "Usage"),
    "analysis.run": ("Run", "load_run"),
    "documents.model": ("Document", "Record"),
    "domains.base": ("Domain",),
    "errors": ("Delegate52Error", "InputError", "UnreadableError"),
    "metrics.result": ("Damage", "Loss", "Score"),
    "metrics.scorer": ("score",),
    "relay.api": ("run",),
    "relay.summary": ("ParkedRelay", "RunSummary"),
    "tasks.model": ("Edit", "Task"),
    "tasks.selection": ("load_tasks",),
}

__all__ = [
    "Damage",
    "Delegate52Error",
    "Document",
    "Domain",
    "Edit",
    "Editor",
    "InputError",
    "Loss",
    "Message",
    "ParkedRelay",
    "Record",
    "Run",
    "RunSummary",
    "Score",
    "Step",
    "StepResult",
    "Task",
    "ToolCall",
    "UnreadableError",
    "Usage",
    "__version__",
    "load_run",
    "load_tasks",
    "run",
    "score",
]


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"delegate52.{home}"), name)
    raise AttributeError(f"module 'delegate52' has no attribute {name!r}")
