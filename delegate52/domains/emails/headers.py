"""Header values in one spelling: encoded words, addresses, dates and MIME parameters."""

import base64
import quopri
import re
import textwrap
from datetime import date
from urllib.parse import unquote_to_bytes

from delegate52.documents.model import Spelled, written
from delegate52.documents.text import encode

_WORD = r"=\?([\w.:-]{1,40})\?([bBqQ])\?([^?\s]{0,998})\?="
_ENCODED_WORD = re.compile(rf"{_WORD}(?: (?==\?))?")
_ADDRESSES = {"from", "to", "cc", "bcc", "reply-to", "sender"}
_QUOTED_NAME = re.compile(r'"([^"\\,;:<>@()]*+)"(?= ?<)')
_LONE_ADDRESS = re.compile(r"(^|, )<([^<>\s]++)>")
_DOMAIN = re.compile(r"@[\w.-]++(?=[>,]|\Z)")
_DATE = re.compile(r"(?:(\w{3}), ?)?(\d\d?) (\w{3}) (\d{4}) (\d\d:\d\d)(:\d\d)? (.+)")
_ZONE_NAME = re.compile(r"(?<=[-+]\d{4}) \([^\W\d]+\)\Z")
_ZONES = {"GMT": "+0000", "UT": "+0000", "EDT": "-0400", "EST": "-0500", "CDT": "-0500"}
_ZONES |= {"CST": "-0600", "MDT": "-0600", "MST": "-0700", "PDT": "-0700", "PST": "-0800"}
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_PARAMETER = re.compile(r'(?:"[^"]*+"?|[^;"])++')
_SECTION = re.compile(r"([^*]++)\*(?:([0-9]{1,3})(\*?))?")
_SPELLINGS = {"Message-Id": "Message-ID", "Mime-Version": "MIME-Version"}
_WIDTH = 78


def read_header(name: str, text: str) -> str:
    text = " ".join(text.split())
    value = _ENCODED_WORD.sub(_decoded_word, text) if "=?" in text else text
    if name in _ADDRESSES:
        value = " ".join(_QUOTED_NAME.sub(r"\1", value).replace(",", ", ").split())
        value = _LONE_ADDRESS.sub(r"\1\2", value)
        value = _DOMAIN.sub(lambda found: found[0].lower(), value)
    elif name in ("references", "in-reply-to"):
        value = value.replace("><", "> <")
    elif name == "date":
        value = _date(value)
    elif name in ("content-type", "content-disposition"):
        media, parameters = split_parameters(value)
        value = "; ".join([media, *sorted(f"{key}={given}" for key, given in parameters)])
    return text if value == text else Spelled(value, text)


def write_header(name: str, value: str) -> str:
    line = f"{_SPELLINGS.get(name.title(), name.title())}: {' '.join(written(value).split())}"
    return textwrap.fill(
        line, _WIDTH, subsequent_indent=" ", break_long_words=False, break_on_hyphens=False
    )


def split_parameters(text: str) -> tuple[str, list[tuple[str, str]]]:
    media, _, rest = text.partition(";")
    parameters = []
    for part in filter(str.strip, _PARAMETER.findall(rest)):
        key, _, value = part.partition("=")
        key, value = key.strip().lower(), value.strip().strip('"')
        parameters.append((key, value.lower() if key == "charset" else value))
    return media.strip().lower(), _with_sections_joined(parameters)


def _with_sections_joined(parameters: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """RFC 2231 lets a value come in numbered sections, and percent-encoded."""
    plain: list[tuple[str, str]] = []
    sections: dict[str, list[tuple[int, bool, str]]] = {}
    for key, value in parameters:
        if found := _SECTION.fullmatch(key):
            section = int(found[2] or 0), found[3] != "", value
            sections.setdefault(found[1], []).append(section)
        else:
            plain.append((key, value))
    try:
        whole = [(key, _joined_value(sorted(parts))) for key, parts in sections.items()]
    except (LookupError, ValueError):
        return parameters
    # Mailers often give a name in both ways.
    return plain + [parameter for parameter in whole if parameter not in plain]


def _joined_value(sections: list[tuple[int, bool, str]]) -> str:
    content, charset, language = b"", "", ""
    for expected, (number, is_encoded, text) in enumerate(sections):
        if number != expected:
            raise ValueError("a section is lost or repeated")
        if is_encoded and not number:
            charset, language, text = text.split("'", 2)
        content += unquote_to_bytes(text) if is_encoded else encode(text)
    return content.decode(charset or "utf-8") + (f" ({language.lower()})" if language else "")


def boundary_of(content_type: str) -> str:
    media, parameters = split_parameters(content_type)
    return dict(parameters).get("boundary", "") if media.startswith("multipart/") else ""


def _decoded_word(word: re.Match[str]) -> str:
    charset, scheme, text = word.groups()
    try:
        if scheme in "qQ":
            return quopri.decodestring(encode(text), header=True).decode(charset)
        digits = text.rstrip("=")
        return base64.b64decode(digits + "=" * (-len(digits) % 4), validate=True).decode(charset)
    except (LookupError, ValueError):
        return word[0]


def _date(text: str) -> str:
    """The weekday follows from the date, so only a wrong one is kept."""
    found = _DATE.fullmatch(_ZONE_NAME.sub("", text))
    if not found:
        return text
    weekday, day, month, year, time, seconds, zone = found.groups("")
    try:
        when = date(int(year), _MONTHS.index(month) + 1, int(day))
    except ValueError:
        return text
    if weekday not in ("", _WEEKDAYS[when.weekday()]):
        return text
    return f"{when} {time}{seconds or ':00'} {_ZONES.get(zone, zone)}"
