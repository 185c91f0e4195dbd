"""What every editor is given, what it hands back, and whose failure is whose."""

from collections.abc import Mapping
from typing import Any, Literal, Protocol, Self, TypeAlias, runtime_checkable

from msgspec import Struct

from delegate52.documents.files import Files
from delegate52.errors import Delegate52Error

Outcome: TypeAlias = Literal["ok", "bad_output", "truncated", "refused", "budget"]
Means: TypeAlias = Literal["retyped", "code", "mixed", "none", "unknown"]


class Step(Struct, frozen=True, kw_only=True):
    """One instruction to carry out in a fresh context. It holds neither original nor score."""

    instruction: str
    files: Files
    """What the last step left."""
    distractors: Files
    """To be shown among the files, never marked as distractors."""
    expected: tuple[str, ...]
    """The files to end with; `*` and `?` are wildcards."""
    task: str
    domain: str
    edit: str
    number: int
    """From 1. Odd steps go forward, even steps back."""
    repeat: int = 0
    seed: int = 0
    """Fixed by the run's seed, task, repeat and number; the same for every editor."""
    grown: bool = False
    """Earlier steps swelled the files, so running out of context is the editor's own doing."""

    @property
    def forward(self) -> bool:
        return self.number % 2 == 1


class Usage(Struct, frozen=True, kw_only=True):
    """What calls to a model used. None means unknown, and stays unknown in a sum."""

    calls: int = 0
    input_tokens: int | None = 0
    """Cached tokens included."""
    cached_tokens: int | None = 0
    output_tokens: int | None = 0
    """Reasoning tokens included."""
    reasoning_tokens: int | None = 0
    cost: float | None = 0.0
    """In US dollars."""

    def __add__(self, other: "Usage") -> "Usage":
        def total(name: str) -> Any:
            ours, theirs = getattr(self, name), getattr(other, name)
            return None if ours is None or theirs is None else ours + theirs

        return Usage(**{name: total(name) for name in self.__struct_fields__})


class ToolCall(Struct, frozen=True):
    name: str
    arguments: str
    """As the model wrote them, valid JSON or not."""


class Message(Struct, frozen=True, omit_defaults=True):
    """One turn of a step's transcript, whatever the wire format was."""

    role: Literal["system", "user", "assistant", "tool"]
    text: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    reasoning: str = ""


class StepResult(Struct, frozen=True, kw_only=True):
    files: Files
    """Every file returned or kept, even misnamed. The relay takes the distractors out."""
    outcome: Outcome = "ok"
    """The relay itself turns `ok` into `bad_output` when an expected file is missing."""
    usage: Usage = Usage()
    transcript: tuple[Message, ...] = ()
    means: Means = "unknown"
    """How the files were changed."""
    read: tuple[str, ...] | None = None
    """The files that the editor opened, where that can be seen."""
    remark: str = ""
    """What the editor said of its own work, apart from the files."""
    details: Mapping[str, Any] = {}
    """Anything else worth recording, as JSON values."""


@runtime_checkable
class Editor(Protocol):
    """Carries out steps, many at a time. An exception is never booked against the editor."""

    @property
    def name(self) -> str: ...

    async def edit(self, step: Step) -> StepResult: ...


class EditorInfo(Struct, frozen=True, kw_only=True):
    """What a run records about its editor. It holds no key, header value or private URL."""

    name: str
    kind: str = "custom"
    """The code behind the name: llm, patch, agent, command, manual, simulated or custom."""
    model: str | None = None
    simulated: bool = False
    open_network: bool = False
    digest: str = ""
    """Of the prompts, tools and budgets."""
    settings: Mapping[str, Any] = {}
    """All that could change a score, as JSON values. Resuming with others is refused."""
    sandbox_image: str | None = None
    """The image's id, known once the editor is open."""


class ManagedEditor:
    """Base of the built-in editors: open for the length of a run, and able to describe itself."""

    name: str

    def info(self) -> EditorInfo:
        return EditorInfo(name=self.name)

    def estimate(self, step: Step) -> Usage:
        """What the step is likely to use, without a call. Works before the editor is open."""
        return Usage()

    async def edit(self, step: Step) -> StepResult:
        raise NotImplementedError

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        return None


class NotTheEditorsFaultError(Delegate52Error):
    """The step stays open and unscored. `usage` is what the abandoned attempt spent."""

    def __init__(self, cause: str, usage: Usage | None = None) -> None:
        super().__init__(cause)
        self.usage = usage or Usage()


class ParkRelayError(NotTheEditorsFaultError):
    """Retrying now cannot help (an outage, a task too long for the model). Other relays go on."""


class StopRunError(NotTheEditorsFaultError):
    """No relay can go on: a bad key, an unknown model, a spent quota, Docker down."""
