"""The order of a relay's edits: the same for every editor, so that runs pair up."""

import hashlib

from delegate52.tasks.model import Edit, Task


def edit_order(task: Task, seed: int, repeat: int, round_trips: int) -> list[Edit]:
    """Full cycles, each shuffled anew. A longer relay begins as a shorter one does."""
    order: list[Edit] = []
    while len(order) < round_trips:
        # By hash, since `random` does not promise the same shuffle in every Python.
        prefix = f"{seed}/{task.id}/{repeat}/{len(order)}/"
        draws = {e.name: hashlib.sha256((prefix + e.name).encode()).digest() for e in task.edits}
        order += map(task.edit, sorted(draws, key=draws.__getitem__))
    return order[:round_trips]
