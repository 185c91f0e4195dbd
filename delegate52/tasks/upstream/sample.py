"""Upstream's form of a task, to ours and back."""

import base64
import binascii
import json
from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct

from delegate52.documents.files import Files, is_safe_name, matches, missing_files
from delegate52.documents.text import encode
from delegate52.domains.registry import domain_names
from delegate52.errors import InputError
from delegate52.tasks.model import Edit, Task
from delegate52.tasks.storage import read_task, task_files, task_name
from delegate52.tasks.upstream.tolerances import default_tolerances

SAMPLE_FILE = "sample.json"
TESTING_FILE = "testing.py"
_START = "basic_state"
_DISTRACTORS = "distractor_context"
_BINARY = "base64:"
_OUR_FILES = "delegate52"
"""The key of the metadata under which an export keeps what upstream's form has no place for."""


class Prompt(Struct, frozen=True):
    target_state: str
    prompt: str


class State(Struct, frozen=True, omit_defaults=True):
    state_id: str
    context: tuple[str, ...]
    prompts: tuple[Prompt, ...]
    solution_folder: str | None = None


class Sample(Struct, frozen=True, kw_only=True):
    sample_id: str
    sample_type: str
    sample_name: str | None = None
    states: tuple[State, ...]
    metadata: dict[str, Any] = {}
    files: dict[str, str | None] = {}
    """A table with a column for every file of any row has nulls."""

    def heading(self) -> bytes:
        """The folder form's `sample.json`."""
        facts = msgspec.to_builtins(self)
        del facts["files"], facts["metadata"]
        known = {name: value for name, value in self.metadata.items() if value is not None}
        return encode(json.dumps(facts | known, indent=1, sort_keys=True, default=str) + "\n")

    def contents(self, where: str) -> dict[str, bytes]:
        texts = {name: text for name, text in self.files.items() if text is not None}
        return {name: _bytes(text, f"{where}: {name}") for name, text in texts.items()}


def sample_id(task: Task) -> str:
    name = task.id.partition("/")[2]
    return name if name.startswith(task.domain) else f"{task.domain}-{name}"


def start_state(task: Task) -> str:
    """Of a task that upstream's `testing.py` scores."""
    try:
        return str(json.loads(task.tests[SAMPLE_FILE])["start_state"])
    except (LookupError, TypeError, ValueError):
        return _START


def to_task(sample: Sample, files: Files, where: str) -> Task:
    where = f"{where}: {sample.sample_id}"
    if sample.sample_type not in domain_names():
        raise InputError(f"{where}: there is no domain {sample.sample_type!r}")
    if unsafe := [name for name in files if not is_safe_name(name)]:
        raise InputError(f"{where}: the file {unsafe[0]!r} lies outside the task's folder")
    start = _start(sample, where)
    folder = start.solution_folder or start.state_id
    if not (original := _inside(files, folder)):
        raise InputError(f"{where}: has no file under {folder}/")
    if start.context and not missing_files(original, start.context):
        original = {n: c for n, c in original.items() if any(matches(n, p) for p in start.context)}
    distractors = {
        f"{_DISTRACTORS}/{name}" if name in original else name: content
        for name, content in _inside(files, _DISTRACTORS).items()
    }
    if exported := _as_exported(sample, original, distractors, where):
        return exported
    edits = tuple(_edits(sample, start, where))
    tests = {}
    if sample.sample_type == "python" and TESTING_FILE in files:
        tests = {n: c for n, c in files.items() if not n.startswith(_DISTRACTORS + "/")}
        tests[SAMPLE_FILE] = sample.heading()
    task = Task(
        id=f"{sample.sample_type}/{task_name(sample.sample_id)}",
        domain=sample.sample_type,
        title=sample.sample_name or "",
        original=original,
        distractors=distractors,
        edits=edits,
        tolerances=default_tolerances(sample.sample_type, edits),
        tests=tests,
        scored_by="behaviour" if tests else "parser",
        source=f"upstream's form, {sample.sample_id}",
    )
    return read_task(task_files(task), where)


def to_sample(task: Task) -> Sample:
    by_testing = task.scored_by == "behaviour" and TESTING_FILE in task.tests
    start = start_state(task)
    if any(edit.name == start for edit in task.edits):
        raise InputError(f"{task.id}: in upstream's form, no edit can be named {start}")
    files = {n: c for n, c in task.tests.items() if by_testing and n != SAMPLE_FILE}
    files |= {f"{start}/{name}": content for name, content in task.original.items()}
    files |= {f"{_DISTRACTORS}/{name}": content for name, content in task.distractors.items()}
    stored = task_files(task).items()
    rest = {n: _text(c) for n, c in stored if not n.startswith(("original/", "distractors/"))}
    return Sample(
        sample_id=sample_id(task),
        sample_type=task.domain,
        sample_name=task.title,
        states=_states(task),
        metadata={"start_state": start, "canary": task.canary, _OUR_FILES: json.dumps(rest)},
        files={name: _text(content) for name, content in files.items()},
    )


def _states(task: Task) -> tuple[State, ...]:
    start = start_state(task)
    names = {task.expected(edit, forward=False) for edit in task.edits}
    context = names.pop() if len(names) == 1 else tuple(task.original)
    outward = tuple(Prompt(edit.name, edit.forward) for edit in task.edits)
    others = (
        State(edit.name, task.expected(edit, forward=True), (Prompt(start, edit.backward),))
        for edit in task.edits
    )
    return (State(start, context, outward, start), *others)


def _as_exported(sample: Sample, original: Files, distractors: Files, where: str) -> Task | None:
    """The very task that we exported, unless its instructions were changed since."""
    if not (kept := sample.metadata.get(_OUR_FILES)):
        return None
    try:
        texts = msgspec.json.decode(str(kept), type=dict[str, str])
    except msgspec.DecodeError as error:
        raise InputError(f"{where}: metadata.{_OUR_FILES}: {error}") from error
    files = {name: _bytes(text, where) for name, text in texts.items()}
    files |= {f"original/{name}": content for name, content in original.items()}
    files |= {f"distractors/{name}": content for name, content in distractors.items()}
    task = read_task(files, where)
    return task if (sample_id(task), _states(task)) == (sample.sample_id, sample.states) else None


def _start(sample: Sample, where: str) -> State:
    name = sample.metadata.get("start_state")
    for state in sample.states:
        if state.state_id == name or (not name and state.solution_folder):
            return state
    raise InputError(f"{where}: its start state {name!r} is not among its states")


def _edits(sample: Sample, start: State, where: str) -> Iterable[Edit]:
    states = {state.state_id: state for state in sample.states}
    for outward in start.prompts:
        if not (state := states.get(outward.target_state)):
            raise InputError(f"{where}: has no state {outward.target_state!r}")
        back = [p.prompt for p in state.prompts if p.target_state == start.state_id]
        if not back:
            raise InputError(f"{where}: no prompt leads back from {state.state_id!r}")
        yield Edit(
            name=state.state_id,
            forward=outward.prompt,
            backward=back[0],
            forward_files=state.context,
            backward_files=start.context,
        )


def _inside(files: Files, folder: str) -> dict[str, bytes]:
    prefix = folder.rstrip("/") + "/"
    return {n.removeprefix(prefix): files[n] for n in sorted(files) if n.startswith(prefix)}


def _bytes(text: str, where: str) -> bytes:
    if not text.startswith(_BINARY):
        return encode(text)
    try:
        return base64.b64decode("".join(text.removeprefix(_BINARY).split()), validate=True)
    except (binascii.Error, ValueError) as error:
        raise InputError(f"{where}: not valid base64") from error


def _text(content: bytes) -> str:
    """As text where that gives the same bytes back."""
    text = content.decode(errors="replace")
    if encode(text) == content and "\0" not in text and not text.startswith(_BINARY):
        return text
    return _BINARY + base64.b64encode(content).decode()
