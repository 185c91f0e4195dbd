"""JSON as records, read past broken syntax. Comments and JSON Lines are understood.

| kind          | fields                                                    | children    |
|---------------|-----------------------------------------------------------|-------------|
| object, array | key                                                       | its entries |
| value         | key, value, type (number, boolean, null; none for a text) |             |

Only an object's members have a key.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from delegate52.documents.model import COMMENT, OPAQUE, Record, Spelled, comment, opaque, written
from delegate52.documents.numbers import canonical_number
from delegate52.domains.shapes.sourcecode import FAULT, as_text, check_depth, comment_lines, fault

BRACKETS = {"object": ("{", "}"), "array": ("[", "]")}
_STRING = r'"(?:[^"\\\n]++|\\.)*+"'
_TOKEN = re.compile(
    rf"(\s*+)(?:({_STRING})\s*+:[ \t]*+)?"
    rf'([\[\]{{}},]|{_STRING}|//.*|/\*[\s\S]*?(?:\*/|\Z)|".*|[^\[\]{{}},"\n/]++|/|(?=\n)|\Z)'
)
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?|NaN|-?Infinity")
_WORDS = {"true": "boolean", "false": "boolean", "null": "null"}
_SURROGATE = re.compile("[\ud800-\udfff]")
_UNESCAPED = json.JSONEncoder(ensure_ascii=False).encode
_NO_COMMA, _SPARE_COMMA, _UNCLOSED = "missing comma", "comma too many", "bracket never closed"


class _Open(Struct):
    entries: list[Record]
    closer: str
    margin: int
    count: int = 0
    after_comma: bool = False


def read_json(text: str) -> list[Record]:
    reader = _Reader(text, by_indentation=False)
    if reader.unbalanced and "\n " in text.replace("\t", " "):
        reader = _Reader(text, by_indentation=True)
    return reader.records


class _Reader:
    """Where brackets do not pair up, a second reading lets the indentation say what was meant."""

    def __init__(self, text: str, by_indentation: bool) -> None:
        self.records: list[Record] = []
        self.unbalanced = False
        self._open = [_Open(self.records, "", -1)]
        self._line, self._margin = 1, 0
        key = ""
        for space, new_key, token in _TOKEN.findall(text):
            if "\n" in space:
                self._line += space.count("\n")
                self._margin = len(space) - space.rfind("\n") - 1
                if by_indentation and token and not key and self._stray_by_indentation(token):
                    continue
            if new_key and key:
                self._add(opaque(f"{key}:", self._line))
            key = self._take(new_key or key, token.strip())
        while len(self._open) > 1:
            self._abandon()

    def _stray_by_indentation(self, token: str) -> bool:
        closes = token in ("]", "}")
        while token[0] not in "/," and self._margin + closes <= self._open[-1].margin:
            self._abandon()
        if closes and self._margin > self._open[-1].margin:
            self._open[-1].entries.append(opaque(token, self._line))
            return True
        return False

    def _take(self, key: str, token: str) -> str:
        """Returns the key, if it still waits for its value."""
        if not token:
            return key
        if token.startswith(("//", "/*")):
            self._comment(token)
            return key
        if token in ("{", "["):
            self._begin(key, token)
        elif token in ("}", "]", ","):
            if key:
                self._add(opaque(f"{key}:", self._line))
            self._punctuation(token)
        else:
            self._add(_scalar(key, token, self._line))
        return ""

    def _comment(self, token: str) -> None:
        if token.startswith("/*") and not token.endswith("*/"):
            self._open[-1].entries.append(opaque(token, self._line))
            return
        body = token[2:] if token[1] == "/" else token[2:-2]
        for line in body.strip().split("\n"):
            self._open[-1].entries.append(comment(line.strip(), self._line))
        self._line += token.count("\n")

    def _begin(self, key: str, bracket: str) -> None:
        check_depth(len(self._open) + 1)
        kind = "object" if bracket == "{" else "array"
        entries: list[Record] = []
        self._add(Record(kind, _key_field(key), entries, self._line))
        self._open.append(_Open(entries, BRACKETS[kind][1], self._margin))

    def _add(self, record: Record) -> None:
        parent = self._open[-1]
        if parent.closer and parent.count and not parent.after_comma:
            parent.entries.append(fault(_NO_COMMA, self._line))
        parent.count += 1
        parent.after_comma = False
        if parent.closer == "]":
            record.label = f"item {parent.count}"
        parent.entries.append(record)

    def _punctuation(self, mark: str) -> None:
        parent = self._open[-1]
        if mark == ",":
            if parent.after_comma or not parent.count or not parent.closer:
                parent.entries.append(fault(_SPARE_COMMA, self._line))
            parent.after_comma = True
        elif mark == parent.closer:
            if parent.after_comma and parent.count:
                parent.entries.append(fault(_SPARE_COMMA, self._line))
            self._open.pop()
        else:
            self.unbalanced = True
            parent.entries.append(opaque(mark, self._line))

    def _abandon(self) -> None:
        self.unbalanced = True
        self._open.pop().entries.append(fault(_UNCLOSED, self._line))
        self._open[-1].after_comma = True


def _unquoted(token: str) -> str | None:
    if "\\" not in token:
        return token[1:-1] if len(token) > 1 and token[-1] == '"' else None
    try:
        return str(json.loads(token, strict=False))
    except ValueError:
        return None


def _key_field(key: str) -> dict[str, str]:
    if not key:
        return {}
    name = _unquoted(key)
    return {"key": key if name is None else name}


def _scalar(key: str, token: str, line: int) -> Record:
    fields = _key_field(key)
    if token[0] == '"' and (text := _unquoted(token)) is not None:
        fields["value"] = text
    elif token in _WORDS:
        fields |= {"value": token, "type": _WORDS[token]}
    elif _NUMBER.fullmatch(token):
        fields |= {"value": Spelled(canonical_number(token), token), "type": "number"}
    else:
        return opaque(f"{key}: {token}" if key else token, line)
    return Record("value", fields, line=line)


def quoted(text: str) -> str:
    return json.dumps(text) if _SURROGATE.search(text) else _UNESCAPED(text)


def write_json(records: Sequence[Record], one_line_each: bool = False) -> str:
    entries = (list(_lines(record)) for record in records)
    if one_line_each:
        return as_text(" ".join(_without_comments(lines)) or lines[0] for lines in entries if lines)
    return as_text(line for lines in entries for line in lines)


def _without_comments(lines: list[str]) -> Iterator[str]:
    return (line.strip() for line in lines if not line.lstrip().startswith("//"))


def _lines(record: Record) -> Iterator[str]:
    fields = record.fields
    key = f"{quoted(fields['key'])}: " if "key" in fields else ""
    if record.kind == COMMENT:
        yield from comment_lines(record, "//")
    elif record.kind == OPAQUE:
        yield fields["text"]
    elif record.kind == FAULT:
        yield from [","] * (fields["problem"] == _SPARE_COMMA)
    elif record.kind in BRACKETS:
        yield from _container_lines(record, key)
    else:
        yield key + _literal(fields)


def _literal(fields: Mapping[str, str]) -> str:
    value = written(fields.get("value", ""))
    bare = "type" in fields and (value in _WORDS or _NUMBER.fullmatch(value))
    return value if bare else quoted(value)


def _container_lines(record: Record, key: str) -> list[str]:
    opener, closer = BRACKETS[record.kind]
    if record.kind == "array" and all(
        child.fields.get("type") == "number" and "key" not in child.fields
        for child in record.children
    ):
        return [f"{key}[{', '.join(_literal(child.fields) for child in record.children)}]"]
    lines = [key + opener]
    awaits_comma: int | None = None
    for child in record.children:
        problem = child.fields["problem"] if child.kind == FAULT else None
        if problem == _NO_COMMA:
            awaits_comma = None
        elif problem == _UNCLOSED:
            closer = ""
        is_entry = child.kind not in (COMMENT, FAULT)
        if is_entry and awaits_comma is not None:
            lines[awaits_comma] += ","
        lines += [f"  {line}" for line in _lines(child)]
        awaits_comma = len(lines) - 1 if is_entry else awaits_comma
    return [*lines, closer] if record.children else [key + opener + closer]


def json_rewrites(text: str) -> dict[str, str]:
    def outside_strings(pattern: str, template: str) -> str:
        either = re.compile(rf"(?P<kept>{_STRING}|//.*\n?|/\*[\s\S]*?\*/)|{pattern}")
        return either.sub(lambda found: found["kept"] or found.expand(template), text)

    return {
        "no indentation": outside_strings(r"(?<=\n)[ \t]+", ""),
        "a line break after each comma": outside_strings(",", ",\n"),
        "a line break around each colon": outside_strings(":", "\n:\n"),
        "trailing zeros": outside_strings(r"\.\d+", r"\g<0>0"),
        "escapes for letters beyond ASCII": re.sub(
            _STRING, lambda found: re.sub(r"[^\x00-\x7f]", _escaped, found[0]), text
        ),
    }


def _escaped(letter: re.Match[str]) -> str:
    return json.dumps(letter[0])[1:-1]
