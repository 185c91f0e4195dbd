"""Writes a whole suite to a folder."""

import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from delegate52.tasks.generation.builder import generate_task
from delegate52.tasks.generation.material import load_material
from delegate52.tasks.model import Task
from delegate52.tasks.parallel import on_all_cores
from delegate52.tasks.soundness.check import check_task
from delegate52.tasks.storage import TASK_FILE, save_task, task_digest, task_tokens

_SHORT_TOKENS, _REDRAWS = 2_000, 12


class Order(Struct, frozen=True):
    domain: str
    subject: str
    name: str
    seed: int
    tokens: int
    folder: Path


class Written(Struct, frozen=True):
    id: str
    tokens: int
    digest: str


def write_suite(
    out: Path, domains: Sequence[str], seed: int, tokens: int, name: str | None = None
) -> Iterator[Written]:
    """With a `name`, only each domain's first subject, under that name."""
    orders = [
        Order(domain, subject, name or subject, seed, tokens, out / domain / (name or subject))
        for domain in domains
        for subject in list(load_material(domain).subjects)[: 1 if name else None]
    ]
    return on_all_cores(_write, orders)


def _drawn(order: Order) -> Task:
    """A short document may be sorted or grouped already by chance, and is then drawn again."""
    for redraw in range(_REDRAWS):
        task = generate_task(
            order.domain, order.subject, order.seed, order.tokens, order.name, redraw
        )
        if order.tokens >= _SHORT_TOKENS or not check_task(task).faults:
            break
    return task


def _write(order: Order) -> Written:
    task = _drawn(order)
    if (order.folder / TASK_FILE).exists():
        shutil.rmtree(order.folder)
    save_task(task, order.folder)
    return Written(task.id, task_tokens(task), task_digest(task))
