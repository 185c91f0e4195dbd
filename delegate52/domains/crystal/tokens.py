"""CIF's tokens, and one spelling for each value."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from delegate52.documents.model import Spelled, written
from delegate52.documents.numbers import canonical_number

# A text field that runs into a line with a tag has lost its end, if its count of marks is odd.
_TEXT = r"^;(?P<text>.*+(?:\n(?!;{}).*+)*+)\n;"
_OTHERS = (
    r"|\#(?P<comment>.*)"
    r"|(?P<tag>_\S+)"
    r"|(?P<keyword>(?i:loop_(?!\S)|(?:data|save)_\S*))"
    r"""|'(?P<single>(?:[^'\n]|'(?=\S))*+)'|"(?P<double>(?:[^"\n]|"(?=\S))*+)\""""
    r"""|(?P<broken>(?:['"]|^;).*)"""
    r"|(?P<bare>\S+)"
)
_TOKEN = re.compile(_TEXT.format("") + _OTHERS, re.MULTILINE)
_WARY_TOKEN = re.compile(_TEXT.format("|_|loop_") + _OTHERS, re.MULTILINE)
_MEASURE = re.compile(r"([-+]?(?=\.?\d)\d*+(?:\.(\d*+))?(?:[eE]([-+]?\d{1,3}))?)(?:\((\d++)\))?")
_BARE = re.compile(r"""(?!(?i:data_|save_|loop_|stop_|global_))[^\s_#$'"\[\];]\S*""")
_NULLS = ("?", ".")


class Token(NamedTuple):
    sort: str
    """`value`, `tag`, `keyword`, `comment` or `broken`."""
    text: str
    line: int


def tokens(text: str) -> Iterator[Token]:
    is_balanced = ("\n" + text).count("\n;") % 2 == 0
    line, at = 1, 0
    for found in (_TOKEN if is_balanced else _WARY_TOKEN).finditer(text):
        line += text.count("\n", at, found.start())
        at = found.start()
        sort = found.lastgroup or ""
        if sort == "bare":
            yield Token("value", _bare(found[0]), line)
        elif sort in ("text", "single", "double"):
            yield Token("value", _quoted(found[sort]), line)
        else:
            yield Token(sort, found[sort].strip(), line)


def _bare(text: str) -> str:
    """`1.20(3)` is 1.2 ± 0.03. Without a point or an uncertainty it may be a label: `2e3`."""
    measure = _MEASURE.fullmatch(text) if "." in text or "(" in text else None
    if not measure:
        return text
    number, fraction, exponent, uncertainty = measure.groups("")
    canonical = canonical_number(number)
    if uncertainty:
        canonical += "±" + canonical_number(f"{uncertainty}e{int(exponent or 0) - len(fraction)}")
    return Spelled(canonical, text)


def _quoted(text: str) -> str:
    """In quotes, a number is text, and so are the marks for unknown and inapplicable."""
    plain = " ".join(text.split())
    if plain in _NULLS or _MEASURE.fullmatch(plain):
        return Spelled(f"'{plain}'", text)
    return text if plain == text else Spelled(plain, text)


def spell(value: str) -> str:
    """A text field comes with the line ends that it needs on both sides."""
    text = written(value)
    if _BARE.fullmatch(text) and value != f"'{text}'":
        return text
    for quote in "'\"":
        if "\n" not in text and not re.search(rf"{quote}(?:\s|$)", text):
            return f"{quote}{text}{quote}"
    return "\n;" + text.replace("\n;", "\n ;") + "\n;\n"
