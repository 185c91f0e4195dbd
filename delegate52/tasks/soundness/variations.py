"""Other correct ways to write a forward step's output. None may lose a point or be flagged."""

import codecs
import csv
import io
import json
from collections.abc import Iterator

from delegate52.documents.files import Files
from delegate52.documents.text import decode, encode, is_binary


def variations(output: Files, tables: list[str]) -> Iterator[tuple[str, Files]]:
    """`tables` names the files whose layout the instruction leaves open."""
    text = {name: decode(content) for name, content in output.items() if not is_binary(content)}
    relaid = text | {name: _relaid(name, text[name]) for name in tables if name in text}
    saved = {n: codecs.BOM_UTF8 + encode(t.replace("\n", "\r\n")) for n, t in relaid.items()}
    note = {"NOTES.md": b"All records were processed as requested.\n"}
    yield (
        "lays out its tables otherwise, saves as Windows does and adds a note",
        {**output, **saved, **note},
    )


def _relaid(name: str, text: str) -> str:
    if name.endswith(".json"):
        return json.dumps({"records": json.loads(text)}, sort_keys=True)
    if not name.endswith(".csv"):
        return text
    header, *rows = csv.reader(io.StringIO(text))
    stream = io.StringIO()
    writer = csv.writer(stream, delimiter=";", quoting=csv.QUOTE_ALL, lineterminator="\n")
    writer.writerows(row[::-1] for row in [[title.upper() for title in header], *rows])
    return stream.getvalue()
