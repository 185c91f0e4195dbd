"""Text views: how a model that can only read and write text edits a workbook or a Word file.

A view carries all that its domain scores, so a file that goes through it unchanged scores 1.
"""

from functools import lru_cache
from importlib import import_module
from typing import Protocol, cast

from delegate52.errors import UnreadableError

_DOMAINS = {".xlsx": "xlsx", ".xlsm": "xlsx", ".docx": "docx"}


class _View(Protocol):
    GUIDE: str

    def to_view(self, content: bytes) -> str: ...

    def from_view(self, text: str) -> bytes: ...


def has_view(name: str) -> bool:
    return name.lower().endswith(tuple(_DOMAINS))


@lru_cache(maxsize=8)  # the checks of one step read the same few files many times
def to_view(name: str, content: bytes) -> str:
    """Raises UnreadableError for a file that is not of its format, or is past a limit."""
    try:
        return _view(name).to_view(content)
    except UnreadableError as error:
        raise UnreadableError(f"{name}: {error}") from error


def from_view(name: str, text: str) -> bytes:
    """Never fails: what is not the view's syntax is kept as text. The same text, the same bytes."""
    return _view(name).from_view(text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))


def guide(name: str) -> str:
    """A few lines that tell a model how to read and write the view."""
    return _view(name).GUIDE


def _view(name: str) -> _View:
    domain = _DOMAINS.get(name[name.rfind(".") :].lower())
    if domain is None:
        raise UnreadableError("not a kind of file that has a text view")
    return cast(_View, import_module(f"delegate52.domains.{domain}.view"))
