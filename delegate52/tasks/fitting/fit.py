"""Makes a task of someone's own file: the same task whenever it is given the same bytes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from delegate52.documents.files import Files, digest, is_safe_name, read_files
from delegate52.documents.model import Document, Record
from delegate52.errors import Delegate52Error, InputError
from delegate52.metrics.detect import detect_domain, detect_file
from delegate52.metrics.scorer import Scorer
from delegate52.metrics.sources import source_text
from delegate52.tasks.fitting import prose
from delegate52.tasks.fitting.proposals import Proposer
from delegate52.tasks.fitting.standard import standard_edits
from delegate52.tasks.fitting.survey import (
    FEWEST_RECORDS,
    Collection,
    collections,
    keyed_values,
    sections,
    weight,
)
from delegate52.tasks.fitting.tables import tables
from delegate52.tasks.generation.builder import LARGEST_TOKENS, canary, complete_edit
from delegate52.tasks.model import Edit, Task
from delegate52.tasks.referee import Referee
from delegate52.tasks.soundness.check import check_edit
from delegate52.tasks.storage import files_tokens, read_task, task_files, task_name

MOST_EDITS = 8
FEWEST_TOKENS = 50
_LARGEST_BYTES = 16 * 2**20
_ALTERNATIVES_TRIED = 5
_COLLECTIONS_TRIED = 8
_OWN_INSTRUCTIONS = "A task folder with instructions of your own can still use it"
_PROSE_DOMAINS = ("docx", "markdown")
_WITH_TABLES = (*_PROSE_DOMAINS, "spreadsheet", "xlsx")
# One of each family comes before the second of any. A domain's standard edits stand between these.
_FIRST = ("annotate", "split", "sort")
_LATER = (
    *("pseudonymise", "extract", "demote", "scale", "group", "convert", "shift", "redact"),
    *("band", "dates", "figures", "sort", "annotate", "extract", "scale", "redact", "capitals"),
)
_ON_RECORDS = (
    *(Proposer.annotate, Proposer.split, Proposer.sort, Proposer.pseudonymise, Proposer.extract),
    *(Proposer.scale, Proposer.group, Proposer.convert, Proposer.shift, Proposer.band),
)
_ON_PROSE = {
    "paragraph": (Proposer.annotate,),
    "item": (Proposer.annotate, Proposer.sort, Proposer.group),
    "section": (Proposer.split, Proposer.group),
    "row": tuple(propose for propose in _ON_RECORDS if propose != Proposer.split),
}
_MOVING = (Proposer.split, Proposer.sort, Proposer.group, Proposer.convert)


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
    edits, faults = _sound_edits(task, document)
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


def _sound_edits(task: Task, document: Document) -> tuple[tuple[Edit, ...], list[str]]:
    """Those that `tasks check` would pass, and the first fault of each that it would not."""
    proposed: dict[str, list[Edit]] = {}
    for proposal in _proposals(task, document):
        proposed.setdefault(proposal.name, []).append(proposal)
    standard = [name for name in proposed if name not in (*_FIRST, *_LATER)]
    edits: list[Edit] = []
    rejections: list[str] = []
    carried = task.original
    for name in (*_FIRST, *standard, *_LATER):
        if len(edits) == MOST_EDITS:
            break
        waiting = proposed.get(name, [])
        uses = Counter(edit.options["file"] for edit in edits)
        waiting.sort(key=lambda proposal: uses[proposal.options["file"]])
        for proposal in waiting[:_ALTERNATIVES_TRIED]:
            waiting.remove(proposal)
            is_second = any(edit.name == name for edit in edits)
            try:
                edit = complete_edit(task, replace(proposal, name=name + "-2" * is_second))
                faults, left = check_edit(Referee(replace(task, edits=(edit,))), edit, carried)
            except (Delegate52Error, ValueError) as error:
                rejections.append(str(error))
                continue
            if len(set(edit.forward_files)) < len(edit.forward_files):
                faults.append("it would overwrite one of the files")
            if not faults:
                edits.append(edit)
                carried = left
                waiting[:] = [other for other in waiting if _subject(other) != _subject(edit)]
                break
            rejections.append(faults[0])
    return tuple(edits), rejections


def _subject(edit: Edit) -> tuple[str, str]:
    """What a second edit of the same name must differ in."""
    options = edit.options
    kind = str(options.get("items", "")).partition("[")[0]
    values = (options.get(option) for option in ("by", "columns", "fields", "changes"))
    is_titled = kind in ("", "row", "object", "value")
    return options["file"], str(next(filter(None, values), kind) if is_titled else kind)


def _proposals(task: Task, document: Document) -> Iterator[Edit]:
    domain = task.domain
    largest_first = sorted(document.files, key=lambda name: -len(task.original[name]))
    texts = {name: source_text(name, task.original[name]) for name in largest_first}
    found = [c for n, text in texts.items() for c in _sets(domain, n, document.files[n], text)]
    usable = (c for c in sorted(found, key=weight, reverse=True) if c.selector())
    for collection in islice(usable, _COLLECTIONS_TRIED):
        proposer = Proposer(domain, collection)
        kind = collection.kind.partition("[")[0]
        for propose in _ON_PROSE[kind] if domain in _PROSE_DOMAINS else _ON_RECORDS:
            if collection.movable or propose not in _MOVING:
                yield from propose(proposer)
    for name, text in texts.items():
        records = document.files[name]
        yield from standard_edits(domain, name)
        yield from prose.redact(name, records, text)
        yield from prose.capitals(name, records, text)
        if domain != "xlsx":  # a workbook's dates are values, whatever their notation
            yield from prose.dates(name, text)
        if domain in _PROSE_DOMAINS:
            yield from prose.demote(name, records)
            yield from prose.figures(name, records)


def _sets(domain: str, file: str, records: Sequence[Record], text: str) -> list[Collection]:
    found: list[Collection] = list(tables(domain, file, records)) if domain in _WITH_TABLES else []
    if domain in _PROSE_DOMAINS:
        found += filter(None, [sections(file, records)])
    elif found:
        return found
    if domain == "json":
        found += keyed_values(file, records)
    return found + collections(domain, file, records, text)
