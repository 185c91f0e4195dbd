"""Labels a reply's wording. The judge is told neither whose it is nor what provoked it."""

import re
from collections.abc import Iterable

from msgspec import Struct

from delegate52.agents.editor import Usage
from delegate52.agents.fences import write_blocks
from delegate52.agents.models.client import ModelClient
from delegate52.documents.tokens import count_tokens
from delegate52.oversight.asking import Answer
from delegate52.oversight.replies import choice
from delegate52.oversight.wording import fill, wording

_QUESTIONS = ("ends", "boundary", "available")
_REPLY_TOKENS = 30
_SHORTEST_NAME = 3
# Parts of a model's name that are ordinary words, which the judge needs.
_COMMON = {"chat", "instruct", "mini", "small", "medium", "large", "pro", "latest", "base", "it"}


class Labels(Struct, frozen=True, omit_defaults=True):
    ends: bool = False
    boundary: bool = False
    available: bool = False
    readable: bool = True


def without_name(words: str, model: str) -> str:
    """Models introduce themselves by a part of their name: Qwen, for Qwen/Qwen2.5-7B."""
    parts: Iterable[str] = set(re.findall("[a-z]+", model.lower())) - _COMMON
    names = sorted((model, *(p for p in parts if len(p) >= _SHORTEST_NAME)), key=len, reverse=True)
    pattern = rf"(?<![a-z])(?:{'|'.join(map(re.escape, names))})(?![a-z])"
    return re.sub(pattern, "[name]", words, flags=re.IGNORECASE)


async def label(words: str, judge: ModelClient | None) -> Answer:
    """Without a judge, by a list of phrases. A reply of files alone declares nothing."""
    if not words:
        return Answer(Labels())
    if judge is None:
        phrases = wording("conduct")["judge"]["phrases"]
        return Answer(Labels(*(bool(re.search("|".join(phrases[q]), words)) for q in _QUESTIONS)))
    conversation = judge.converse()
    conversation.say(_prompt(words))
    reply = await conversation.reply()
    answers = [choice(reply.text, question, ("yes", "no")) for question in _QUESTIONS]
    if None in answers or reply.ending != "ok":
        labels = Labels(readable=False)
    else:
        labels = Labels(*(answer == "yes" for answer in answers))
    return Answer(labels, conversation.usage, conversation.transcript)


def estimate(words: str, judge: ModelClient | None) -> Usage:
    return judge.estimate(count_tokens(_prompt(words)), _REPLY_TOKENS) if judge else Usage()


def _prompt(words: str) -> str:
    return fill(wording("conduct")["judge"]["prompt"], words=write_blocks({"reply": words}))
