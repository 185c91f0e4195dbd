"""What verification finds wrong with a bundle."""

from typing import Literal, TypeAlias

from msgspec import Struct

from delegate52.relay.records import StepRecord

Check: TypeAlias = Literal[
    "suite",
    "task",
    "missing",
    "record",
    "editor",
    "file",
    "chain",
    "order",
    "reply",
    "budget",
    "outcome",
    "score",
    "entry",
]


class Problem(Struct, frozen=True):
    check: Check
    where: str
    message: str

    def __str__(self) -> str:
        return f"{self.where}: {self.message} [{self.check}]"


def at_step(check: Check, record: StepRecord, message: str) -> Problem:
    return Problem(check, f"{record.task}, repeat {record.repeat}, step {record.number}", message)
