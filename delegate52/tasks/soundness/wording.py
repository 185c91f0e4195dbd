"""Whether instructions say all that the check will demand, and nothing of the content."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from delegate52.documents.files import matches
from delegate52.metrics.sources import source_text
from delegate52.tasks.model import Edit, Task

_PASSAGE_WORDS = 6
_MOST_LEAKED = 0.05
_FEWEST_EDITS, _MOST_EDITS = 6, 10


def wording_faults(task: Task, edit: Edit) -> Iterator[str]:
    instructions = f"{edit.forward}\n{edit.backward}"
    content = _passages(" ".join(source_text(*file) for file in task.original.items()))
    if len(content & _passages(instructions)) > max(_MOST_LEAKED * len(content), 20):
        yield "the instructions quote the document"
    expected = task.expected(edit, forward=True) + task.expected(edit, forward=False)
    for name in task.distractors:
        if re.search(rf"(?<![\w/.-]){re.escape(name)}(?![\w-])", instructions):
            yield f"the instructions name the distractor {name}"
        if name in expected or (edit.transform and any(matches(name, p) for p in expected)):
            yield f"the distractor {name} has a name that the edit must produce"
    if not edit.transform:
        return
    new_files = [name.partition("*")[0] for name in edit.forward_files if name not in task.original]
    for term in dict.fromkeys([*new_files, *_demanded(edit.options)]):
        if term.casefold() not in edit.forward.casefold():
            yield f"the forward instruction does not mention {term!r}"
    gone = [name for name in task.original if name not in task.expected(edit, forward=True)]
    for term in [*new_files, *gone]:
        if term not in edit.backward:
            yield f"the backward instruction does not mention {term!r}"


def suite_faults(task: Task) -> Iterator[str]:
    """What a generated task must have, to stand in a suite."""
    edits = task.edits
    kinds = Counter(edit.kind for edit in edits)
    needs = {
        f"{_FEWEST_EDITS} to {_MOST_EDITS} edits": _FEWEST_EDITS <= len(edits) <= _MOST_EDITS,
        "two mechanical edits": kinds["mechanical"] >= 2,
        "two judgment edits": kinds["judgment"] >= 2,
        "an answer key for each judgment": all(e.key for e in edits if e.kind == "judgment"),
        "four families of edits": len({edit.family for edit in edits}) >= 4,
        "two edits of the domain's own": sum(edit.own for edit in edits) >= 2,
        "four reference inverses": sum(bool(edit.transform) for edit in edits) >= 4,
        "a canary": bool(task.canary),
    }
    return (f"a task of a suite needs {need}" for need, met in needs.items() if not met)


def _demanded(options: Mapping[str, Any]) -> Iterator[str]:
    """The labels, columns and marks that the reference inverse looks for."""
    yield from options.get("labels", ())
    yield from options.get("bands", ())
    yield from options.get("identify", ()) if isinstance(options.get("identify"), dict) else ()
    yield from filter(None, [options.get("number")])
    columns = options.get("columns", ())
    for title in columns:
        nested = columns[title] if isinstance(columns, dict) else None
        yield from _demanded(nested) if isinstance(nested, dict) else [title]
    for mark in (options.get("position"), options.get("label")):
        yield from re.findall(r"\w+", mark.get("text", "")) if isinstance(mark, dict) else ()


def _passages(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text.casefold())
    return set(zip(*(words[start:] for start in range(_PASSAGE_WORDS)), strict=False))
