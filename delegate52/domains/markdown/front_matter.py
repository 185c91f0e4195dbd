"""The settings above a Markdown document: YAML between `---` lines, or TOML between `+++`."""

import re
from collections.abc import Iterator, Sequence

from delegate52.documents.model import OPAQUE, Record, Spelled
from delegate52.domains.markdown.blocks import FRONT_MATTER

_TOML = re.compile(r"\+\+\+[ \t]*+\n(.*?)\n\+\+\+[ \t]*+(?=\n|\Z)", re.DOTALL)


def split_toml(text: str) -> tuple[list[Record], str]:
    """Its record, if there is one, and the text with blank lines in its place."""
    found = _TOML.match(text)
    if not found:
        return [], text
    settings = "\n".join(line.rstrip() for line in found[1].split("\n") if line.strip())
    record = Record(FRONT_MATTER, {"text": Spelled(settings, found[1]), "fence": "+++"}, line=1)
    return [record], "\n" * found[0].count("\n") + text[found.end() :]


def read_yaml_block(source: str) -> Record:
    """It is compared as data, whatever its quotes, its style and the order of its keys."""
    from delegate52.domains.json.yaml_reader import read_yaml

    records = read_yaml(source)
    is_data = all(record.kind != OPAQUE for record in records)
    text = Spelled("\n".join(_lines(records, "")), source) if is_data else source
    return Record(FRONT_MATTER, {"text": text}, line=1)


def _lines(records: Sequence[Record], margin: str) -> Iterator[str]:
    for record in sorted(records, key=lambda record: record.fields.get("key", "")):
        yield margin + " ".join([record.kind, *map(repr, record.fields.values())])
        yield from _lines(record.children, margin + " ")
