"""One NOTAM: its number, the parts of its Q line and its items A to G as fields."""

import re

from delegate52.documents.model import Record, Spelled, written

NUMBER = r"[A-Z]{1,2}\d{1,4}/\d\d(?:\d\d)?"
DOMESTIC = r"!([A-Z0-9]{3,4})\s+(\d{1,2}/\d{3,5})\s+(\S+)"

_HEAD = re.compile(rf"({NUMBER})(?: (NOTAM[NRC])(?: ({NUMBER}))?)?(?: (.*))?")
_DOMESTIC = re.compile(DOMESTIC)
_VALIDITY = re.compile(r"(\d{10})-(\d{10}(?:EST)?|PERM)")
# A lettered list in the text is not a height limit.
_MARK = re.compile(
    r"(?<!\S)(?:([QA-E])\)|([FG])\)(?=\s*(?:SFC|GND|UNL|MSL|FL\s?\d|\d)))"
    r"|^(CREATED|SOURCE):",
    re.MULTILINE,
)
_ITEMS = {
    "Q": "qualifiers",
    "A": "location",
    "B": "start",
    "C": "end",
    "D": "schedule",
    "E": "text",
    "F": "lower limit",
    "G": "upper limit",
    "CREATED": "created",
    "SOURCE": "source",
}
_RANKS = {mark: rank for rank, mark in enumerate(_ITEMS)}
_QUALIFIERS = ("fir", "code", "traffic", "purpose", "scope", "lower level", "upper level", "area")
_TRAILER = re.compile(r"\n(?=CREATED:|SOURCE:)")


def read_notice(text: str, line: int) -> Record:
    domestic = _DOMESTIC.match(text)
    fields = _domestic_fields(domestic) if domestic else _icao_fields(_unbracketed(text))
    return Record("notice", fields, line=line)


def read_special(head: re.Match[str], lines: list[str], line: int) -> Record:
    """A SNOWTAM or ASHTAM. Their items are not a NOTAM's, so all of them are its text."""
    text = "\n".join(filter(None, lines))[head.end() :].strip()
    text = text.removesuffix(")").strip() if head[0].startswith("(") else text
    plain = " ".join(text.replace(")", ") ").split())
    return Record(
        "notice", {"series": head[1], "id": head[2], "text": Spelled(plain, text)}, line=line
    )


def _domestic_fields(head: re.Match[str]) -> dict[str, str]:
    fields = {"issuer": head[1], "id": head[2], "location": head[3]}
    words = head.string[head.end() :].split()
    if words and (validity := _VALIDITY.fullmatch(words[-1])):
        fields |= {"start": validity[1], "end": validity[2]}
        words.pop()
    return fields | {"text": " ".join(words)}


def _unbracketed(text: str) -> str:
    if not text.startswith("("):
        return text
    body, *trailer = _TRAILER.split(text[1:], maxsplit=1)
    return "\n".join([body.removesuffix(")"), *trailer])


def _icao_fields(text: str) -> dict[str, str]:
    marks: list[re.Match[str]] = []
    for mark in _MARK.finditer(text):
        if not marks or _RANKS[_letter(mark)] > _RANKS[_letter(marks[-1])]:
            marks.append(mark)
    ends = [*(mark.start() for mark in marks), len(text)]
    fields = _head_fields(" ".join(text[: ends[0]].split()))
    for mark, end in zip(marks, ends[1:], strict=True):
        name, value = _ITEMS[_letter(mark)], text[mark.end() : end].strip()
        if name == "qualifiers" and value.count("/") == len(_QUALIFIERS) - 1:
            parts = (" ".join(part.split()) for part in value.split("/"))
            fields |= zip(_QUALIFIERS, parts, strict=True)
        else:
            plain = " ".join(value.split())
            fields[name] = Spelled(plain, value) if name == "text" else plain
    if "end" in fields:
        fields["end"] = fields["end"].replace(" EST", "EST")
    return fields


def _letter(mark: re.Match[str]) -> str:
    return mark[mark.lastindex or 0]


def _head_fields(text: str) -> dict[str, str]:
    head = _HEAD.fullmatch(text)
    values = head.groups() if head else (None, None, None, text)
    names = ("id", "type", "replaces", "title")
    return {name: value for name, value in zip(names, values, strict=True) if value}


def write_notice(notice: Record) -> str:
    fields = {name: written(value) for name, value in notice.fields.items()}
    if "series" in fields:
        return f"({_joined(fields, 'series', 'id')}\n{fields.get('text', '')})\n"
    if "issuer" in fields:
        validity = "-".join(fields[name] for name in ("start", "end") if name in fields)
        rest = _joined(fields, "id", "location", "text")
        return f"!{fields['issuer']} {rest} {validity}".rstrip() + "\n"
    if "fir" in fields:
        fields["qualifiers"] = "/".join(fields.get(name, "") for name in _QUALIFIERS)
    items = {
        mark: f"{mark}{')' if len(mark) == 1 else ':'} {fields[name]}"
        for mark, name in _ITEMS.items()
        if name in fields
    }
    rows = ("Q", "A B C", "D", "E", "F G", "CREATED", "SOURCE")
    lines = [_joined(fields, "id", "type", "replaces", "title")]
    lines += [_joined(items, *row.split()) for row in rows]
    return "".join(line + "\n" for line in "\n".join(lines).split("\n") if line.strip())


def _joined(values: dict[str, str], *names: str) -> str:
    return " ".join(values[name] for name in names if name in values)
