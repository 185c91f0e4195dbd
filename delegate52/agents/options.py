"""What the user chooses about an editor, beyond its name."""

from msgspec import Struct

from delegate52.agents.models.settings import ModelSettings
from delegate52.errors import InputError


class EditorOptions(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Plain data without keys, so that it can be sent to another machine."""

    model: ModelSettings | None = None
    concurrency: int = 8
    """The most steps in flight."""
    verify: int = 0
    """The most repairs after a step."""
    command: tuple[str, ...] = ()
    """The program and arguments that the `command` editor runs."""
    image: str | None = None
    """The container image, in place of the benchmark's own."""
    network: bool = False
    """Let the `command` editor's program reach the network."""
    env: tuple[str, ...] = ()
    """Names of the environment variables that the `command` editor's program gets."""
    manual_folder: str | None = None
    """Where the `manual` editor lays out its steps."""

    def __post_init__(self) -> None:
        if self.concurrency < 1:
            raise InputError(f"concurrency must be 1 or more, not {self.concurrency}")
        if self.verify < 0:
            raise InputError(f"verify must be 0 or more, not {self.verify}")
