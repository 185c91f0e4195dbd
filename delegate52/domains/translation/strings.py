"""The C string literals of a PO file."""

import re

from delegate52.documents.text import decode

STRING = r'"((?:[^"\\]|\\[abfnrtv"\'?\\0-7]|\\x[0-9a-fA-F])*+)"'

_ESCAPE = re.compile(r"((?:\\[0-7]{1,3}|\\x[0-9a-fA-F]{1,2})+)|\\(.)")
_CONTROLS = dict(zip("abfnrtv", "\a\b\f\n\r\t\v", strict=True))
_ESCAPED = str.maketrans(
    {chr(code): f"\\{code:03o}" for code in range(32)}
    | {control: f"\\{letter}" for letter, control in _CONTROLS.items()}
    | {'"': '\\"', "\\": "\\\\"}
)


def unescape(text: str) -> str:
    return _ESCAPE.sub(_unescaped, text) if "\\" in text else text


def quote(text: str) -> str:
    return f'"{text.translate(_ESCAPED)}"'


def _unescaped(escape: re.Match[str]) -> str:
    if escape[2]:
        return _CONTROLS.get(escape[2], escape[2])
    codes = escape[1].split("\\")[1:]
    content = bytes(int(code[1:], 16) if code[0] == "x" else int(code, 8) % 256 for code in codes)
    return content.decode() if content.isascii() else decode(content)
