"""Statements to records. An element links to its vertices, so their numbers mean nothing."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from delegate52.documents.model import OPAQUE, Record, Spelled, comment, opaque
from delegate52.documents.numbers import canonical_number
from delegate52.domains.obj3d import statements
from delegate52.domains.obj3d.statements import ELEMENTS, REFERENCES, STATES, UNSET, VERTICES

_CORNER = re.compile(r"(-?[0-9]{1,9})(?:/(-?[0-9]{1,9})?(?:/(-?[0-9]{1,9})?)?)?")
_COMMENT = re.compile(r"(?:^|(?<=\s))#")


def read_model(text: str) -> list[Record]:
    reader = _Reader()
    for number, line in _logical_lines(text):
        statement, *remark = _COMMENT.split(line, maxsplit=1) if "#" in line else [line]
        if remark:
            reader.records.append(comment(remark[0].strip(), number))
        if words := statement.split():
            reader.add(words[0], words[1:], number)
    return reader.finish()


def _logical_lines(text: str) -> Iterator[tuple[int, str]]:
    parts: list[str] = []
    for number, line in enumerate([*text.split("\n"), ""], 1):
        if line.endswith("\\") and "#" not in line:
            parts.append(line[:-1])
        else:
            yield number - len(parts), " ".join([*parts, line])
            parts = []


@lru_cache(maxsize=2**15)  # a candidate repeats most of its original's vertices
def place_of(*coordinates: str) -> tuple[str, ...]:
    return tuple(map(canonical_number, coordinates))


def _values(words: list[str]) -> str:
    return Spelled(" ".join(map(canonical_number, words)), " ".join(words))


class _Reader:
    def __init__(self) -> None:
        self.records: list[Record] = []
        self._vertices: dict[str, list[Record]] = {keyword: [] for keyword in VERTICES}
        self._copies: Counter[tuple[str, ...]] = Counter()
        self._state: dict[str, str] = {}
        self._unused: dict[str, Record] = {}
        self._used: set[Record] = set()
        self._elements: list[tuple[Record, list[str], list[int]]] = []
        self._material: Record | None = None

    def add(self, keyword: str, words: list[str], line: int) -> None:
        record = None
        if keyword in VERTICES:
            record = self._vertex(keyword, words)
        elif keyword in ELEMENTS:
            record = self._element(keyword, words)
        elif keyword in STATES:
            self._set_state(keyword, " ".join(words), line)
            return
        elif keyword in statements.OTHERS:
            record = Record("statement", {"keyword": keyword, "value": _values(words)})
        elif keyword == "newmtl":
            record = self._material = Record("material", {"name": " ".join(words)})
        elif self._material and words:
            name = statements.PROPERTIES.get(keyword.lower(), keyword.lower())
            if name not in self._material.fields:
                self._material.fields[name] = _values(words)
                return
        record = record or opaque(" ".join([keyword, *words]))
        record.line = line
        self.records.append(record)

    def finish(self) -> list[Record]:
        for record, words, counts in self._elements:
            record.links = self._links(words[1:], counts)
            if not record.links:
                record.kind, record.fields = OPAQUE, {"text": " ".join(words)}
        return [record for record in self.records if record not in self._used]

    def _vertex(self, keyword: str, words: list[str]) -> Record:
        """A broken one is still a vertex, since it takes up a number."""
        kind, axes = VERTICES[keyword]
        fields = dict(zip(axes, words, strict=False))
        if len(words) > len(axes):
            fields[statements.EXTRA] = _values(words[len(axes) :])
        if keyword == "vt" and canonical_number(fields.get("w", "")) == "0":
            del fields["w"]
        place = (keyword, *place_of(*fields.values()))
        self._copies[place] += 1
        if self._copies[place] > 1:
            fields[statements.COPY] = str(self._copies[place])
        self._vertices[keyword].append(Record(kind, fields))
        return self._vertices[keyword][-1]

    def _element(self, keyword: str, words: list[str]) -> Record:
        record = Record(ELEMENTS[keyword], dict(self._state))
        self._elements.append((record, [keyword, *words], [*map(len, self._vertices.values())]))
        self._used.update(self._unused.values())
        self._unused.clear()
        return record

    def _set_state(self, keyword: str, value: str, line: int) -> None:
        """The statement stays a record of its own only if no element comes to carry it."""
        name = STATES[keyword]
        if value == UNSET[keyword] or (keyword, value) == ("s", "0"):
            value = ""
        if value == self._state.get(name, ""):
            return
        self._state.pop(name, None)
        self._unused.pop(name, None)
        if value:
            self._state[name] = value
            self._unused[name] = Record("unused", {"keyword": keyword, "value": value}, line=line)
            self.records.append(self._unused[name])

    def _links(self, corners: list[str], counts: list[int]) -> dict[str, Record] | None:
        links = {}
        for position, corner in enumerate(corners, 1):
            found = _CORNER.fullmatch(corner)
            if not found:
                return None
            for keyword, text, count in zip(VERTICES, found.groups(), counts, strict=True):
                if text:
                    index = int(text) + count if text[0] == "-" else int(text) - 1
                    if not 0 <= index < len(self._vertices[keyword]):
                        return None
                    links[f"{REFERENCES[keyword]} {position}"] = self._vertices[keyword][index]
        return links
