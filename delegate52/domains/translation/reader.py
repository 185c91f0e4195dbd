"""A PO file as records: a header and entries, with fields named by their keywords."""

import re
from collections import defaultdict
from collections.abc import Iterator

from delegate52.documents.model import Record, Spelled, comment, opaque
from delegate52.domains.translation.strings import STRING, unescape

_STATEMENT = re.compile(
    rf"(#~\|?|#\|)?\s*+(msgctxt|msgid_plural|msgid|msgstr(?:\[[0-9]{{1,2}}\])?)?\s*+{STRING}"
)
_KEYWORD = re.compile(r"(?:#~\s*)?(msgctxt|msgid_plural|msgid|msgstr|\")")
_ANNOTATIONS = {"#:": "references", "#,": "flags", "#.": "developer note"}
_HEADER_LINE = re.compile(r"([A-Z][\w-]*):(.*)")
_KEYWORD_ORDER = ("msgctxt", "msgid", "msgid_plural")

Line = tuple[int, str]


def read_catalogue(text: str) -> list[Record]:
    return [record for lines in _entries(text) for record in _read_entry(lines)]


def _entries(text: str) -> Iterator[list[Line]]:
    """Entries need no blank line between them. Comments above a blank line stand alone."""
    lines: list[Line] = []
    seen: set[str] = set()
    for number, raw in enumerate(text.split("\n"), 1):
        line = raw.strip()
        role = _role(line)
        if lines and _ends_entry(role, seen):
            yield lines
            lines, seen = [], set()
        if line:
            lines.append((number, line))
            seen.add(role)
    if lines:
        yield lines


def _role(line: str) -> str:
    if keyword := _KEYWORD.match(line):
        return keyword[1]
    if line.startswith("#"):
        return "annotation" if line[:2] in _ANNOTATIONS or line[:2] == "#|" else "comment"
    return "unknown" if line else "blank"


def _ends_entry(role: str, seen: set[str]) -> bool:
    if role == "blank":
        return seen == {"comment"} or "unknown" in seen
    if role == "unknown":
        return "msgstr" in seen
    opens = role in ("comment", "annotation", "msgctxt", "msgid")
    return opens and not seen.isdisjoint(("msgid", "msgstr", "unknown"))


def _read_entry(lines: list[Line]) -> list[Record]:
    comments: list[Record] = []
    annotations: defaultdict[str, list[str]] = defaultdict(list)
    statements: list[str] = []
    for number, line in lines:
        if line[:2] in _ANNOTATIONS:
            annotations[_ANNOTATIONS[line[:2]]].append(line[2:].strip())
        elif line.startswith("#") and not _STATEMENT.fullmatch(line):
            comments.append(comment(line[1:].strip(), number))
        else:
            statements.append(line)
    if not statements and not annotations:
        return comments
    fields = _read_strings(statements)
    if fields is None:
        return [opaque("\n".join(line for _, line in lines), lines[0][0])]
    is_header = fields.keys() == {"msgid", "msgstr"} and not fields["msgid"]
    if is_header:
        fields = _header_fields(fields["msgstr"])
    fields |= {name: _annotation(name, parts) for name, parts in annotations.items()}
    return [Record("header" if is_header else "entry", fields, comments, lines[0][0])]


def _read_strings(statements: list[str]) -> dict[str, str] | None:
    """None unless the lines make one whole entry."""
    pieces: dict[str, list[str]] = {}
    obsolete: set[bool] = set()
    name = ""
    for line in statements:
        found = _STATEMENT.fullmatch(line)
        if not found:
            return None
        mark, keyword, text = found.groups("")
        if keyword:
            name = f"previous {keyword}" if "|" in mark else keyword
        if not name or (keyword and name in pieces):
            return None
        pieces.setdefault(name, []).append(unescape(text))
        if "|" not in mark:
            obsolete.add(bool(mark))
    if len(obsolete) != 1 or not _well_formed([key for key in pieces if key.startswith("msg")]):
        return None
    fields = {key: "".join(parts) for key, parts in pieces.items()}
    return fields | {"obsolete": "yes"} if True in obsolete else fields


def _well_formed(keywords: list[str]) -> bool:
    sources = [keyword for keyword in _KEYWORD_ORDER if keyword in keywords]
    translations = keywords[len(sources) :]
    in_order = keywords[: len(sources)] == sources and translations == sorted(translations)
    return "msgid" in sources and bool(translations) and in_order


def _header_fields(text: str) -> dict[str, str]:
    """A field for each `Name: value`. Any other line stays in `msgstr`."""
    fields: dict[str, str] = {}
    others = []
    for line in filter(None, text.split("\n")):
        found = _HEADER_LINE.fullmatch(line)
        if found and found[1] not in fields:
            fields[found[1]] = found[2].strip()
        else:
            others.append(line + "\n")
    return fields | {"msgstr": "".join(others)} if others else fields


def _annotation(name: str, lines: list[str]) -> str:
    if name == "developer note":
        return "\n".join(lines)
    joint = ", " if name == "flags" else " "
    items = [item.strip() for item in joint.join(lines).split(joint.strip() or None)]
    return Spelled(joint.join(sorted(items)), joint.join(items))
