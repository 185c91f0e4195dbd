"""CoNLL-U and CoNLL-U Plus, as Universal Dependencies defines them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from delegate52.documents.model import COMMENT, OPAQUE, Record, Spelled, comment, opaque, written
from delegate52.domains.base import TextDomain

_COLUMNS = ("id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc")
_DECLARED_COLUMNS = "global.columns"
_SETS = ("feats", "deps", "misc")
_ID = re.compile(r"[0-9]+(?:[-.][0-9]+)?")
_METADATA = re.compile(r"((?:newdoc |newpar )?[\w.:-]++)\s*+=\s*(.*)|(newdoc|newpar)")


class Treebank(TextDomain):
    name = "treebank"

    def read(self, text: str, name: str) -> Sequence[Record]:
        records: list[Record] = []
        columns: Sequence[str] = _COLUMNS
        lines = enumerate(map(str.strip, text.split("\n")), 1)
        for filled, block in groupby(lines, key=lambda line: bool(line[1])):
            if filled:
                records += _read_sentence(list(block), columns)
                columns = _columns(records[-1].fields, columns)
        return records

    def write(self, records: Sequence[Record], name: str) -> str:
        lines: list[str] = []
        columns: Sequence[str] = _COLUMNS
        for record in records:
            columns = _columns(record.fields, columns)
            lines += _lines(record, columns)
            if record.kind != COMMENT:
                lines.append("")
        return "".join(line + "\n" for line in lines)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "features in another order": re.sub(
                r"\t(\w+=\w+)\|(\w+=\w+)(?=[\t|])", r"\t\2|\1", text
            ),
            "no spaces around the metadata sign": re.sub(r"(?m)^# (\w+) = ", r"#\1=", text),
            "more blank lines between sentences": text.replace("\n\n", "\n\n\n"),
        }


def _columns(metadata: Mapping[str, str], so_far: Sequence[str]) -> Sequence[str]:
    names = metadata.get(_DECLARED_COLUMNS, "").lower().split()
    return names if names and len(set(names)) == len(names) else so_far


def _read_sentence(lines: list[tuple[int, str]], columns: Sequence[str]) -> list[Record]:
    """The sentence, after any free comments that stand above its metadata."""
    above: list[Record] = []
    body: list[Record] = []
    metadata: dict[str, str] = {}
    has_tokens = False
    for number, line in lines:
        if not line.startswith("#"):
            body.append(_read_token(line, number, columns))
            has_tokens = True
            continue
        text = line[1:].strip()
        found = None if has_tokens else _METADATA.fullmatch(text)
        if found and (key := found[1] or found[3]) not in metadata:
            metadata[key] = found[2] or ""
            columns = _columns(metadata, columns) if key == _DECLARED_COLUMNS else columns
        else:
            (body if metadata or body else above).append(comment(text, number))
    if not metadata and not any(record.kind == "token" for record in body):
        return above + body
    return [*above, Record("sentence", metadata, body, lines[len(above)][0])]


def _read_token(line: str, number: int, columns: Sequence[str]) -> Record:
    cells = line.split("\t") if "\t" in line else line.split()
    extra = len(cells) - len(columns)
    if extra < 0 or (extra and "\t" not in line):
        return opaque(line, number)
    names = [*columns, *(f"column {at + 1}" for at in range(len(columns), len(cells)))]
    fields = {name: cell for name, cell in zip(names, cells, strict=True) if cell != "_"}
    if not _ID.fullmatch(fields.get("id", "")):
        return opaque(line, number)
    fields |= dict.fromkeys(set(names[len(columns) :]) - fields.keys(), "_")
    for name in _SETS:
        if "|" in (cell := fields.get(name, "")):
            fields[name] = Spelled("|".join(sorted(cell.split("|"))), cell)
    return Record("token", fields, line=number)


def _lines(record: Record, columns: Sequence[str]) -> Iterator[str]:
    fields = record.fields
    if record.kind == OPAQUE:
        yield fields["text"]
    elif record.kind == COMMENT:
        yield f"# {fields['text']}".rstrip()
    elif record.kind == "token":
        further = (f"column {at + 1}" for at in range(len(columns), len(columns) + len(fields)))
        names = [*columns, *filter(fields.__contains__, further)]
        yield "\t".join(written(fields.get(name, "_")) for name in names)
    else:
        for key, value in fields.items():
            bare = key in ("newdoc", "newpar") and not value
            yield f"# {key}" if bare else f"# {key} = {value}".rstrip()
        for child in record.children:
            yield from _lines(child, columns)


DOMAIN = Treebank()
