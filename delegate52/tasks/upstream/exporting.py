"""Writes tasks in upstream's forms, and as a data set."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import msgspec

from delegate52.documents.files import write_files
from delegate52.documents.text import encode
from delegate52.errors import InputError
from delegate52.tasks.model import Task
from delegate52.tasks.upstream.reading import NESTED_COLUMNS
from delegate52.tasks.upstream.sample import SAMPLE_FILE, Sample, to_sample

_LINES, _TABLE = "delegate52.jsonl", "tasks.parquet"
_CARD = f"""\
---
configs:
- config_name: default
  data_files:
  - split: train
    path: {_TABLE}
---

# delegate52 tasks

Benchmark data, not for training. `{_LINES}` has one task a line. `{_TABLE}` has the same
rows, with `states`, `metadata` and `files` as JSON text. `metadata` holds the answer keys.
"""


def export_tasks(tasks: Sequence[Task], out: Path, *, folders: bool = False) -> None:
    samples = [to_sample(task) for task in tasks]
    name, count = Counter(sample.sample_id for sample in samples).most_common(1)[0]
    if count > 1:
        raise InputError(f"two of the tasks would be exported as {name}; rename one")
    if not folders:
        _write_data_set(samples, out)
    for sample in samples if folders else ():
        files = sample.contents(sample.sample_id) | {SAMPLE_FILE: sample.heading()}
        write_files(files, out / sample.sample_id)


def _write_data_set(samples: Sequence[Sample], out: Path) -> None:
    import pyarrow
    import pyarrow.parquet

    rows = [msgspec.to_builtins(sample) for sample in samples]
    lines = "".join(json.dumps(row) + "\n" for row in rows)
    write_files({_LINES: encode(lines), "README.md": encode(_CARD)}, out)
    flat = [row | {name: json.dumps(row[name]) for name in NESTED_COLUMNS} for row in rows]
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(flat), out / _TABLE)
