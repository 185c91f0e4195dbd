"""Makes a task of someone's own file: the same task whenever it is given the same bytes."""

from collections import Counter
from pathlib import Path

from msgspec.structs import replace

from delegate52.documents.files import Files, digest, is_safe_name, read_files
from delegate52.errors import InputError
from delegate52.metrics.detect import detect_domain, detect_file
from delegate52.metrics.scorer import Scorer
from delegate52.tasks.fitting.candidates import candidates
from delegate52.tasks.fitting.choice import sound_edits
from delegate52.tasks.fitting.survey import (
    FEWEST_RECORDS,
)
from delegate52.tasks.generation.builder import LARGEST_TOKENS, canary
from delegate52.tasks.model import Task
from delegate52.tasks.storage import files_tokens, read_task, task_files, task_name

FEWEST_TOKENS = 50
_LARGEST_BYTES = 16 * 2**20
_OWN_INSTRUCTIONS = "A task folder with instructions of your own can still use it"


def fit_task(path: Path, domain: str | None = None) -> Task:
    """Of a folder, the files of the main domain are the original, and the rest distractors."""
    files = read_files(path)
    _check_size(path, files)
    if unsafe := [name for name in files if not is_safe_name(name) or {"*", "?"} & {*name}]:
        raise InputError(f"{path}: rename {unsafe[0]!r}, which cannot name a file of a task")
    domain = domain.lower() if domain else _domain_of(files)
    original = {n: c for n, c in files.items() if detect_file(n, c) == domain} or files
    name = path.absolute().name if path.name not in ("", "..") else path.resolve().name
    task = Task(
        id=f"{domain}/{task_name(name)}",
        domain=domain,
        title=name,
        original=original,
        distractors={name: files[name] for name in files if name not in original},
        edits=(),
        canary=canary(digest(files)),
        source="fitted by `tasks new`",
    )
    document = Scorer(original, domain).document
    if (tokens := files_tokens(original)) < FEWEST_TOKENS:
        raise InputError(
            f"{path}: too small to edit: about {tokens} tokens, and edits need {FEWEST_TOKENS}"
        )
    edits, faults = sound_edits(task, candidates(task, document))
    if not edits:
        raise InputError(f"{path}: {_why_none(faults)}. {_OWN_INSTRUCTIONS}")
    # As it will read once stored, so that the file and its task folder have one digest.
    return read_task(task_files(replace(task, edits=edits)), str(path))


def _domain_of(files: Files) -> str:
    """Plain text in no other format is read as Markdown."""
    is_plain = all(n.lower().endswith(".txt") and not detect_file(n, c) for n, c in files.items())
    return "markdown" if is_plain else detect_domain(files)


def _check_size(path: Path, files: Files) -> None:
    if not any(content.strip() for content in files.values()):
        raise InputError(f"{path}: empty, so there is nothing to edit")
    size = sum(map(len, files.values()))
    if size > _LARGEST_BYTES:
        excess = f"{size / 2**20:.0f} MiB, and the limit is {_LARGEST_BYTES // 2**20} MiB"
    elif (tokens := files_tokens(files)) > LARGEST_TOKENS:
        excess = f"about {tokens:,} tokens, and the limit is {LARGEST_TOKENS:,}"
    else:
        return
    raise InputError(f"{path}: too large to edit: {excess}. Give a part of it")


def _why_none(faults: list[str]) -> str:
    if faults:
        commonest = Counter(faults).most_common(1)[0][0]
        return f"none of the {len(faults)} edits tried on it passes `tasks check`: {commonest}"
    return (
        f"too small or too uniform to edit: edits need {FEWEST_RECORDS} records of one kind with "
        "varied values, or a few distinct terms"
    )
