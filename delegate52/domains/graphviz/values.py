"""DOT's tokens, and its identifiers in their three spellings: bare, quoted and HTML."""

import re

from delegate52.documents.model import Spelled, written
from delegate52.documents.numbers import NUMBER
from delegate52.domains.shapes.lexer import C_COMMENT, LONG_STRING, Lexer, Token, nested

KEYWORDS = frozenset({"strict", "graph", "digraph", "subgraph", "node", "edge"})
IDENTIFIERS = ("word", "string", "html")
HTML = " (html)"
"""Ends the name of a field whose value is markup: `<b>` and `"<b>"` draw differently."""

_BARE = r"[A-Za-z_\x80-\U0010ffff][\w\x80-\U0010ffff]*|-?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)"
_IS_BARE = re.compile(_BARE).fullmatch
_TABLE_TAG = r"</?(?:table|tr|td|br|hr|vr|img)\b[^<>]*+>"
_BESIDE_TABLE_TAG = re.compile(rf"({_TABLE_TAG}) (?=<)|(?<=>) (?={_TABLE_TAG})", re.IGNORECASE)
_OWN_FIELDS = ("name", "tail", "head")
_RENAMED = "attribute "

LEXER = Lexer(
    {
        "comment": rf"{C_COMMENT}|#.*",
        "string": LONG_STRING,
        "html": "<",
        "arrow": "->|--",
        "word": _BARE,
    },
    {"html": nested("<", ">")},
)


def read_identifier(token: Token) -> str:
    if token.kind == "html":
        markup = " ".join(token.text[1:].removesuffix(">").split())
        return Spelled(_BESIDE_TABLE_TAG.sub(r"\1", markup), markup)
    if token.kind == "string":
        return token.text[1:].removesuffix('"').replace("\\\n", "").replace('\\"', '"')
    return token.text


def read_value(field: str, value: str) -> str:
    """Colours have no letter case, and a number in a label is text."""
    if field.endswith("color") or field == "style":
        plain = value.lower().replace(", ", ",")
        return value if plain == value else Spelled(plain, value)
    if field.endswith(("label", "tooltip")) and "." in value and NUMBER.fullmatch(value):
        return Spelled(f'"{value}"', value)
    return value


def write_identifier(value: str) -> str:
    if _IS_BARE(value) and value.lower() not in KEYWORDS:
        return value
    return '"' + value.replace('"', '\\"') + '"'


def field_name(attribute: str, is_html: bool) -> str:
    return (_RENAMED if attribute in _OWN_FIELDS else "") + attribute + (HTML if is_html else "")


def attributes_of(fields: dict[str, str]) -> dict[str, str]:
    return {name: value for name, value in fields.items() if name not in _OWN_FIELDS}


def write_attribute(field: str, value: str) -> str:
    name = write_identifier(field.removeprefix(_RENAMED).removesuffix(HTML))
    return (
        f"{name}=<{written(value)}>"
        if field.endswith(HTML)
        else f"{name}={write_identifier(written(value))}"
    )
