"""YAML's events into records. A line that the parser rejects is set aside, and it starts again."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from delegate52.documents.model import MAX_DEPTH, Record, Spelled, comment, opaque
from delegate52.documents.numbers import canonical_number
from delegate52.domains.shapes.sourcecode import LineNumbers, check_depth

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MAX_BROKEN_LINES = 20
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_COMMENT = re.compile(r"(?<!\S)#(.*)")
_BEHIND = re.compile(r"[ \t]+#")
_DECIMAL = re.compile(r"[-+]?(?:(?:0|[1-9][0-9]*)(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_IN_OTHER_BASE = re.compile(r"[-+]?0(?:x[0-9a-fA-F]{1,64}|o[0-7]{1,64}|b[01]{1,64})")
# With those of YAML 1.1, where `1_000` is a number and `22:22` is 1342.
_OTHER_NUMBER = re.compile(
    r"\.nan|[-+]?(?:0[0-9]+|0x[0-9a-f]+|0o[0-7]+|\.inf"
    r"|[1-9][0-9]*+(?:(?::[0-5]?[0-9])+|(?:_[0-9]++)+)(?:\.[0-9_]*+)?)",
    re.IGNORECASE,
)
# Booleans in YAML 1.1 and text in 1.2, so neither `"no"` nor `false` can stand for `no`.
_DISPUTED = ("yes", "no", "on", "off")
_WORDS = {
    spelling: (meaning, kind)
    for meaning, kind, words in (
        ("true", "boolean", ("true", "yes", "on")),
        ("false", "boolean", ("false", "no", "off")),
        ("null", "null", ("null", "~", "")),
    )
    for word in words
    for spelling in (word, word.title(), word.upper())
}


def plain_fields(text: str) -> dict[str, str]:
    """What a scalar without quotes means."""
    if text in _WORDS:
        meaning, kind = _WORDS[text]
        word = {"word": text.lower()} if text.lower() in _DISPUTED else {}
        return {"value": Spelled(meaning, text or meaning), "type": kind, **word}
    if _DECIMAL.fullmatch(text):
        return {"value": Spelled(canonical_number(text), text), "type": "number"}
    if _IN_OTHER_BASE.fullmatch(text):
        return {"value": Spelled(str(int(text, 0)), text), "type": "number"}
    if _OTHER_NUMBER.fullmatch(text):
        return {"value": Spelled(text.lower(), text), "type": "number"}
    return {"value": text}


def read_yaml(text: str) -> list[Record]:
    lines = text.rstrip("\n").split("\n")
    broken: list[Record] = []

    def set_aside(at: int) -> None:
        broken.append(opaque(lines[at], at + 1))
        lines[at] = ""

    for at, line in enumerate(lines):
        if _UNPRINTABLE.search(line):
            set_aside(at)
    for _ in range(_MAX_BROKEN_LINES):
        try:
            return _Reader("\n".join(lines) + "\n").documents() + broken
        except yaml.MarkedYAMLError as error:
            if "nesting depth" in (error.problem or ""):  # libyaml's own, higher limit
                check_depth(MAX_DEPTH)
            set_aside(_blamed_line(error, lines))
    end = broken[-1].line - 1  # all above the last broken line may still be read
    try:
        records = _Reader("\n".join(lines[:end]) + "\n").documents()
    except yaml.MarkedYAMLError:
        records, end = [], 0
    rest = enumerate(lines[end:], end + 1)
    return records + broken + [opaque(line, at) for at, line in rest if line.strip()]


def _blamed_line(error: yaml.MarkedYAMLError, lines: list[str]) -> int:
    began_earlier = re.search("simple key|quoted|flow", error.context or "")
    mark = (began_earlier and error.context_mark) or error.problem_mark
    at = min(mark.line if mark else 0, len(lines) - 1)
    while at and not lines[at].strip():
        at -= 1
    return at


class _Reader:
    def __init__(self, text: str) -> None:
        self._text, self._lines = text, LineNumbers(text)
        self._events: Iterator[Any] = yaml.parse(text, _LOADER)
        self._read_to = 0
        self._comments: list[Record] = []

    def documents(self) -> list[Record]:
        records: list[Record] = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                self._place_comments(event.start_mark, records)
                records.append(self._node(event, {}, depth=2))
        self._scan_to(len(self._text))
        return records + self._comments

    def _scan_to(self, offset: int) -> None:
        """The parser drops comments, so they are looked for between its scalars."""
        for found in _COMMENT.finditer(self._text, self._read_to, offset):
            self._comments.append(comment(found[1].strip(), self._lines.at(found.start())))
        self._read_to = max(self._read_to, offset)

    def _place_comments(self, mark: Any, entries: list[Record]) -> None:
        self._scan_to(mark.index)
        entries += self._comments
        self._comments = []

    def _pass(self, event: Any) -> None:
        start = event.start_mark.index
        has_header = getattr(event, "style", None) in ("|", ">")
        self._scan_to(self._text.find("\n", start) if has_header else start)
        self._read_to = event.end_mark.index

    def _node(self, event: Any, fields: dict[str, str], depth: int) -> Record:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            return Record(
                "value", fields | {"value": event.anchor or "", "type": "alias"}, (), line
            )
        fields |= {name: value for name in ("anchor", "tag") if (value := getattr(event, name))}
        if isinstance(event, yaml.ScalarEvent):
            self._pass(event)
            if event.tag == "tag:yaml.org,2002:str":  # says what quotes say
                del fields["tag"]
            typed = not event.style and not event.tag
            fields |= plain_fields(event.value) if typed else {"value": event.value}
            return Record("value", fields, line=line)
        check_depth(depth)
        kind = "object" if isinstance(event, yaml.MappingStartEvent) else "array"
        return Record(kind, fields, self._entries(kind, depth + 1), line)

    def _entries(self, kind: str, depth: int) -> list[Record]:
        entries: list[Record] = []
        for number, event in enumerate(self._events, 1):
            if isinstance(event, yaml.CollectionEndEvent):
                break
            self._place_comments(event.start_mark, entries)
            if kind == "array":
                entry = self._node(event, {}, depth)
                entry.label = f"item {number}"
            else:
                key = self._key(event, depth)
                entry = self._node(next(self._events), {"key": key}, depth)
            entries.append(entry)
            if entry.kind == "value" and self._text[self._read_to - 1] != "\n":
                self._place_comment_behind(entries)
        return entries

    def _place_comment_behind(self, entries: list[Record]) -> None:
        if _BEHIND.match(self._text, self._read_to):
            self._scan_to(self._text.find("\n", self._read_to))
            entries[-1].children = [self._comments.pop()]

    def _key(self, event: Any, depth: int) -> str:
        if isinstance(event, yaml.ScalarEvent) and not event.anchor and not event.tag:
            self._pass(event)
            return str(event.value)
        parts = self._node(event, {}, depth).walk()
        return " ".join(value for part in parts for value in part.fields.values())
