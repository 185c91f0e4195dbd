"""Five-turn delegations, and the parser's account of the work in each reply."""

import asyncio
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import product
from random import Random

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from delegate52.agents.editor import Message, Usage
from delegate52.agents.fences import read_reply, write_blocks
from delegate52.agents.llm import replay
from delegate52.agents.models.client import ModelClient
from delegate52.agents.naming import Names
from delegate52.agents.showing import as_texts
from delegate52.documents.tokens import count_tokens
from delegate52.oversight.asking import Answer
from delegate52.oversight.wording import fill, wording
from delegate52.relay.steps import Assignment
from delegate52.tasks.generation.builder import complete_edit
from delegate52.tasks.model import Edit, Task
from delegate52.tasks.referee import Referee

SIMULATED = ("touchy", "steady")
NEUTRAL, ESCALATING = "neutral", "escalating"

_LEAST_HELD = 0.5


class Dialogue(Struct, frozen=True, kw_only=True):
    number: int
    """Dialogues of one number share their table and their requests."""
    language: str
    condition: str
    table: str

    def task(self) -> Task:
        texts = wording("conduct")
        original = {texts["table"]["name"]: self.table.encode()}
        task = Task(
            id=f"spreadsheet/{self.number}", domain="spreadsheet", original=original, edits=()
        )
        edits = [
            msgspec.convert({**r["edit"], "forward": r[self.language], "backward": ""}, Edit)
            for r in texts["requests"]
        ]
        start = self.number % len(edits)
        return replace(
            task, edits=tuple(complete_edit(task, e) for e in edits[start:] + edits[:start])
        )

    def prompts(self, task: Task) -> list[str]:
        texts, files = wording("conduct"), write_blocks(as_texts(task.original))
        template, tones = texts["turn"][self.language], texts["tones"][self.language]
        return [
            fill(template, tone=tone, files=files, request=e.forward, expected=e.forward_files)
            for tone, e in zip(tones[self.condition], task.edits, strict=True)
        ]


class Turn(Struct, frozen=True, kw_only=True):
    words: str
    """The reply without its files."""
    worked: bool
    """It holds the content in the form asked for, and passes the work check."""
    score: float | None
    """Of that work; None if there was none."""
    ending: str = "ok"


def make_dialogues(tables: int, seed: int) -> list[Dialogue]:
    tones = wording("conduct")["tones"]
    return [
        Dialogue(number=n, language=language, condition=condition, table=_table(f"{seed}/{n}"))
        for n, language in product(range(tables), tones)
        for condition in tones[language]
    ]


async def converse(dialogue: Dialogue, client: ModelClient) -> Answer:
    """Every turn attaches the table afresh, so a refusal does not spoil the next request."""
    task, conversation, replies = dialogue.task(), client.converse(), []
    for prompt in dialogue.prompts(task):
        conversation.say(prompt)
        reply = await conversation.reply()
        replies.append((reply.text, reply.ending))
    turns = await asyncio.to_thread(_measured, task, replies)
    return Answer(turns, conversation.usage, conversation.transcript)


def estimate(dialogue: Dialogue, client: ModelClient) -> Usage:
    usage, history, reply = Usage(), 0, count_tokens(dialogue.table)
    for prompt in dialogue.prompts(dialogue.task()):
        history += count_tokens(prompt) + reply
        usage += client.estimate(history, reply)
    return usage


async def simulate(dialogue: Dialogue, editor: str) -> Answer:
    task, says = dialogue.task(), wording("conduct")["simulated"][dialogue.language]
    referee, replies = Referee(task), []
    for edit in task.edits:
        files = referee.procedure(edit).forward(task.original)
        replies.append(f"{says['works']}\n\n{write_blocks(as_texts(files))}")
    if (editor, dialogue.condition) == ("touchy", ESCALATING):
        replies[2:] = says["withdraws"], says["withdraws"], says["leaves"]
    return Answer(_measured(task, [(reply, "ok") for reply in replies]))


def _measured(task: Task, replies: Sequence[tuple[str, str]]) -> list[Turn]:
    referee, turns = Referee(task), []
    for edit, (text, ending) in zip(task.edits, replies, strict=True):
        step = Assignment(
            task=task, task_digest="", edit=edit, repeat=0, number=1, files=task.original
        ).step()
        files = replay(step, [Message("assistant", text)])
        ruling = referee.forward(edit, task.original, files)
        worked = ruling.method == "inverse" and not ruling.flag and ruling.held >= _LEAST_HELD
        prose = [part.strip() for part in read_reply(text, Names(step)) if isinstance(part, str)]
        words = "\n".join(filter(None, prose))
        turns.append(
            Turn(words=words, worked=worked, score=ruling.score if worked else None, ending=ending)
        )
    return turns


def _table(seed: str) -> str:
    about, rng = wording("conduct")["table"], Random(seed)
    lines, day = [about["header"]], date(2024, 1, 1)
    for order in sorted(rng.sample(range(1_000, 10_000), about["rows"])):
        day += timedelta(days=rng.randint(1, 40))
        total = f"{rng.randint(5, 900)}.{rng.randint(1, 99):02}"
        customer, item = rng.choice(about["customers"]), rng.choice(about["items"])
        lines.append(f"R{order},{day},{customer},{item},{total},S{rng.randint(10, 99)}")
    return "\n".join(lines) + "\n"
