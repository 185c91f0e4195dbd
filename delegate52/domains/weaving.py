"""Weaving drafts in the Weaving Information File format, WIF 1.1."""

import re
from collections.abc import Iterator, Mapping, Sequence

from delegate52.documents.model import COMMENT, OPAQUE, Record, Spelled, comment, opaque, written
from delegate52.documents.numbers import canonical_number
from delegate52.domains.base import TextDomain

_SECTION = re.compile(r"\[([^\[\]]+)\]\s*(?:;(.*))?")
_NUMBERS = re.compile(r"([0-9.][0-9., \t]*+)(?:;(.*))?")
_KINDS = {
    "THREADING": "end",
    "WARP COLORS": "end",
    "WARP SPACING": "end",
    "WARP THICKNESS": "end",
    "TREADLING": "pick",
    "LIFTPLAN": "pick",
    "WEFT COLORS": "pick",
    "WEFT SPACING": "pick",
    "WEFT THICKNESS": "pick",
    "TIEUP": "treadle",
    "COLOR TABLE": "color",
}
_SETS = {"THREADING", "TREADLING", "LIFTPLAN", "TIEUP"}
_NUMERIC = {*_KINDS, "WEAVING", "WARP", "WEFT", "COLOR PALETTE"}
_TRUTH = dict.fromkeys(("true", "yes", "on", "1"), "true")
_TRUTH |= dict.fromkeys(("false", "no", "off", "0"), "false")


class Weaving(TextDomain):
    name = "weaving"

    def read(self, text: str, name: str) -> Sequence[Record]:
        top: list[Record] = []
        section, entries = "", top
        comments: list[Record] = []  # They go with what follows them.
        for number, line in enumerate(map(str.strip, text.split("\n")), 1):
            if line.startswith(";"):
                comments.append(comment(line[1:].strip(), number))
            elif heading := _SECTION.fullmatch(line):
                section, entries = " ".join(heading[1].upper().split()), []
                top += comments + _remark(heading[2], number)
                top.append(Record("section", {"name": section}, entries, number))
                comments = []
            elif line:
                entries += comments + _read_entry(section, line, number)
                comments = []
        return top + comments

    def write(self, records: Sequence[Record], name: str) -> str:
        return "".join(line + "\n" for record in records for line in _lines(record))

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "names in lower case": re.sub(r"(?m)^(\[.*\]|[\w ]+=)", lambda m: m[0].lower(), text),
            "spaces around the equals sign": re.sub(r"(?m)^(\w+)=", r"\1 = ", text),
            "yes for true": re.sub(r"(?m)^(THREADING|TIEUP|Rising Shed)=true$", r"\1=yes", text),
        }


def _remark(text: str | None, number: int) -> list[Record]:
    return [] if text is None else [comment(text.strip(), number)]


def _read_entry(section: str, line: str, number: int) -> list[Record]:
    key, sign, value = line.partition("=")
    key, value = key.rstrip(), value.lstrip()
    if not (key and sign and section):
        return [opaque(line, number)]
    remarks: list[Record] = []
    if section == "CONTENTS" or key.lower() == "rising shed":
        value = Spelled(_TRUTH.get(value.lower(), value), value)
    elif section in _NUMERIC and (numbers := _NUMBERS.fullmatch(value)):
        value, remarks = _number_list(numbers[1].rstrip(), section), _remark(numbers[2], number)
    elif section in _NUMERIC:
        value = Spelled(value.lower(), value)
    if key.isdigit():
        fields = {"number": key, "value" if section in _NUMERIC else "text": value}
        return [*remarks, Record(_KINDS.get(section, "line"), fields, line=number)]
    return [*remarks, Record("setting", {"name": key, "value": value}, line=number)]


def _number_list(text: str, section: str) -> str:
    if text.isdigit() and text[0] != "0":
        return text
    numbers = [canonical_number(item.strip()) for item in text.split(",")]
    return Spelled(",".join(sorted(numbers) if section in _SETS else numbers), text)


def _lines(record: Record) -> Iterator[str]:
    fields = record.fields
    if record.kind == "section":
        yield f"[{fields['name']}]"
        for child in record.children:
            yield from _lines(child)
        yield ""
    elif record.kind in (COMMENT, OPAQUE):
        yield ("; " if record.kind == COMMENT else "") + fields["text"]
    else:
        value = fields.get("value", fields.get("text", ""))
        yield f"{fields.get('number') or fields['name']}={written(value)}"


DOMAIN = Weaving()
