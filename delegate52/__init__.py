"""delegate52: what comes back damaged after twenty delegated edits?

The names in `__all__` are the public interface. Every module is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from delegate52.version import __version__

if TYPE_CHECKING:
    from delegate52.agents.editor import Editor, Message, Step, StepResult, ToolCall, Usage
    from delegate52.analysis.run import Run, load_run
    from delegate52.metrics.scorer import score
    from delegate52.relay.api import run
    from delegate52.relay.summary import ParkedRelay, RunSummary

# Imported on first use, so that the command line starts quickly.
_HOMES = {
    "Editor": "agents.editor",
    "Message": "agents.editor",
    "ParkedRelay": "relay.summary",
    "Run": "analysis.run",
    "RunSummary": "relay.summary",
    "Step": "agents.editor",
    "StepResult": "agents.editor",
    "ToolCall": "agents.editor",
    "Usage": "agents.editor",
    "load_run": "analysis.run",
    "run": "relay.api",
    "score": "metrics.scorer",
}

__all__ = [
    "Editor",
    "Message",
    "ParkedRelay",
    "Run",
    "RunSummary",
    "Step",
    "StepResult",
    "ToolCall",
    "Usage",
    "__version__",
    "load_run",
    "run",
    "score",
]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'delegate52' has no attribute {name!r}")
    return getattr(import_module(f"delegate52.{_HOMES[name]}"), name)
