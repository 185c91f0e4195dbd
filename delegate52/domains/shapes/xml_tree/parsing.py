"""Text to elements. No DTD is read and no entity is expanded, so nothing is ever fetched."""

import re
from typing import cast

from lxml import etree

from delegate52.documents.model import Record, comment
from delegate52.domains.shapes.sourcecode import check_depth
from delegate52.domains.shapes.xml_tree.nodes import DOCTYPE, INSTRUCTION, TEXT, Element, Node
from delegate52.domains.shapes.xml_tree.recovery import recover
from delegate52.errors import UnreadableError

_DECLARATION = re.compile(r"""\s*+(?:<\?xml(?:\s++\w++\s*+=\s*+["'][\w.-]*+["'])++\s*+\?>)?""")
_QUOTED = r""""[^"]*+"|'[^']*+'"""
_COMMENT = r"<!--(?:(?!-->).)*+-->"
_DOCTYPE = re.compile(
    rf"(?:\s|{_COMMENT}|<\?[^<>]*+>)*+"
    rf"""(<!DOCTYPE\s((?:{_QUOTED}|[^"'<>\[])*+"""
    rf"""(?:\[(?:{_COMMENT}|{_QUOTED}|(?!<!--)[^"'\]])*+\]\s*+)?)>)""",
    re.DOTALL,
)
_ENTITY = re.compile(rf"<!ENTITY\s++(?:%\s++)?([\w.:-]++)\s++({_QUOTED})?")
_REFERENCE = re.compile(r"(?:[&%]|&#(?:0*+3[78]|x0*+2[56]);)([\w.:-]++);")
_PREDEFINED = frozenset(["amp", "lt", "gt", "quot", "apos"])


def parse_xml(text: str) -> tuple[list[Node], dict[str, str]]:
    """The top-level nodes, and the prefix that the source gives to each namespace."""
    declaration = _DECLARATION.match(text)
    text = _blanked(text, 0, declaration.end() if declaration else 0)
    prolog: list[Node] = []
    if doctype := _DOCTYPE.match(text):
        prolog.append(Record(DOCTYPE, {TEXT: doctype[2].strip()}, label="document type"))
        text = _as_plain_text(_blanked(text, *doctype.span(1)), entity_names(doctype[2]))
    nodes, prefixes = _well_formed(text) or recover(text)
    return prolog + nodes, prefixes


def entity_names(doctype: str) -> set[str]:
    entities = _ENTITY.findall(doctype)
    names = {name for name, _ in entities} - _PREDEFINED
    for name, value in entities:
        if names.intersection(_REFERENCE.findall(value)):
            raise UnreadableError(f"the entity {name} is made of entities, which are not expanded")
    return names


def _as_plain_text(text: str, entities: set[str]) -> str:
    return re.sub(r"&(?=([\w.:-]++);)", lambda at: "&amp;" if at[1] in entities else "&", text)


def _blanked(text: str, start: int, end: int) -> str:
    return text[:start] + "\n" * text.count("\n", start, end) + text[end:]


def _well_formed(text: str) -> tuple[list[Node], dict[str, str]] | None:
    if "<!DOCTYPE" in text:  # it may be a DTD that was not taken out, and lxml must see none
        return None
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, no_network=True, collect_ids=False
    )
    try:
        root = etree.fromstring(text.encode(errors="surrogatepass"), parser)
    except etree.XMLSyntaxError:
        return None
    top = [*reversed(list(root.itersiblings(preceding=True))), root, *root.itersiblings()]
    nodes: list[Node] = [_node(each, depth=0) for each in top]
    declared = re.findall(r"""xmlns:([\w.-]++)\s*+=\s*+["']([^"'<]*+)""", text)
    return nodes, {namespace: prefix for prefix, namespace in declared}


def _node(source: etree._Element, depth: int) -> Element | Record:
    tag, text, line = source.tag, source.text, cast(int, source.sourceline)
    if not isinstance(tag, str):
        if isinstance(source, etree._ProcessingInstruction):
            return Record(INSTRUCTION, {TEXT: f"{source.target} {text or ''}".strip()}, line=line)
        return comment((text or "").strip(), line)
    check_depth(depth)
    content: list[Node] = [text] if text else []
    for child in source:
        content.append(_node(child, depth + 1))
        if tail := child.tail:
            content.append(tail)
    return Element(tag, cast("dict[str, str]", dict(source.items())), content, line)
