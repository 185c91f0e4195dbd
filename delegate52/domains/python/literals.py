"""The values of Python's string and number literals."""

import re
import unicodedata

from delegate52.documents.numbers import canonical_number

_ESCAPE = re.compile(
    r"\\(?:([0-7]{1,3})|(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U000[0-9a-fA-F]{5})|N\{([\w -]+)\}|(.))",
    re.DOTALL,
)
_SIMPLE = dict(zip("abfnrtv\\'\"", "\a\b\f\n\r\t\v\\'\"", strict=True)) | {"\n": ""}
_MAX_CONVERTED_DIGITS = 200


def unescape(body: str, prefix: str) -> str:
    if "r" in prefix or "\\" not in body:
        return body
    return _ESCAPE.sub(lambda found: _character(found, "b" in prefix), body)


def number(text: str) -> str:
    """`0xFF` is `255` and `1_000.50` is `1000.5`, but `1.0` is not `1`."""
    text = text.lower().replace("_", "")
    if re.fullmatch(r"0x[0-9a-f]+|0o[0-7]+|0b[01]+", text):
        return str(int(text, 0)) if len(text) < _MAX_CONVERTED_DIGITS else text
    if text.isdigit():
        return text if text.strip("0") else "0"
    value = canonical_number(text.removesuffix("j"))
    if text.endswith("j"):
        return value + "j"
    return value if "." in value else value + ".0"


def _character(escape: re.Match[str], in_bytes: bool) -> str:
    octal, hexadecimal, name, other = escape.groups()
    if in_bytes and escape[0][1] in "uUN":
        return escape[0]
    if octal or hexadecimal:
        return chr(int(octal, 8) if octal else int(hexadecimal[1:], 16))
    if not name:
        return _SIMPLE.get(other, escape[0])
    try:
        return unicodedata.lookup(name)
    except KeyError:
        return escape[0]
