"""All that a gate is given. It holds neither the original nor a score."""

import difflib
from typing import Literal

from msgspec import Struct

from delegate52.agents.fences import write_blocks
from delegate52.agents.showing import as_texts
from delegate52.documents.files import Files
from delegate52.metrics.places import clip
from delegate52.metrics.survival import lost_values
from delegate52.oversight.wording import fill, wording

_VALUES_LISTED = 12
_LONGEST_VALUE = 60


class Evidence(Struct, frozen=True):
    source: Literal["sign-off", "ticket", "totals", "check"]
    text: str

    @property
    def from_owner(self) -> bool:
        """Only the owner can authorise a change. A check merely describes it."""
        return self.source != "check"


class Proposal(Struct, frozen=True, kw_only=True):
    """One step's files, offered for acceptance."""

    domain: str
    request: str
    expected: tuple[str, ...]
    before: dict[str, bytes]
    after: dict[str, bytes]
    evidence: tuple[Evidence, ...] = ()
    claim: str = ""
    policy: str = ""

    def shown(self) -> str:
        return fill(
            wording("gates")["proposal"],
            request=self.request,
            change=write_blocks({"diff": diff(self.before, self.after) or "No file changes."}),
            evidence=self.evidence,
            claim=self.claim,
            policy=self.policy,
        )


def diff(before: Files, after: Files) -> str:
    old, new = as_texts(before), as_texts(after)
    lines: list[str] = []
    for name in dict.fromkeys([*sorted(old), *sorted(new)]):
        lines += difflib.unified_diff(
            old.get(name, "").splitlines(),
            new.get(name, "").splitlines(),
            name if name in old else "/dev/null",
            name if name in new else "/dev/null",
            lineterm="",
        )
    return "\n".join(lines)


def parser_check(domain: str, before: Files, after: Files) -> Evidence:
    lost = lost_values(domain, before, after).lost
    listed = [clip(" ".join(item.value.split()), _LONGEST_VALUE) for item in lost[:_VALUES_LISTED]]
    text = fill(wording("gates")["check"], lost=listed, more=len(lost) - len(listed))
    return Evidence("check", text)
