"""Elements to records, under names that do not depend on the source's prefixes."""

import re
from collections.abc import Iterator

from delegate52.documents.model import COMMENT, FILE, OPAQUE, Record, Spelled, opaque, written
from delegate52.domains.shapes.xml_tree.nodes import RUN, TEXT, Element, Node
from delegate52.domains.shapes.xml_tree.parsing import parse_xml
from delegate52.domains.shapes.xml_tree.vocabulary import Vocabulary

_RESERVED_KINDS = (COMMENT, FILE, OPAQUE)
_BLANK = " \t\n\r"
_BLANKS = re.compile(f"[{_BLANK}]+")
_NOTHING: frozenset[str] = frozenset()


def read_xml(text: str, vocabulary: Vocabulary) -> list[Record]:
    nodes, prefixes = parse_xml(text)
    records: list[Record] = []
    for node in nodes:
        if isinstance(node, Element):
            records += _Reader(vocabulary, node).root(prefixes)
        elif isinstance(node, Record):
            records.append(node)
        elif node.strip():
            records.append(opaque(node.strip()))
    return records


class _Reader:
    def __init__(self, vocabulary: Vocabulary, root: Element) -> None:
        self._vocabulary, self._root = vocabulary, root
        self._properties = vocabulary.properties()
        self._prefixes = vocabulary.known_prefixes()
        self._home = _home_namespace(root, vocabulary.namespace)
        self._kinds: dict[str, str] = {}

    def root(self, prefixes: dict[str, str]) -> list[Record]:
        record = self._record(self._root)
        if record is None:
            return []
        if self._home:
            record.fields["xmlns"] = self._home
        declarations = {f"xmlns:{prefix}": uri for uri, prefix in prefixes.items()}
        record.style = {**(record.style or {}), **declarations}
        return [record]

    def _record(self, element: Element) -> Record | None:
        kind = self._kind(element.tag)
        properties = self._properties.get(kind, _NOTHING)
        fields: dict[str, str] = {}
        for name, value in element.attributes.items():
            field = self._prefixed(name) if name[0] == "{" else name
            fields["@" + field if field == TEXT or field in properties else field] = value
        children: list[Record] = []
        if Element in map(type, element.content):
            children = list(self._children(element, kind, fields))
        elif element.content:
            children = [node for node in element.content if isinstance(node, Record)]
            if text := self._text(element, kind):
                fields[TEXT] = text
        record = Record(kind, self._canonical(kind, fields), children, element.line)
        if "}" in kind:
            record.label = kind.rpartition("}")[2]
        refine = self._vocabulary.refine.get(kind)
        return refine(record) if refine else record

    def _children(self, element: Element, kind: str, fields: dict[str, str]) -> Iterator[Record]:
        """Those that are properties go into `fields` instead."""
        properties = self._properties.get(kind, _NOTHING)
        is_flowing = kind in self._vocabulary.flowing
        for at, node in enumerate(element.content):
            if isinstance(node, str):
                run = self._flowing_run(element.content, at) if is_flowing else node.strip(_BLANK)
                if run:
                    yield Record(RUN, {TEXT: _BLANKS.sub(" ", run)}, line=element.line)
            elif isinstance(node, Record):
                yield node
            elif (name := self._kind(node.tag)) in properties and _is_new(name, node, fields):
                fields[name] = self._text(node, name)
            elif record := self._record(node):
                yield record

    def _flowing_run(self, content: list[Node], at: int) -> str:
        run = str(content[at])
        if at == 0:
            run = run.lstrip(_BLANK)
        following = content[at + 1] if at + 1 < len(content) else None
        if not isinstance(following, Element) or self._vocabulary.starts_anew(following):
            run = run.rstrip(_BLANK)
        return run

    def _text(self, element: Element, kind: str) -> str:
        text = "".join([node for node in element.content if isinstance(node, str)])
        if kind in self._vocabulary.verbatim:
            return text
        text = text.strip(_BLANK)
        if "\n" in text or "  " in text or "\t" in text:
            return Spelled(_BLANKS.sub(" ", text), text)
        return text

    def _canonical(self, kind: str, fields: dict[str, str]) -> dict[str, str]:
        spellings = self._vocabulary.spellings
        for name, value in fields.items():
            spelling = spellings.get(name) or spellings.get(f"{kind} {name}")
            if spelling and (canonical := spelling(value)) != value:
                fields[name] = Spelled(canonical, written(value))
        for name, default in self._vocabulary.defaults.get(kind, {}).items():
            if fields.get(name) == default:
                del fields[name]
        return fields

    def _kind(self, tag: str) -> str:
        if tag not in self._kinds:
            namespace, local = _split(tag)
            if namespace == self._home:
                self._kinds[tag] = f"<{local}>" if local in _RESERVED_KINDS else local
            else:
                self._kinds[tag] = self._prefixed(f"{{{namespace}}}{local}")
        return self._kinds[tag]

    def _prefixed(self, name: str) -> str:
        namespace, local = _split(name)
        prefix = self._prefixes.get(namespace)
        return f"{prefix}:{local}" if prefix else name


def _is_new(name: str, element: Element, fields: dict[str, str]) -> bool:
    """Whether this is the first of its name, and holds nothing but text."""
    if name in fields or element.attributes:
        return False
    return all(isinstance(node, str) for node in element.content)


def _home_namespace(root: Element, start: str) -> str:
    """The format's namespace, also inside another's envelope; failing that, the root's."""
    pending = [root] if start else []
    while pending:
        element = pending.pop()
        if element.tag.startswith("{" + start):
            return _split(element.tag)[0]
        pending += [node for node in reversed(element.content) if isinstance(node, Element)]
    namespace = _split(root.tag)[0]
    return "" if namespace == "?" else namespace


def _split(name: str) -> tuple[str, str]:
    namespace, _, local = name.rpartition("}")
    return namespace[1:], local
