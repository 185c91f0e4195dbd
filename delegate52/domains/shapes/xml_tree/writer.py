"""Records to indented XML."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import count

from delegate52.documents.model import COMMENT, OPAQUE, Record, written
from delegate52.domains.shapes.xml_tree import nodes
from delegate52.domains.shapes.xml_tree.nodes import TEXT
from delegate52.domains.shapes.xml_tree.parsing import entity_names
from delegate52.domains.shapes.xml_tree.vocabulary import Vocabulary

_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>'
_INDENT = "  "
_NOT_ELEMENTS = frozenset([COMMENT, OPAQUE, nodes.RUN, nodes.INSTRUCTION, nodes.DOCTYPE])
_TO_ESCAPE = re.compile('[&<>"\r\n\t]')
_IN_TEXT = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;"}
_TEXT_ESCAPES = str.maketrans(_IN_TEXT)
_ATTRIBUTE_ESCAPES = str.maketrans(_IN_TEXT | {'"': "&quot;", "\n": "&#10;", "\t": "&#9;"})


def write_xml(records: Sequence[Record], vocabulary: Vocabulary) -> str:
    parts = [_Writer(vocabulary, record).node(record, "\n") for record in records]
    text = "\n".join([_DECLARATION, *parts, ""])
    doctypes = [record.fields.get(TEXT, "") for record in records if record.kind == nodes.DOCTYPE]
    if entities := entity_names(" ".join(doctypes)):
        return re.sub(
            r"&amp;(?=([\w.:-]++);)", lambda at: "&" if at[1] in entities else at[0], text
        )
    return text


class _Writer:
    def __init__(self, vocabulary: Vocabulary, root: Record) -> None:
        self._vocabulary, self._root = vocabulary, root
        self._properties = vocabulary.properties()
        self._inline = vocabulary.flowing | vocabulary.one_line
        self._customary = {prefix: uri for uri, prefix in vocabulary.known_prefixes().items()}
        self._declared = {
            uri: name.removeprefix("xmlns:")
            for name, uri in (root.style or {}).items()
            if name.startswith("xmlns:")
        }

    def node(self, record: Record, margin: str, default_namespace: str = "") -> str:
        """`margin` starts a new line at this depth; it is empty in flowing text."""
        if record.kind not in _NOT_ELEMENTS:
            return self._element(record, margin, default_namespace)
        text = written(record.fields.get(TEXT, ""))
        if record.kind == COMMENT:
            return f"<!-- {re.sub('-(?=-)', '- ', text)} -->"
        if record.kind == OPAQUE:
            return text
        if record.kind == nodes.RUN:
            return _escaped(text, _TEXT_ESCAPES)
        if record.kind == nodes.INSTRUCTION:
            return f"<?{text}?>"
        return f"<!DOCTYPE {text}>"

    def _element(self, record: Record, margin: str, default_namespace: str) -> str:
        is_root = record is self._root
        if restore := self._vocabulary.restore.get(record.kind):
            record = restore(record)
        faults = {c.fields["fault"]: c.fields[TEXT] for c in record.children if _is_fault(c)}
        name, attributes = self._name(record.kind), self._attributes(record)
        namespace = self._default_namespace(record.kind, default_namespace)
        if namespace != default_namespace:
            attributes = {"xmlns": namespace, **attributes}
        text = _escaped(written(record.fields.get(TEXT, "")), _TEXT_ESCAPES)
        is_inline = bool(text) or record.kind in self._inline
        inner = margin + _INDENT if margin and not is_inline else ""
        body = "".join([inner + self.node(c, inner, namespace) for c in self._content(record)])
        if body and inner:
            body += margin
        if is_root:  # last, when the prefixes that its content needs are known
            attributes |= {f"xmlns:{prefix}": uri for uri, prefix in self._declared.items()}
        pairs = [
            f' {key}="{_escaped(value, _ATTRIBUTE_ESCAPES)}"' for key, value in attributes.items()
        ]
        return _tags(name, "".join(pairs), text, body, faults)

    def _default_namespace(self, kind: str, inherited: str) -> str:
        if kind.startswith("{}"):
            return ""
        is_prefixed = ":" in kind or "}" in kind
        return inherited if is_prefixed else written(self._root.fields.get("xmlns", ""))

    def _attributes(self, record: Record) -> dict[str, str]:
        properties = self._properties.get(record.kind, ())
        return {
            self._name(field.removeprefix("@")): written(value)
            for field, value in record.fields.items()
            if field not in (TEXT, "xmlns") and field not in properties
        }

    def _content(self, record: Record) -> Iterator[Record]:
        """The children in their order, and each property where the schema puts it."""
        layout, ranks = _ranked(self._vocabulary.layouts.get(record.kind, ""))
        waiting = [name for name in reversed(layout) if name in record.fields]
        for child in record.children:
            while waiting and ranks[waiting[-1]] <= ranks.get(child.kind, len(layout)):
                name = waiting.pop()
                yield Record(name, {TEXT: record.fields[name]})
            if not _is_fault(child):
                yield child
        for name in reversed(waiting):
            yield Record(name, {TEXT: record.fields[name]})

    def _name(self, name: str) -> str:
        if name.isalnum():
            return name
        if name.startswith("{"):
            uri, _, local = name[1:].rpartition("}")
            return local if uri in ("", "?") else f"{self._prefix(uri, 'ns')}:{local}"
        prefix, _, local = name.rpartition(":")
        if prefix in self._customary and prefix != "xml":
            return f"{self._prefix(self._customary[prefix], prefix)}:{local}"
        return name.strip("<>")

    def _prefix(self, uri: str, wanted: str) -> str:
        if uri not in self._declared:
            taken = set(self._declared.values())
            choices = (f"{wanted}{number or ''}" for number in count())
            self._declared[uri] = next(prefix for prefix in choices if prefix not in taken)
        return self._declared[uri]


@cache
def _ranked(layout: str) -> tuple[Sequence[str], Mapping[str, int]]:
    names = layout.split()
    return names, {name.removesuffix("*"): rank for rank, name in enumerate(names)}


def _escaped(text: str, escapes: Mapping[int, str]) -> str:
    return text.translate(escapes) if _TO_ESCAPE.search(text) else text


def _is_fault(record: Record) -> bool:
    return record.kind == OPAQUE and "fault" in record.fields


def _tags(name: str, attributes: str, text: str, body: str, faults: dict[str, str]) -> str:
    """An element that was read broken is written broken, since mending it is a change."""
    if not (text or body or faults):
        return f"<{name}{attributes}/>"
    if nodes.BARE_AMPERSAND in faults:
        attributes, text = attributes.replace("&amp;", "&"), text.replace("&amp;", "&")
    if nodes.BROKEN_START_TAG in faults:
        attributes += " " + faults[nodes.BROKEN_START_TAG]
    start = "" if nodes.NO_START_TAG in faults else f"<{name}{attributes}>"
    end = "" if nodes.NO_END_TAG in faults else faults.get(nodes.WRONG_END_TAG, f"</{name}>")
    return start + text + body + end
