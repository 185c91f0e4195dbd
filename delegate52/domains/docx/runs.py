"""The runs of a Word paragraph as spans, with tracked changes accepted."""

import re
from collections.abc import Iterable, Iterator, Mapping

from delegate52.domains.docx.styles import INLINE_CODE, Styles, setting
from delegate52.domains.markdown.spans import Span, link_mark
from delegate52.domains.shapes.office import Element, Relationship, attribute, local_name

ENDNOTE = "end"
"""What an endnote's label starts with."""

_SWITCHES = {"b": "b", "i": "i", "strike": "s", "dstrike": "s", "u": "u", "vanish": "hidden"}
_POSITIONS = {"superscript": "sup", "subscript": "sub"}
_OFF = ("0", "false", "off", "none")
_SIGNS = {"tab": " ", "ptab": " ", "noBreakHyphen": "\u2011"}
_NOT_TEXT = ("pPr", "del", "moveFrom", "sdtPr", "oMath", "oMathPara", "Fallback")
_LINK_FIELD = re.compile(r'\s*+HYPERLINK\s++(?:"([^"]*+)"|([^\s\\]++))?\s*+(?:\\l\s++"([^"]*+)")?')


class Runs:
    def __init__(self, styles: Styles, links: Mapping[str, Relationship]) -> None:
        self._styles, self._links = styles, links
        self._fields: list[str] = []
        """The instruction of each field that is open."""

    def spans(self, parent: Element, link: str = "") -> Iterator[Span]:
        for child in parent:
            match local_name(child):
                case "r":
                    yield from self._run(child, link)
                case "hyperlink":
                    to = self._links.get(attribute(child, "id"))
                    address = _address(to.target if to else "", attribute(child, "anchor"))
                    yield from self.spans(child, address)
                case "fldSimple":
                    yield from self.spans(child, _field_link(attribute(child, "instr")) or link)
                case name if name not in _NOT_TEXT:
                    yield from self.spans(child, link)

    def _run(self, run: Element, link: str) -> Iterator[Span]:
        marks: frozenset[str] = frozenset()
        is_code = False
        for child in run:
            name = local_name(child)
            if name == "rPr":
                marks = self._marks(child)
                is_code = self._styles.name(setting(child, "rStyle")) == INLINE_CODE.lower()
            elif name in ("fldChar", "instrText"):
                self._follow_field(child)
            elif name in ("footnoteReference", "endnoteReference"):
                prefix = ENDNOTE if name == "endnoteReference" else ""
                yield Span(prefix + attribute(child, "id"), kind="note")
            elif name == "cr" or (name == "br" and attribute(child, "type") != "page"):
                yield Span("", kind="break")
            elif text := _text(child, name):
                address = link or (_field_link(self._fields[-1]) if self._fields else "")
                # Links are underlined as a matter of course.
                shown = (marks - {"u"}) | {link_mark(address)} if address else marks
                yield Span(text, shown, "code" if is_code else "text")

    def _follow_field(self, element: Element) -> None:
        step = attribute(element, "fldCharType")
        if step == "begin":
            self._fields.append("")
        elif step == "end":
            del self._fields[-1:]
        elif self._fields:
            self._fields[-1] += element.text or ""

    def _marks(self, properties: Element) -> frozenset[str]:
        style = setting(properties, "rStyle")
        inherited = [p for s in self._styles.lineage(style) for p in s.iterfind("{*}rPr/*")]
        return marks_of([*reversed(inherited), *properties])


def marks_of(settings: Iterable[Element]) -> frozenset[str]:
    """Of two settings for one thing, the later holds."""
    chosen = {local_name(each): attribute(each, "val") for each in settings}
    marks = {mark for name, mark in _SWITCHES.items() if chosen.get(name, "0") not in _OFF}
    position = _POSITIONS.get(chosen.get("vertAlign", ""))
    return frozenset({*marks, position} if position else marks)


def _text(element: Element, name: str) -> str:
    if name == "sym" and re.fullmatch("[0-9A-CEFa-cef][0-9A-Fa-f]{3}", attribute(element, "char")):
        return chr(int(attribute(element, "char"), 16))
    if name == "ruby":
        return "".join(part.text or "" for part in element.iterfind("{*}rubyBase//{*}t"))
    return element.text or "" if name == "t" else " " if name == "br" else _SIGNS.get(name, "")


def _field_link(instruction: str) -> str:
    found = _LINK_FIELD.match(instruction)
    return _address(found[1] or found[2] or "", found[3] or "") if found else ""


def _address(outside: str, anchor: str) -> str:
    return f"{outside}#{anchor}" if anchor else outside
