"""Reads XML that is not well-formed, so that a broken tag spoils its own element and no more.

lxml's own recovery deletes what it cannot read and nests all that follows a lost end tag.
Here the count of tags and their indentation say where an element was meant to end.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from delegate52.documents.model import Record, comment, opaque
from delegate52.domains.shapes.sourcecode import check_depth
from delegate52.domains.shapes.xml_tree import nodes
from delegate52.domains.shapes.xml_tree.nodes import Element, Node, fault

_NAME = r"[^\W\d][\w.:-]*+"
# Every alternative stops at the next opening mark, which keeps the scan linear.
_TOKEN = re.compile(
    r"<!--(?P<comment>(?:(?!<!--|-->).)*+)-->"
    r"|<!\[CDATA\[(?P<cdata>(?:(?!<!\[CDATA\[|\]\]>).)*+)\]\]>"
    r"|<\?(?P<instruction>[^<>]*)\?>"
    rf"|</(?P<end>{_NAME})\s*+>"
    rf"""|(?P<start><(?P<name>{_NAME})(?P<rest>(?:="[^<"]*+"|='[^<']*+'|[^<>])*+)>?)"""
    r"|(?P<junk><[^<>\n]*+>?)"
    r"|(?P<text>[^<]++)",
    re.DOTALL,
)
_ATTRIBUTE = re.compile(rf"""(?<=\s)({_NAME})\s*+=\s*+("[^"]*+"|'[^']*+')""")
_REFERENCE = re.compile(r"&(?:(amp|lt|gt|quot|apos);|#([0-9]{1,7});|#x([0-9a-fA-F]{1,6});)?")
_CHARACTERS = {"amp": "&", "lt": "<", "gt": ">", "quot": '"', "apos": "'"}
_SPACES = str.maketrans("\n\t", "  ")
_INLINE = -1


class _Open(Struct):
    name: str
    element: Element
    indent: int
    namespaces: dict[str, str]
    has_text: bool = False
    has_bare_ampersand: bool = False


def recover(text: str) -> tuple[list[Node], dict[str, str]]:
    builder = _Builder(text)
    return builder.build(), builder.prefixes


class _Builder:
    def __init__(self, text: str) -> None:
        self.prefixes: dict[str, str] = {}
        self._tokens = list(_TOKEN.finditer(text))
        self._unclosed = Counter(
            token["name"] for token in self._tokens if token["start"] and token[0][-2:] != "/>"
        )
        self._unclosed.subtract(token["end"] for token in self._tokens if token["end"])
        self._stack = [_Open("", Element("", {}, []), _INLINE, {"xml": nodes.XML_NAMESPACE})]
        self._indents: dict[int, int] = {}
        self._line = 1

    def build(self) -> list[Node]:
        for token, indent in self._placed_tokens():
            if token["start"]:
                self._start(token, indent)
            elif token["end"]:
                self._end(token["end"], indent)
            else:
                self._add(self._leaf(token), indent)
        while len(self._stack) > 1:
            self._close(nodes.NO_END_TAG)
        return self._stack[0].element.content

    def _placed_tokens(self) -> Iterator[tuple[re.Match[str], int]]:
        indent = 0
        for token in self._tokens:
            yield token, indent
            self._line += token[0].count("\n")
            _, newline, last = token[0].rpartition("\n")
            indent = len(last) if newline and not last.strip() else _INLINE

    def _leaf(self, token: re.Match[str]) -> Node:
        top = self._stack[-1]
        if token["comment"] is not None:
            return comment(token["comment"].strip(), self._line)
        if token["instruction"] is not None:
            fields = {nodes.TEXT: token["instruction"].strip()}
            return Record(nodes.INSTRUCTION, fields, line=self._line)
        if token["junk"]:
            return opaque(token[0].strip(), self._line)
        top.has_text |= not token[0].isspace()
        if token["cdata"] is not None:
            return token["cdata"]
        return self._unescape(token[0], top) if top.name else token[0]

    def _add(self, node: Node, indent: int) -> None:
        if not isinstance(node, str):
            self._indents[id(node)] = indent
        self._stack[-1].element.content.append(node)

    def _start(self, token: re.Match[str], indent: int) -> None:
        name, is_empty = token["name"], token[0].endswith("/>")
        while self._has_ended(self._stack[-1], name, indent):
            self._close(nodes.NO_END_TAG)
        opened = self._open(name, indent)
        attributes: dict[str, str] = {}

        def take(found: re.Match[str]) -> str:
            if found[1] in attributes:
                return found[0]
            attributes[found[1]] = self._unescape(found[2][1:-1].translate(_SPACES), opened)
            return ""

        left = " ".join(_ATTRIBUTE.sub(take, token["rest"].removesuffix("/")).split())
        self._name(opened, attributes)
        if left or not token[0].endswith(">"):
            opened.element.content.append(fault(nodes.BROKEN_START_TAG, left, self._line))
        if is_empty:
            self._close()

    def _has_ended(self, top: _Open, following: str, indent: int) -> bool:
        if self._unclosed[top.name] <= 0:
            return False
        if indent != _INLINE and top.indent > 0:
            return indent <= top.indent
        return top.has_text or (top.name == following and indent <= top.indent)

    def _open(self, name: str, indent: int) -> _Open:
        check_depth(len(self._stack) - 1)
        opened = _Open(name, Element(name, {}, [], self._line), indent, self._stack[-1].namespaces)
        self._add(opened.element, indent)
        self._stack.append(opened)
        return opened

    def _name(self, opened: _Open, attributes: dict[str, str]) -> None:
        declarations = [name for name in attributes if name.partition(":")[0] == "xmlns"]
        if declarations:
            declared = {name[6:]: attributes.pop(name) for name in declarations}
            opened.namespaces = opened.namespaces | declared
            self.prefixes |= {uri: prefix for prefix, uri in declared.items() if prefix}
        opened.element.tag = _expanded(opened.name, opened.namespaces)
        opened.element.attributes = {
            _expanded(name, opened.namespaces) if ":" in name else name: value
            for name, value in attributes.items()
        }

    def _end(self, name: str, indent: int) -> None:
        top = self._stack[-1]
        is_spare = self._unclosed[name] < 0
        if is_spare and top.name != name and self._is_misnamed(top, indent):
            self._unclosed[name] += 1
            self._close(nodes.WRONG_END_TAG, f"</{name}>")
        elif (is_spare and indent > top.indent >= 0) or all(o.name != name for o in self._stack):
            self._unclosed[name] += 1
            self._enclose(name, indent)
        else:
            while self._stack[-1].name != name:
                self._close(nodes.NO_END_TAG)
            self._close()

    def _is_misnamed(self, top: _Open, indent: int) -> bool:
        return self._unclosed[top.name] > 0 and indent in (_INLINE, top.indent)

    def _enclose(self, name: str, indent: int) -> None:
        """Give an end tag that has no start the nodes before it that are indented further."""
        content = self._stack[-1].element.content
        inner: list[Node] = []
        while content and self._lies_within(content[-1], indent):
            inner.append(content.pop())
        if all(isinstance(node, str) and node.isspace() for node in inner):
            content.append(opaque(f"</{name}>", self._line))
            return
        opened = self._open(name, min(indent, 0))
        self._name(opened, {})
        opened.element.content += reversed(inner)
        self._close(nodes.NO_START_TAG)

    def _lies_within(self, node: Node, indent: int) -> bool:
        return isinstance(node, str) or self._indents.get(id(node), _INLINE) > indent >= 0

    def _close(self, problem: str = "", text: str = "") -> None:
        closed = self._stack.pop()
        element = closed.element
        if closed.has_bare_ampersand:
            element.content.append(fault(nodes.BARE_AMPERSAND, "", element.line))
        if problem:
            element.content.append(fault(problem, text, element.line))
        if problem in (nodes.NO_END_TAG, nodes.WRONG_END_TAG):
            self._unclosed[closed.name] -= 1

    @staticmethod
    def _unescape(text: str, owner: _Open) -> str:
        def character(found: re.Match[str]) -> str:
            if found[1]:
                return _CHARACTERS[found[1]]
            code = int(found[2]) if found[2] else int(found[3] or "0", 16)
            if 0 < code <= sys.maxunicode:
                return chr(code)
            owner.has_bare_ampersand = True
            return found[0]

        return _REFERENCE.sub(character, text)


def _expanded(name: str, namespaces: dict[str, str]) -> str:
    prefix, _, local = name.rpartition(":")
    if namespace := namespaces.get(prefix):
        return f"{{{namespace}}}{local}"
    return nodes.UNDECLARED + name if prefix else name
