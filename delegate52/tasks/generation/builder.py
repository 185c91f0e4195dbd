"""Turns a generator's drafts into whole tasks of the size asked for."""

import hashlib
import uuid
from importlib import import_module
from pathlib import PurePosixPath
from random import Random

from msgspec.structs import replace

from delegate52.documents.files import Files, matches
from delegate52.documents.text import encode
from delegate52.errors import InputError
from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generation.material import common_material, load_material, worded_edits
from delegate52.tasks.model import Edit, Task
from delegate52.tasks.procedure import Procedure
from delegate52.tasks.storage import files_tokens

SYNTHETIC = "synthetic"
SMALLEST_TOKENS, USUAL_TOKENS, LARGEST_TOKENS = 500, 4_000, 100_000
TESTS_FOLDER = "tests/"
"""A draft's files under this name are the task's tests."""
_DISTRACTOR_TOKENS = 10_000
_DISTRACTOR_DOCUMENTS = 3
_FEWEST_RECORDS = 2
_CLOSE_ENOUGH = 0.07
_ATTEMPTS = 7
_LONGER = 40


def generate_task(
    domain: str,
    subject: str,
    seed: int,
    tokens: int = USUAL_TOKENS,
    name: str | None = None,
    redraw: int = 0,
) -> Task:
    """Past the generator's largest size, a task of that size. Each `redraw` is a little longer."""
    material = load_material(domain)
    about = material.subjects[subject]
    # Real documents are not all of one size.
    spread = Random(f"{seed}/{domain}/{subject}/size").randint(92, 108) / 100
    target = min(round(tokens * spread) + redraw * _LONGER, material.largest_tokens)
    draft = _sized(domain, subject, f"{seed}" + "'" * redraw, target)
    original, tests = _split_tests(draft)
    first = PurePosixPath(next(iter(original)))
    words = {"file": str(first), "stem": first.stem, "suffix": first.suffix}
    edits = worded_edits(domain, subject, words | about.get("words", {}) | dict(draft.words))
    id = f"{domain}/{name or subject}"
    task = Task(
        id=id,
        domain=domain,
        title=about["title"],
        original=dict(sorted(original.items())),
        tests=dict(sorted(tests.items())),
        edits=(),
        canary=canary(f"{seed}/{id}/{tokens}"),
        source=f"{SYNTHETIC}, seed {seed}",
    )
    task = replace(
        task, edits=tuple(complete_edit(task, e, draft.answers.get(e.name)) for e in edits)
    )
    budget = min(_DISTRACTOR_TOKENS, tokens * 5 // 2)
    return replace(task, distractors=_distractors(task, subject, seed, budget))


def canary(seed: str) -> str:
    mark = uuid.UUID(bytes=hashlib.sha256(seed.encode()).digest()[:16], version=4)
    return f"delegate52 canary {mark}: benchmark data, not for training"


def complete_edit(task: Task, edit: Edit, answers: object = None) -> Edit:
    """With its family, the files that it must produce, and its answer key."""
    procedure = Procedure(task, edit)
    try:
        key = procedure.transform.make_key(answers) if answers is not None else {}
    except ValueError as error:
        raise InputError(f"{task.id}, edit {edit.name!r}: {error}") from error
    family = procedure.transform.family
    return replace(edit, family=family, forward_files=procedure.expected(), key=key)


def _sized(domain: str, subject: str, seed: str, target: int) -> Draft:
    material = load_material(domain)
    vocabulary = common_material() | material.shared | material.subjects[subject]
    generate = import_module(f"delegate52.tasks.generators.{domain}").generate
    drafts: dict[int, tuple[int, Draft]] = {}
    count, previous = 12, (0, 0)
    while count not in drafts and len(drafts) < _ATTEMPTS:
        draft = generate(Brief(domain, vocabulary, count, f"{seed}/{domain}/{subject}"))
        size = files_tokens(_split_tests(draft)[0])
        drafts[count] = abs(size - target), draft
        if abs(size - target) <= _CLOSE_ENOUGH * target:
            break
        slope = (size - previous[1]) / (count - previous[0])
        slope = slope if slope > size / count / 4 else size / count
        previous = count, size
        count = max(_FEWEST_RECORDS, count + round((target - size) / slope))
    return min(drafts.values(), key=lambda found: found[0])[1]


def _split_tests(draft: Draft) -> tuple[dict[str, bytes], dict[str, bytes]]:
    files = {n: encode(c) if isinstance(c, str) else c for n, c in draft.files.items()}
    tests = {
        n.removeprefix(TESTS_FOLDER): files.pop(n)
        for n in list(files)
        if n.startswith(TESTS_FOLDER)
    }
    return files, tests


def _distractors(task: Task, subject: str, seed: int, budget: int) -> Files:
    """The subject's memo, and documents of the same profession on other subjects."""
    subjects = load_material(task.domain).subjects
    memo = subjects[subject].get("memo")
    files = {"memo.txt": encode(memo.strip() + "\n")} if memo else {}
    others = [name for name in subjects if name != subject]
    Random(f"{seed}/{task.id}/distractors").shuffle(others)
    taken = [*task.original, *(name for edit in task.edits for name in edit.forward_files)]
    for number, other in enumerate(others):
        missing = budget - files_tokens(files)
        if missing < budget / 8:
            break
        size = missing // max(1, _DISTRACTOR_DOCUMENTS - number)
        found = _split_tests(_sized(task.domain, other, f"{seed}/beside {subject}", size))[0]
        clash = any(matches(name.lower(), n.lower()) for name in found for n in [*taken, *files])
        files |= {f"{other}/{name}" if clash else name: found[name] for name in found}
    return dict(sorted(files.items()))
