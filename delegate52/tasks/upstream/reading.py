"""Upstream's tasks from a JSONL file, from folders, or from a Hugging Face data set."""

import json
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import msgspec

from delegate52.documents.files import Files, read_files
from delegate52.documents.text import decode
from delegate52.errors import InputError
from delegate52.tasks.model import Task
from delegate52.tasks.upstream.lines import has_keys, numbered_lines
from delegate52.tasks.upstream.sample import SAMPLE_FILE, Sample, to_task

NESTED_COLUMNS = ("states", "metadata", "files")
"""A table may hold these as JSON text, since their keys differ by row."""


def tasks_on_disk(path: Path) -> list[Task]:
    """Empty, if the path holds nothing in upstream's form."""
    if has_keys(path, "sample_id", "rid_chain"):
        raise InputError(f"{path}: a log of results, which `delegate52 import` reads, not tasks")
    folder = path.parent if path.name == SAMPLE_FILE else path
    for depth in range(3):
        found = sorted(folder.glob("*/" * depth + SAMPLE_FILE))
        if headings := [file for file in found if b"sample_id" in file.read_bytes()]:
            return [_from_folder(file) for file in headings]
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    listed = (f for f in files if has_keys(f, "sample_id") and not has_keys(f, "rid_chain"))
    return [_task(_parsed(line, at), at) for file in listed for at, line in numbered_lines(file)]


def tasks_of_data_set(name: str) -> list[Task]:
    """`name` is `OWNER/NAME`, or a folder that holds a copy of the data set."""
    where = f"hf:{name}"
    if not name.strip("/"):
        raise InputError(f"{where}: name a data set, as in hf:microsoft/delegate52")
    if not find_spec("datasets"):
        raise InputError(f"{where}: needs Hugging Face's library: pip install datasets")
    try:
        rows = list(_rows(name))
    except Exception as error:  # datasets raises whatever its file systems and formats do
        cause = str(error.__cause__ or error).strip().partition("\n")[0]
        raise InputError(f"{where}: cannot be loaded: {cause}") from error
    places = ((f"{where}, row {number}", row) for number, row in enumerate(rows, 1))
    tasks = [_task(_parsed(row, at) if isinstance(row, str) else row, at) for at, row in places]
    if not tasks:
        raise InputError(f"{where}: holds no task")
    return tasks


def _rows(name: str) -> Iterator[str | dict[str, Any]]:
    import datasets

    splits = datasets.load_dataset_builder(name).config.data_files
    files = [str(file) for split in splits.values() for file in split]
    if all(file.endswith(".jsonl") for file in files):
        # As text: the JSON loader wants one schema for all rows, and retypes dates.
        lines = datasets.load_dataset("text", data_files=files, split="train", encoding="utf-8-sig")
        yield from (row["text"] for row in lines if row["text"].strip())
    else:
        for split in datasets.load_dataset(name).values():
            yield from split


def _from_folder(heading: Path) -> Task:
    files = read_files(heading.parent)
    facts = _parsed(decode(files.pop(SAMPLE_FILE)), str(heading))
    metadata = {name: facts[name] for name in facts if name not in Sample.__struct_fields__}
    return _task({"metadata": metadata} | facts, str(heading), files)


def _task(row: dict[str, Any], where: str, files: Files | None = None) -> Task:
    try:
        nested = {n: json.loads(row[n]) for n in NESTED_COLUMNS if isinstance(row.get(n), str)}
        sample = msgspec.convert(row | nested, Sample)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise InputError(f"{where}: not a task in upstream's form: {error}") from error
    return to_task(sample, sample.contents(where) if files is None else files, where)


def _parsed(text: str, where: str) -> dict[str, Any]:
    try:
        row = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{where}: not valid JSON: {error}") from error
    if not isinstance(row, dict):
        raise InputError(f"{where}: not a task in upstream's form, which is an object")
    return row
