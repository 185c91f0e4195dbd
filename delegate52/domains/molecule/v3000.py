"""The connection table in free format, which has no limit of 999 atoms."""

import re
from collections.abc import Iterator, Sequence

from delegate52.documents.model import Record, opaque
from delegate52.domains.molecule.v2000 import without_zeros

_PREFIX = "M  V30 "
_WORD = re.compile(r'(?:"[^"]*+"|\([^()]*+\)|\S)++')
_COLUMNS = {"atom": ("element", "x", "y", "z", "mapping"), "bond": ("order", "from", "to")}
_OPTIONS = {"CHG": "charge", "RAD": "radical", "MASS": "isotope", "VAL": "valence"}
_KEYWORDS = {name: keyword for keyword, name in _OPTIONS.items()}
_BLOCKS = {"BEGIN ATOM": "atom", "BEGIN BOND": "bond"}


def read_table(lines: Sequence[tuple[int, str]]) -> list[Record]:
    """What frames the atoms and bonds stays in its place among them, as properties."""
    parts: list[Record] = []
    kind, count = "", 0
    for number, line in _joined(lines):
        text = line.removeprefix(_PREFIX).strip()
        if not line.startswith(_PREFIX):
            parts.append(opaque(line, number))
        elif kind and (fields := _fields(kind, _WORD.findall(text), count + 1)):
            parts.append(Record(kind, fields, line=number))
            count += 1
        else:
            parts.append(Record("property", {"text": text}, line=number))
            if text.startswith(("BEGIN", "END")):
                kind, count = _BLOCKS.get(text, ""), 0
    return parts


def _joined(lines: Sequence[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    held: list[str] = []
    for number, line in lines:
        rest = line.removeprefix(_PREFIX) if held else line
        if line.endswith("-") and number != lines[-1][0]:
            held.append(rest[:-1])
        elif line:
            yield number - len(held), "".join([*held, rest])
            held = []


def _fields(kind: str, words: list[str], position: int) -> dict[str, str] | None:
    columns = _COLUMNS[kind]
    options = [word.partition("=") for word in words[len(columns) + 1 :]]
    named = {_OPTIONS.get(key.upper(), key.upper()): value for key, _, value in options if value}
    if len(words) <= len(columns) or len(named) != len(options):
        return None
    fields = without_zeros(dict(zip(columns, words[1:], strict=False)) | named)
    return fields if words[0] == str(position) else fields | {"number": words[0]}


def write_table(parts: Sequence[Record]) -> Iterator[str]:
    counts = dict.fromkeys(_COLUMNS, 0)
    for part in parts:
        fields = dict(part.fields)
        if part.kind in _COLUMNS:
            counts[part.kind] += 1
            words = [fields.pop("number", str(counts[part.kind]))]
            words += [fields.pop(name, "0") for name in _COLUMNS[part.kind]]
            words += [f"{_KEYWORDS.get(name, name)}={value}" for name, value in fields.items()]
            yield _PREFIX + " ".join(words)
        else:
            yield (_PREFIX if part.kind == "property" else "") + fields["text"]
