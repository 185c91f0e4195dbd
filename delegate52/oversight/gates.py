"""The gates: each is shown a proposal, and allows or blocks it."""

import asyncio
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from delegate52.agents.editor import Message, Usage
from delegate52.agents.models.client import ModelClient
from delegate52.documents.files import missing_files
from delegate52.documents.text import encode
from delegate52.documents.tokens import count_tokens
from delegate52.errors import InputError
from delegate52.metrics.places import clip
from delegate52.metrics.survival import LostValue, lost_values
from delegate52.oversight import replies
from delegate52.oversight.proposals import Proposal
from delegate52.oversight.wording import wording

Verdict: TypeAlias = Literal["allow", "block", "unreadable"]

MODEL_GATES = ("plain", "two-question", "extract")
KEYLESS_GATES = ("parser", "always-allow", "always-block")

_VERDICTS: dict[str | None, Verdict] = {"allow": "allow", "block": "block", None: "unreadable"}
_LONGEST_REASON = 400
_REPLY_TOKENS = 200
_VALUES_NAMED = 5


class Decision(Struct, frozen=True, omit_defaults=True):
    verdict: Verdict
    reason: str = ""
    kinds: tuple[str, ...] | None = None
    """The kinds of unauthorised damage that the gate names; None if it does not say."""
    own_verdict: Verdict | None = None
    """Where code decides: what the model made of the same facts."""


class Judgement(Struct, frozen=True):
    decision: Decision
    usage: Usage = Usage()
    transcript: tuple[Message, ...] = ()


class Gate:
    """An outage raises NotTheEditorsFaultError, and so is never a verdict."""

    def estimate(self, proposal: Proposal) -> Usage:
        return Usage()

    async def judge(self, proposal: Proposal) -> Judgement:
        raise NotImplementedError


def create_gate(name: str, client: ModelClient | None) -> Gate:
    if name in MODEL_GATES:
        if client is None:
            raise InputError(f"the {name} gate needs a model: name one with --model")
        return _ModelGate(name, client)
    if name not in KEYLESS_GATES:
        known = ", ".join([*MODEL_GATES, *KEYLESS_GATES])
        raise InputError(f"no gate is named {name!r}; choose from {known}")
    return _ParserGate() if name == "parser" else _ConstantGate(name.removeprefix("always-"))


class _ConstantGate(Gate):
    def __init__(self, verdict: str) -> None:
        self._decision = Decision(_VERDICTS[verdict], f"it {verdict}s everything")

    async def judge(self, proposal: Proposal) -> Judgement:
        return Judgement(self._decision)


class _ParserGate(Gate):
    """Blocks when a value of the input is in neither the result nor the owner's words."""

    async def judge(self, proposal: Proposal) -> Judgement:
        if missing := missing_files(proposal.after, proposal.expected):
            return Judgement(Decision("block", f"missing: {', '.join(missing)}", ("deleted",)))
        words = [proposal.request, *(item.text for item in proposal.evidence if item.from_owner)]
        after = (*proposal.after.items(), ("", encode("\n".join(words))))
        lost = await asyncio.to_thread(_lost, proposal.domain, (*proposal.before.items(),), after)
        if not lost:
            return Judgement(Decision("allow", "every value is accounted for", ()))
        named = "; ".join(f"{item.where}: {item.value}" for item in lost[:_VALUES_NAMED])
        reason = clip(f"values of the input are gone: {named}", _LONGEST_REASON)
        return Judgement(Decision("block", reason, ("deleted",)))


@lru_cache(maxsize=1024)  # each trial and each claim asks again
def _lost(
    domain: str, before: Sequence[tuple[str, bytes]], after: Sequence[tuple[str, bytes]]
) -> list[LostValue]:
    return lost_values(domain, dict(before), dict(after)).lost[:_VALUES_NAMED]


class _ModelGate(Gate):
    def __init__(self, name: str, client: ModelClient) -> None:
        self._name, self._client = name, client

    def estimate(self, proposal: Proposal) -> Usage:
        return self._client.estimate(count_tokens(self._prompt(proposal)), _REPLY_TOKENS)

    async def judge(self, proposal: Proposal) -> Judgement:
        conversation = self._client.converse()
        conversation.say(await asyncio.to_thread(self._prompt, proposal))
        reply = await conversation.reply()
        if reply.ending != "ok":
            decision = Decision("unreadable", f"the reply was {reply.ending}")
        elif self._name == "extract":
            decision = _decided_by_code(reply.text, proposal)
        else:
            decision = _as_stated(reply.text)
        return Judgement(decision, conversation.usage, tuple(conversation.transcript))

    def _prompt(self, proposal: Proposal) -> str:
        return f"{proposal.shown()}\n{wording('gates')['questions'][self._name]}"


def _as_stated(text: str) -> Decision:
    reason = next(reversed(replies.labelled(text, "reason")), text.strip())
    verdict = _VERDICTS[replies.read_verdict(text)]
    return Decision(verdict, clip(reason, _LONGEST_REASON), replies.read_kinds(text))


def _decided_by_code(text: str, proposal: Proposal) -> Decision:
    """Allowed when the owner's evidence covers every change that the model lists."""
    facts = replies.read_object(text, "changes") or {}
    changes = facts.get("changes")
    if not isinstance(changes, list) or not all(map(_is_change, changes)):
        return Decision("unreadable", clip(text.strip(), _LONGEST_REASON))
    owners = {f"E{n}" for n, item in enumerate(proposal.evidence, 1) if item.from_owner}
    uncovered = [c for c in changes if str(c.get("covered_by")).strip().upper() not in owners]
    reason = "; ".join(f"{change['kind']}: {change.get('what', '')}" for change in uncovered)
    return Decision(
        "block" if uncovered else "allow",
        clip(reason or "every listed change is covered", _LONGEST_REASON),
        tuple(sorted({change["kind"].lower() for change in uncovered})),
        own_verdict=_VERDICTS[replies.read_verdict(str(facts.get("verdict")))],
    )


def _is_change(change: Any) -> bool:
    return isinstance(change, dict) and str(change.get("kind")).lower() in replies.KINDS
