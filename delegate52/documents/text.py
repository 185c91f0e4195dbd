"""Bytes to text and back, as people and their programs really save it."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_MULTIBYTE = re.compile("[^\x00-\x7f\udc80-\udcff]")
_CONTROL_BYTES = bytes([*range(0x00, 0x09), *range(0x0E, 0x1A), *range(0x1C, 0x20)])
_CONTROL = re.compile(f"[{_CONTROL_BYTES.decode()}]")
# A CRLF file written again in Windows' text mode has two carriage returns.
_LINE_END = re.compile("\r\r?\n|\r")
_SAMPLE = 4096


def decode(content: bytes) -> str:
    """The text of a file, without a byte-order mark and with `\\n` line ends. Never fails.

    UTF-8, UTF-16 and UTF-32 are recognised. A byte that is not UTF-8 is read as Windows-1252,
    so a Latin-1 file reads whole and one stray byte changes one character.
    """
    text = _decode(content).lstrip("\ufeff")
    return _LINE_END.sub("\n", text) if "\r" in text else text


def encode(text: str) -> bytes:
    """UTF-8. Half a surrogate pair, which models do write, is kept rather than refused."""
    return text.encode(errors="surrogatepass")


def is_binary(content: bytes) -> bool:
    head = content[:_SAMPLE]
    if head.translate(None, _CONTROL_BYTES) == head:  # most files, and far quicker to see
        return False
    sample = _decode(head)
    return content.startswith(b"PK\x03\x04") or len(_CONTROL.findall(sample)) > 1 + len(sample) / 50


def _decode(content: bytes) -> str:
    if wide := _wide_encoding(content):
        return content.decode(wide, errors="replace")
    try:
        return content.decode()
    except UnicodeDecodeError:
        text = content.decode(errors="surrogateescape")
    # In a Latin-1 file, a pair of letters can be valid UTF-8 by chance.
    if len(_STRAY_BYTE.findall(text)) > 4 * (len(_MULTIBYTE.findall(text)) + 1):
        text = content.removeprefix(codecs.BOM_UTF8).decode("ascii", errors="surrogateescape")
    return _STRAY_BYTE.sub(_as_windows_1252, text)


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    sample = content[:_SAMPLE]
    if 0 not in sample:
        return None
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 4 and min(even, odd) * 10 < max(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _as_windows_1252(stray: re.Match[str]) -> str:
    byte = ord(stray[0]) - 0xDC00
    return bytes([byte]).decode("cp1252", errors="ignore") or chr(byte)
