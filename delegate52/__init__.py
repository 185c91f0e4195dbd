"""delegate52: what comes back damaged after twenty delegated edits?

The names in `__all__` are the public interface. Every module is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from delegate52.version import __version__

if TYPE_CHECKING:
    from delegate52.metrics.scorer import score

# Imported on first use, so that the command line starts quickly.
_HOMES = {"score": "metrics.scorer"}

__all__ = ["__version__", "score"]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'delegate52' has no attribute {name!r}")
    return getattr(import_module(f"delegate52.{_HOMES[name]}"), name)
