"""Rows as CSV, TSV, a Markdown table, JSON, JSON Lines or YAML, by a file's suffix.

Reading is liberal: any letter case and order of columns, a title above them, a broken row.
"""

import csv
import io
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import product
from typing import Any, TypeAlias

from delegate52.documents.files import Files
from delegate52.documents.model import MAX_DEPTH
from delegate52.documents.text import decode, encode
from delegate52.tasks.transforms.base import NotInFormError

Row: TypeAlias = dict[str, Any]
"""Values are text or, in JSON and YAML, lists of text or of rows."""

_NESTING = (".json", ".jsonl", ".yaml", ".yml")
_YAML_NULLS = ("~", "null", "Null", "NULL")
_MAX_TITLE_ROWS = 20
_MOST_BROKEN_VALUES = 500
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)


def can_nest(name: str) -> bool:
    return name.endswith(_NESTING)


def write_rows(name: str, rows: Sequence[Row]) -> bytes:
    if can_nest(name):
        return encode(_write_objects(name, [_without_blanks(row) for row in rows]))
    titles = list(dict.fromkeys(title for row in rows for title in row))
    grid = [titles, *([row.get(title, "") for title in titles] for row in rows)]
    if name.endswith(".md"):
        grid.insert(1, ["---"] * len(titles))
        cells = ((cell.replace("|", r"\|").replace("\n", "<br>") for cell in row) for row in grid)
        return encode("".join(f"| {' | '.join(row)} |\n" for row in cells))
    text = io.StringIO()
    separator = "\t" if name.endswith(".tsv") else ","
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(grid)
    return encode(text.getvalue())


def read_rows(name: str, files: Files, titles: Sequence[str]) -> list[Row]:
    """Each row's values under those of `titles` that it has."""
    if name not in files:
        raise NotInFormError(f"there is no {name}")
    text, titles = decode(files[name]), [title for title in titles if title]
    found = _objects(name, text, titles) if can_nest(name) else _grid_rows(name, text, titles)
    rows = [row for row in (under_titles(row, titles) for row in found) if any(row.values())]
    if not rows:
        raise NotInFormError(f"{name} has no rows with {', '.join(titles[:4])}")
    return rows


def under_titles(row: Mapping[str, Any], titles: Sequence[str]) -> Row:
    given = {_plain(title): value for title, value in row.items()}
    found = {title: row.get(title, given.get(_plain(title))) for title in titles}
    return {title: _text(value) for title, value in found.items() if value is not None}


def _text(value: Any) -> Any:
    return str(value).lower() if isinstance(value, bool) else value


@lru_cache(maxsize=1024)
def _plain(title: object) -> str:
    return re.sub(r"[\s_*`-]+", "", str(title)).casefold()


def _without_blanks(row: Row) -> Row:
    return {
        title: [_without_blanks(v) for v in value] if isinstance(value, list) else value
        for title, value in row.items()
        if value
    }


def _write_objects(name: str, rows: Sequence[Row]) -> str:
    if name.endswith(".json"):
        return json.dumps(rows, ensure_ascii=False, indent=2) + "\n"
    if name.endswith(".jsonl"):
        return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    import yaml

    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    return yaml.dump(list(rows), Dumper=dumper, allow_unicode=True, sort_keys=False, width=10_000)


def _grid_rows(name: str, text: str, titles: Sequence[str]) -> list[Row]:
    wanted = set(map(_plain, titles))
    head = text.split("\n", _MAX_TITLE_ROWS)[:_MAX_TITLE_ROWS]

    def titles_known(place: tuple[int, str]) -> int:
        line, separator = place
        cells = re.split(f'"?{re.escape(separator)} *"?', head[line].strip('"'))
        return len(wanted.intersection(map(_plain, cells)))

    places = product(range(len(head)), "|" if name.endswith(".md") else ";,\t")
    line, separator = max(places, key=titles_known)
    if titles_known((line, separator)) < min(2, len(wanted)):
        return []
    header, *grid = _grid(text.split("\n", line)[-1], separator)
    return [dict(zip(header, cells, strict=False)) for cells in grid if cells != header]


def _grid(text: str, separator: str) -> Iterator[list[str]]:
    if separator != "|":
        with suppress(csv.Error):  # the rows before a broken one stand
            yield from csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        return
    for line in text.split("\n"):
        if "|" in line and line.strip("|:- "):
            cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))
            yield [re.sub(r"<br ?/?>", "\n", cell.strip().replace(r"\|", "|")) for cell in cells]


def _objects(name: str, text: str, titles: Sequence[str]) -> Iterator[Row]:
    """The objects that have the titles, however they are wrapped."""
    values = _json_values(text) if name.endswith((".json", ".jsonl")) else _yaml_values(text)
    pending = list(values)[::-1]
    while pending:
        value = pending.pop()
        if isinstance(value, dict):
            known = under_titles(value, titles).values()
            if any(isinstance(cell, str) for cell in known) or len(known) > 1:
                yield value
                continue
            value = list(value.values())
        if isinstance(value, list):
            pending += reversed(value)


def _json_values(text: str) -> Iterator[Any]:
    """Where the whole does not parse, each object that does."""
    opening, at, failures = re.compile(r"[\[{]"), 0, 0
    while (start := opening.search(text, at)) and failures < _MOST_BROKEN_VALUES:
        try:
            value, at = _DECODER.raw_decode(text, start.start())
            yield value
        except (ValueError, RecursionError):
            at, failures = start.end(), failures + 1


def _yaml_values(text: str) -> list[Any]:
    """Where the whole does not parse, each entry that does."""
    entries = re.split(r"(?m)^(?=- )", text)
    return _yaml_documents(text) or [value for entry in entries for value in _yaml_documents(entry)]


def _yaml_documents(text: str) -> list[Any]:
    import yaml

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    depth = 0
    try:
        # The loader's C code would overflow its stack on deep nesting, and aliases can loop.
        for event in yaml.parse(text, Loader=loader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH or isinstance(event, yaml.AliasEvent):
                return []
        return [_yaml_value(node) for node in yaml.compose_all(text, Loader=loader)]
    except (yaml.YAMLError, UnicodeError):
        return []


def _yaml_value(node: Any) -> Any:
    """Every scalar is text as it was written, except an unquoted null."""
    if node.id == "mapping":
        return {str(key.value): _yaml_value(value) for key, value in node.value}
    if node.id == "sequence":
        return [_yaml_value(entry) for entry in node.value]
    return None if node.value in _YAML_NULLS and not node.style else node.value
