"""One iCalendar content line: a name, parameters and a typed value."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from delegate52.documents.model import Spelled, written
from delegate52.documents.numbers import canonical_number

_PARAMETER = r';([\w-]++)=((?:"[^"]*+"|[^";:])*+)'
_LINE = re.compile(rf"(?P<name>[\w-]++)(?P<parameters>(?:{_PARAMETER})*+):(?P<value>.*)")
_PARAMETERS = re.compile(_PARAMETER)
_ESCAPE = re.compile(r"\\([\\;,nN])")
_PLAIN_ESCAPES = {",": ",", ";": ";", "N": "\\n"}
_LIST_ITEM = re.compile(r"(?:\\.?|[^\\,])++")
_DURATION = re.compile(
    r"([-+]?)P(?=.)(?:(\d{1,9})W)?(?:(\d{1,9})D)?(?:T(?:(\d{1,9})H)?(?:(\d{1,9})M)?(?:(\d{1,9})S)?)?"
)
_TEXTS = {"summary", "description", "location", "comment", "contact", "name", "x-wr-caldesc"}
_KEYWORDS = {"action", "calscale", "class", "method", "status", "transp"}
_KEYWORD_PARAMETERS = {"cutype", "encoding", "partstat", "related", "role", "rsvp", "value"}
_TIMES = ("dtstart", "dtend", "due", "exdate", "rdate", "recurrence-id")
_IMPLIED = {
    **{name: {"value": "DATE-TIME"} for name in _TIMES},
    **{name: {"value": "URI"} for name in ("url", "attach", "tzurl")},
    **{name: {"value": "TEXT"} for name in _TEXTS},
    "trigger": {"value": "DURATION", "related": "START"},
}
"""By property, the parameters that go without saying."""
_PADDING = re.compile(r"(?<=[=,])\+?0*(?=[0-9])")
_LISTS = {"categories", "resources", "exdate", "rdate"}


class Property(NamedTuple):
    name: str
    value: str
    parameters: dict[str, str]


def read_property(line: str) -> Property | None:
    found = _LINE.fullmatch(line)
    if not found:
        return None
    name, parameters = found["name"].lower(), {}
    for key, value in _PARAMETERS.findall(found["parameters"]):
        if key.lower() in parameters:
            return None
        parameters[key.lower()] = _read_parameter(key.lower(), value)
    if parameters:
        implied = _IMPLIED.get(name, {})
        parameters = {key: given for key, given in parameters.items() if given != implied.get(key)}
    return Property(name, read_value(name, found["value"].strip()), parameters)


def write_property(name: str, value: str, parameters: Mapping[str, str]) -> str:
    text = written(value)
    if name in _TEXTS:
        text = re.sub(r"[\\;,]", r"\\\g<0>", text)
    quoted = (f";{key.upper()}={_write_parameter(given)}" for key, given in parameters.items())
    return f"{name.upper()}{''.join(quoted)}:{text}".replace("\n", "\\n")


def read_value(name: str, text: str) -> str:
    if name in _TEXTS:
        return _ESCAPE.sub(lambda escape: "\n" if escape[1] in "nN" else escape[1], text)
    canonical = _canonical(name, text)
    return text if canonical == text else Spelled(canonical, text)


def _canonical(name: str, text: str) -> str:
    if name in _KEYWORDS:
        return text.upper()
    if name in _LISTS:
        return ",".join(sorted(item.strip() for item in _LIST_ITEM.findall(text)))
    if name in ("rrule", "exrule"):
        return _recurrence(text)
    if name in ("duration", "trigger"):
        return _duration(text)
    if name in ("tzoffsetfrom", "tzoffsetto") and len(text) == len("+hhmmss"):
        return text.removesuffix("00")
    if name == "geo":
        return ";".join(map(canonical_number, text.split(";")))
    if name.startswith("x-"):  # text, unless it says otherwise
        return _ESCAPE.sub(lambda escape: _PLAIN_ESCAPES.get(escape[1], escape[0]), text)
    return "mailto:" + text[7:] if text[:7].lower() == "mailto:" else text


def _recurrence(text: str) -> str:
    parts = (part.partition("=") for part in _PADDING.sub("", text.upper()).split(";") if part)
    rules = (f"{key}={','.join(sorted(values.split(',')))}" for key, _, values in parts)
    return ";".join(sorted(rule for rule in rules if rule not in ("INTERVAL=1", "WKST=MO")))


def _duration(text: str) -> str:
    """Days stay apart from seconds: across a change of the clocks, a day is not 24 hours."""
    found = _DURATION.fullmatch(text)
    if not found:
        return text
    weeks, days, hours, minutes, seconds = map(int, found.groups("0")[1:])
    length = f"P{weeks * 7 + days}DT{(hours * 60 + minutes) * 60 + seconds}S"
    return f"-{length}" if found[1] == "-" and length != "P0DT0S" else length


def _read_parameter(key: str, text: str) -> str:
    value = text[1:-1] if text.count('"') == 2 and text[0] == text[-1] == '"' else text
    return value.upper() if key in _KEYWORD_PARAMETERS else value


def _write_parameter(value: str) -> str:
    return f'"{value}"' if '"' not in value and re.search("[;:,]", value) else value
