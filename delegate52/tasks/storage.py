"""A task as a folder of plain files, on the disk or in memory. `docs/tasks.md` has the format."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

import msgspec
import tomli
from msgspec import Struct
from msgspec.structs import asdict, replace

from delegate52.documents.files import Files, digest, is_safe_name, read_files, write_files
from delegate52.documents.text import decode, encode
from delegate52.documents.tokens import count_tokens
from delegate52.errors import InputError
from delegate52.metrics.sources import source_text
from delegate52.tasks.model import Edit, Task

TASK_VERSION = 1
TASK_FILE = "task.toml"
_KEYS_FILE = "keys.json"
_FOLDERS = ("original", "distractors", "tests")
_ID = re.compile(r"[\w.+-]+/\w[\w.+-]*")


class _Heading(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    version: int = 0
    id: str = ""
    domain: str = ""
    title: str = ""
    source: str = ""
    canary: str = ""
    scored_by: Literal["parser", "behaviour"] = "parser"
    tolerances: Mapping[str, float] = {}
    edits: tuple[Edit, ...] = ()


def task_files(task: Task) -> Files:
    import tomli_w

    facts = {name: value for name, value in asdict(task).items() if name not in _FOLDERS}
    facts["edits"] = tuple(replace(edit, key={}) for edit in task.edits)
    heading = msgspec.to_builtins(_Heading(version=TASK_VERSION, **facts))
    files = {TASK_FILE: encode(tomli_w.dumps(heading))}
    if keys := {edit.name: dict(edit.key) for edit in task.edits if edit.key}:
        files[_KEYS_FILE] = encode(json.dumps(keys, ensure_ascii=False, indent=1) + "\n")
    for folder in _FOLDERS:
        files |= {f"{folder}/{name}": content for name, content in getattr(task, folder).items()}
    return files


def read_task(files: Files, where: str) -> Task:
    """`where` names the folder in errors, and gives a task without an id its name."""
    if TASK_FILE not in files:
        raise InputError(f"{where}: not a task folder, as it has no {TASK_FILE}")
    heading = _read_heading(files[TASK_FILE], f"{where}/{TASK_FILE}")
    folders = {folder: _inside(files, folder) for folder in _FOLDERS}
    if not folders["original"]:
        raise InputError(f"{where}/original: holds no file")
    keys = _read_keys(files.get(_KEYS_FILE, b"{}"), f"{where}/{_KEYS_FILE}")
    facts = asdict(heading)
    del facts["version"]
    facts["domain"] = heading.domain.lower() or _detected(folders["original"])
    facts["id"] = heading.id or f"{facts['domain']}/{task_name(Path(where).resolve().name)}"
    facts["edits"] = tuple(replace(e, key=keys.get(e.name, e.key)) for e in heading.edits)
    facts.update(folders)
    task = Task(**facts)
    if fault := _fault(task):
        raise InputError(f"{where}/{TASK_FILE}: {fault}")
    return task


def load_task(folder: Path) -> Task:
    return read_task(read_files(folder), str(folder))


def save_task(task: Task, folder: Path) -> None:
    write_files(task_files(task), folder)


def task_name(text: str) -> str:
    """Any text as the second half of a task's id."""
    return re.sub(r"[^\w.+-]+", "-", text).strip("-.+") or "task"


def task_digest(task: Task) -> str:
    """Of what the task says and holds, however its files are laid out."""
    facts = {n: digest(v) if n in _FOLDERS else v for n, v in asdict(task).items() if v}
    return hashlib.sha256(json.dumps(msgspec.to_builtins(facts)).encode()).hexdigest()


def task_tokens(task: Task) -> int:
    return files_tokens(task.original)


def files_tokens(files: Files) -> int:
    """An estimate, of the text that an `llm` editor is shown."""
    return sum(count_tokens(source_text(name, content)) for name, content in files.items())


def read_toml(content: bytes, where: str) -> dict[str, Any]:
    try:
        return tomli.loads(decode(content))
    except (tomli.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"{where}: not valid TOML: {error}") from error


def _read_heading(content: bytes, where: str) -> _Heading:
    table = read_toml(content, where)
    version = table.get("version")
    if not isinstance(version, int):
        raise InputError(f"{where}: must begin with `version = {TASK_VERSION}`")
    if version > TASK_VERSION:
        raise InputError(f"{where}: has version {version}, which needs a newer delegate52")
    try:
        return msgspec.convert(table, _Heading)
    except msgspec.ValidationError as error:
        raise InputError(f"{where}: {error}") from error


def _read_keys(content: bytes, where: str) -> dict[str, dict[str, str]]:
    try:
        return msgspec.json.decode(encode(decode(content)), type=dict[str, dict[str, str]])
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{where}: {error}") from error


def _inside(files: Files, folder: str) -> dict[str, bytes]:
    prefix = folder + "/"
    return {name[len(prefix) :]: files[name] for name in sorted(files) if name.startswith(prefix)}


def _detected(original: Files) -> str:
    from delegate52.metrics.detect import detect_domain

    return detect_domain(original)


def _fault(task: Task) -> str | None:
    if not _ID.fullmatch(task.id) or not task.id.startswith(task.domain + "/"):
        return f"the id {task.id!r} is not of the form {task.domain}/NAME"
    if not task.edits:
        return "has no [[edits]]"
    name, count = Counter(edit.name for edit in task.edits).most_common(1)[0]
    if count > 1:
        return f"two edits are named {name!r}"
    if shared := sorted(task.original.keys() & task.distractors.keys()):
        return f"{shared[0]} is both an original and a distractor"
    for edit in task.edits:
        if not (edit.forward.strip() and edit.backward.strip()):
            return f"the edit {edit.name!r} has an empty instruction"
        if not all(map(is_safe_name, edit.forward_files + edit.backward_files)):
            return f"the edit {edit.name!r} names a file outside the task's folder"
    return None
