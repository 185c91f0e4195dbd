"""Files as a model sees them: in which order, and as what text."""

import asyncio
import hashlib
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import TypeVar

from delegate52.agents.editor import Step
from delegate52.documents.files import Files
from delegate52.documents.text import decode, encode, is_binary
from delegate52.domains import views
from delegate52.errors import UnreadableError

Result = TypeVar("Result")

# One thread: more would share one core's worth of Python, and each finish as late as the last.
_converter = ThreadPoolExecutor(1, "delegate52-views")


def workspace_files(step: Step) -> dict[str, bytes]:
    """The step's files among its distractors.

    A file's place depends on its name alone, so it gives no distractor away, and it holds
    through a relay, so a prompt starts as the last one did and can be served from a cache.
    """
    files = {**step.distractors, **step.files}

    def place(name: str) -> bytes:
        return hashlib.sha256(encode(f"{step.task}\0{step.repeat}\0{name}")).digest()

    return {name: files[name] for name in sorted(files, key=place)}


def as_text(name: str, content: bytes) -> str | None:
    """None for a file that cannot be shown."""
    if views.has_view(name):
        return _view(name, content)
    return None if is_binary(content) else decode(content)


def as_bytes(name: str, text: str) -> bytes:
    return views.from_view(name, text) if views.has_view(name) else encode(text)


def as_texts(files: Files) -> dict[str, str]:
    texts = {name: as_text(name, content) for name, content in files.items()}
    return {name: text for name, text in texts.items() if text is not None}


def guides(step: Step) -> list[str]:
    """How to read and write each kind of text view that the step meets."""
    return sorted({views.guide(name) for name in step_names(step) if views.has_view(name)})


def step_names(step: Step) -> list[str]:
    return [*step.files, *step.distractors, *step.expected]


async def without_stalling(names: Iterable[str], work: Callable[[], Result]) -> Result:
    """Do `work` in a thread if it may convert a view, which would hold up every request."""
    if any(map(views.has_view, names)):
        return await asyncio.get_running_loop().run_in_executor(_converter, work)
    return work()


@lru_cache(maxsize=128)  # distractors are shown again at every step
def _view(name: str, content: bytes) -> str | None:
    try:
        return views.to_view(name, content)
    except UnreadableError:
        return None
