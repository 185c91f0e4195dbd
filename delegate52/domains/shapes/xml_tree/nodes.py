"""XML as it is read, before a format gives it meaning."""

from msgspec import Struct

from delegate52.documents.model import OPAQUE, Record

TEXT = "text"
"""The field that holds an element's character data."""
RUN = "#text"
"""The kind of a stretch of text between elements."""
INSTRUCTION = "#instruction"
DOCTYPE = "#doctype"

NO_START_TAG = "no start tag"
NO_END_TAG = "no end tag"
BROKEN_START_TAG = "broken start tag"
WRONG_END_TAG = "wrong end tag"
BARE_AMPERSAND = "unescaped ampersand"

UNDECLARED = "{?}"
"""Stands before a name whose prefix is bound to no namespace."""
XML_NAMESPACE = "http://www.w3.org/XML/1998/namespace"


class Element(Struct):
    tag: str
    """Like the names of attributes, as `{namespace}local`."""
    attributes: dict[str, str]
    content: list["Element | Record | str"]
    """The records are comments, processing instructions and faults."""
    line: int = 0


Node = Element | Record | str


def fault(what: str, text: str, line: int) -> Record:
    """A breach of well-formedness, kept as a part of the element that it spoils."""
    return Record(OPAQUE, {TEXT: text, "fault": what}, line=line, label="markup")
