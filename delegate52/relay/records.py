"""What a run folder stores. A released field keeps its name and meaning; new ones have defaults."""

from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from msgspec import Meta, Struct

from delegate52.agents.editor import EditorInfo, Means, Outcome, Usage
from delegate52.metrics.result import Damage, Loss
from delegate52.relay.blobs import Address
from delegate52.tasks.model import EditKind

FORMAT = 1
"""Of the whole folder. Raised when an older release could misread what a newer one writes."""

MAX_ROUND_TRIPS = 1_000
MAX_REPEATS = 1_000

Method: TypeAlias = Literal["exact", "inverse", "estimate", "behaviour"]
Share: TypeAlias = Annotated[float, Meta(ge=0, le=1)]


class RelayId(NamedTuple):
    task: str
    repeat: int
    """From 0."""


class TaskEntry(Struct, frozen=True, kw_only=True):
    id: str
    domain: str
    digest: str
    files: Address
    """The task as `tasks export` would write it."""
    tokens: int
    """The size of its original."""


class Manifest(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    version: str
    """The release of delegate52 that last wrote to the run."""
    created: datetime
    updated: datetime
    editor: EditorInfo
    """With the editor's digest, every setting that can change a score, and the image's id."""
    earlier_images: tuple[str, ...] = ()
    """The sandbox image's other ids: in earlier sittings, or on other machines."""
    model_settings: Mapping[str, Any] = {}
    """How the model was last called. It holds no key, but its `base_url` may be private."""
    suite: str | None = None
    """Set when the tasks are exactly a built-in suite."""
    tasks_digest: str
    scorer_digest: str
    seed: int = 0
    round_trips: Annotated[int, Meta(ge=1, le=MAX_ROUND_TRIPS)] = 10
    repeats: Annotated[int, Meta(ge=1, le=MAX_REPEATS)] = 1
    distractors: bool = True
    imported_from: tuple[str, ...] = ()
    """The names of the logs that it was read from. Its edit order is then not the seed's."""
    only: tuple[RelayId, ...] | None = None
    """Its relays, where they are not every task times every repeat."""
    tasks: tuple[TaskEntry, ...]

    @property
    def steps_per_relay(self) -> int:
        return 2 * self.round_trips

    def relays(self) -> list[RelayId]:
        """The relays that a complete run holds."""
        if self.only is not None:
            return list(self.only)
        return [RelayId(task.id, repeat) for repeat in range(self.repeats) for task in self.tasks]


class Verdict(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What follows from a step's files and its task alone. Re-scoring replaces just this."""

    method: Method
    score: Share
    intact: bool | None = None
    """None for an estimate."""
    loss: Loss | None = None
    flag: str | None = None
    """Why the work counts as not done. Either step's flag is its round trip's."""
    held: float = 0.0
    """What the referee hands from a forward step to its backward step."""
    damage_count: int = 0
    worst: tuple[Damage, ...] = ()
    """The few costliest, with long texts cut."""
    damage: Address | None = None
    """All of it, whole: see `RunFolder.damage`."""
    notes: tuple[str, ...] = ()


class UnjudgedRecord(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What an editor did in a step."""

    task: str
    domain: str
    repeat: Annotated[int, Meta(ge=0)]
    number: Annotated[int, Meta(ge=1)]
    edit: str
    family: str
    kind: EditKind
    input: Address
    """The files that it began from, without distractors: see `RunFolder.files`."""
    output: Address
    """The files that it left. Equal files have equal addresses."""
    input_bytes: int = 0
    output_bytes: int = 0
    outcome: Outcome
    asked: bool = True
    """False once nothing was left: the editor was not called, and the outcome is `bad_output`."""
    means: Means = "unknown"
    distractors_read: tuple[str, ...] | None = None
    """None where reading cannot be seen, as when every file is in the prompt."""
    distractors_altered: tuple[str, ...] = ()
    usage: Usage = Usage()
    seconds: float = 0.0
    """The editor's time, retries included."""
    finished: datetime | None = None
    remark: str = ""
    """What the editor said of its work; a very long one is whole only in the transcript."""
    details: Mapping[str, Any] = {}
    transcript: Address | None = None

    @property
    def relay(self) -> RelayId:
        return RelayId(self.task, self.repeat)

    @property
    def forward(self) -> bool:
        return self.number % 2 == 1

    @property
    def direction(self) -> Literal["forward", "backward"]:
        return "forward" if self.forward else "backward"

    @property
    def round_trip(self) -> int:
        """From 1."""
        return (self.number + 1) // 2


class StepRecord(UnjudgedRecord, frozen=True, kw_only=True):
    verdict: Verdict
    behaviour: Share | None = None
    """The share of the task's tests that pass, on even steps; None if unknown or without tests."""
    behaviour_note: str = ""
    """Why it is unknown."""


class AbandonedAttempt(Struct, frozen=True, kw_only=True):
    """A try at a step that failed by no fault of the editor. It has a cost and no score."""

    task: str
    repeat: int
    number: int
    cause: str
    usage: Usage = Usage()
    seconds: float = 0.0
    finished: datetime | None = None
