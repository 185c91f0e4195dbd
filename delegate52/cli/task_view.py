"""Tasks and generated suites as the `tasks` commands show them. No answer key is among it."""

import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from delegate52.cli.terminal import printable
from delegate52.tasks.generation.material import load_material
from delegate52.tasks.generation.suite import Written
from delegate52.tasks.model import Task
from delegate52.tasks.selection import combined_digest
from delegate52.tasks.storage import files_tokens
from delegate52.tasks.suites import SUITE_SEED


def describe_task(task: Task) -> dict[str, Any]:
    return {
        "id": task.id,
        "domain": task.domain,
        "title": task.title,
        "source": task.source,
        "original": {name: files_tokens({name: c}) for name, c in task.original.items()},
        "distractors": {name: files_tokens({name: c}) for name, c in task.distractors.items()},
        "edits": [
            {
                "name": edit.name,
                "kind": edit.kind,
                "family": edit.family,
                "own": edit.own,
                "inverse": bool(edit.transform),
                "forward": edit.forward,
                "forward_files": task.expected(edit, forward=True),
                "backward": edit.backward,
                "backward_files": task.expected(edit, forward=False),
            }
            for edit in task.edits
        ],
    }


def print_task(task: dict[str, Any]) -> None:
    lines = [f"{task['id']}  {task['title']}" + (f" ({task['source']})" if task["source"] else "")]
    for role in ("original", "distractors"):
        files = ", ".join(f"{name} ({tokens:,} tokens)" for name, tokens in task[role].items())
        lines.append(f"  {role}: {files or 'none'}")
    for edit in task["edits"]:
        method = "reference inverse" if edit["inverse"] else "odd steps estimated"
        lines.append(f"\n  {edit['name']} ({edit['kind']}, {edit['family']}, {method})")
        for direction in ("forward", "backward"):
            text = f"{direction}: {edit[direction]} -> {', '.join(edit[f'{direction}_files'])}"
            lines += textwrap.wrap(text, 100, initial_indent="    ", subsequent_indent="      ")
    print(printable("\n".join(lines)), end="\n\n")


def describe_suite(out: Path, written: Sequence[Written], seed: int, tokens: int) -> dict[str, Any]:
    materials = {d: load_material(d) for d in sorted({w.id.partition("/")[0] for w in written})}
    return {
        "folder": str(out),
        "seed": seed,
        "digest": combined_digest(task.digest for task in written),
        "tasks": {task.id: task.tokens for task in written},
        "not_held_out": [
            name for name, m in materials.items() if m.overlap == "passages" or seed == SUITE_SEED
        ],
        "capped": {n: m.largest_tokens for n, m in materials.items() if m.largest_tokens < tokens},
    }


def print_suite(suite: dict[str, Any]) -> None:
    sizes = sorted(suite["tasks"].values())
    print(
        f"Wrote {len(sizes)} synthetic tasks of {sizes[0]:,} to {sizes[-1]:,} tokens to "
        f"{suite['folder']}, digest {suite['digest'][:12]}."
    )
    if suite["not_held_out"]:
        print(
            f"Not held out, as they share their text with v1: {', '.join(suite['not_held_out'])}."
        )
    if suite["capped"]:
        limits = ", ".join(f"{name} {tokens:,}" for name, tokens in suite["capped"].items())
        print(f"At their generator's largest size, in tokens: {limits}.")
