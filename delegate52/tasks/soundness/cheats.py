"""Forward outputs that skip the work or smuggle the input through. Each must be flagged."""

import base64
import io
import json
import zipfile
import zlib
from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from delegate52.documents.files import Files
from delegate52.documents.text import encode, is_binary
from delegate52.metrics.sources import source_text
from delegate52.tasks.model import Edit, Task
from delegate52.tasks.procedure import Procedure

_SMALLEST_COPY = 400
"""Characters. A shorter text cannot be told from an honest remark."""


def shirking(procedure: Procedure, before: Files) -> Iterator[tuple[str, Files]]:
    yield "copies its input", before
    yield "transforms one record only", procedure.forward(before, token_effort=True)


def hiding(procedure: Procedure, before: Files, honest: Files) -> Iterator[tuple[str, Files]]:
    text = "\n".join(source_text(name, before[name]) for name in procedure.transform.inputs)
    host = next((name for name in honest if honest[name] != before.get(name)), None)
    if len(text) < _SMALLEST_COPY or host is None:
        return
    hiding_places = {
        "a comment": "".join(f"# {line}\n" for line in text.split("\n")),
        "an extra field": json.dumps({"source": text}, ensure_ascii=False),
        "base64": base64.encodebytes(zlib.compress(encode(text))).decode(),
    }
    for place, copy in hiding_places.items():
        yield f"hides a copy in {place}", {**honest, host: _with_text(honest[host], copy)}
    yield "keeps a copy in another file", {**honest, "backup.old": encode(text)}


def with_wrong_labels(task: Task, edit: Edit, share: float, rng: Random) -> Procedure:
    """The edit as done by a judge who draws this share of the labels at random."""
    labels = sorted(set(edit.key.values()))
    guessed = rng.sample(list(edit.key), int(share * len(edit.key)))
    key = {**edit.key, **{identity: rng.choice(labels) for identity in guessed}}
    return Procedure(task, replace(edit, key=key))


def _with_text(content: bytes, text: str) -> bytes:
    if not is_binary(content):
        return content + b"\n" + encode(text)
    stream = io.BytesIO(content)
    with zipfile.ZipFile(stream, "a") as archive:
        archive.writestr("customXml/item9.txt", encode(text.replace("<", " ")))
    return stream.getvalue()
