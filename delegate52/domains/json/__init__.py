"""JSON and YAML, read into the records that `shapes/jsontree.py` describes.

YAML adds the fields `anchor`, `tag` and `word` (`yes`, `off`), and the type `alias`. An alias is
never expanded. A comment behind a value is its child.
"""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Document, Record
from delegate52.domains.base import TextDomain, file_by_file
from delegate52.domains.json.anchors import with_original_anchors
from delegate52.domains.shapes.jsontree import json_rewrites, read_json, write_json


class Json(TextDomain):
    name = "json"

    def read(self, text: str, name: str) -> Sequence[Record]:
        if _is_yaml(name):
            from delegate52.domains.json.yaml_reader import read_yaml

            return read_yaml(text)
        return read_json(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        if _is_yaml(name):
            from delegate52.domains.json.yaml_writer import write_yaml

            return write_yaml(records)
        return write_json(records, one_line_each=name.lower().endswith((".jsonl", ".ndjson")))

    def aligned(self, original: Document, candidate: Document) -> Document:
        if not any(map(_is_yaml, original.files)):
            return candidate
        return file_by_file(with_original_anchors, original, candidate)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        if not _is_yaml(name):
            return json_rewrites(text)
        if re.search(r"[|>][-+\d]*$|^(?:---|%)", text, re.MULTILINE):
            return {}
        return {
            "a document marker": f"---\n{text}",
            "quotes around names": re.sub(r"(?m)(?<=\w: )[A-Z][a-z]{5,}$", r"'\g<0>'", text),
        }


def _is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


DOMAIN = Json()
