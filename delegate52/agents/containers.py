"""An editor's use of the sandbox, whose failures are never the editor's."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from delegate52.agents.editor import ParkRelayError, StopRunError, Usage
from delegate52.sandbox.interface import EngineError, SandboxError


class ContainerLostError(ParkRelayError):
    """A container died by no script's doing."""


@contextmanager
def sandbox_failures(spent: Callable[[], Usage] = Usage) -> Iterator[None]:
    try:
        yield
    except EngineError as error:
        raise StopRunError(str(error), spent()) from error
    except SandboxError as error:
        raise ContainerLostError(str(error), spent()) from error
