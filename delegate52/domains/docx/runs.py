"""The runs of a Word paragraph as spans, with tracked changes accepted."""

import re
from collections.abc import Iterable, Iterator, Mapping

from delegate52.domains.docx.styles import INLINE_CODE, OFF, Styles, setting
from delegate52.domains.markdown.spans import Span, link_mark
from delegate52.domains.shapes.office import Element, Relationship, attribute, local_name

ENDNOTE = "end"
"""What an endnote's label starts with."""

_SWITCHES = {"b": "b", "i": "i", "strike": "s", "dstrike": "s", "u": "u", "vanish": "hidden"}
_POSITIONS = {"superscript": "sup", "subscript": "sub"}
_SIGNS = {"tab": " ", "ptab": " ", "br": " ", "noBreakHyphen": "\u2011"}
_NOT_TEXT = ("pPr", "del", "moveFrom", "sdtPr", "oMath", "oMathPara", "Fallback")
_LINK_FIELD = re.compile(r'\s*+HYPERLINK\s++(?:"([^"]*+)"|([^\s\\]++))?\s*+(?:\\l\s++"([^"]*+)")?')


class Runs:
    def __init__(self, styles: Styles, links: Mapping[str, Relationship]) -> None:
        self._styles, self._links = styles, links
        self._fields: list[str] = []
        """The instruction of each field that is open."""

    def of_paragraph(self, paragraph: Element, style: str) -> list[Span]:
        spans = list(self._spans(paragraph, ""))
        if self._styles.hides(style):
            return [span._replace(marks=span.marks | {"hidden"}) for span in spans]
        return spans

    def _spans(self, parent: Element, link: str) -> Iterator[Span]:
        for child in parent:
            match local_name(child):
                case "r":
                    yield from self._run(child, link)
                case "hyperlink":
                    to = self._links.get(attribute(child, "id"))
                    address = _address(to.target if to else "", attribute(child, "anchor"))
                    yield from self._spans(child, address)
                case "fldSimple":
                    yield from self._spans(child, _field_link(attribute(child, "instr")) or link)
                case name if name not in _NOT_TEXT:
                    yield from self._spans(child, link)

    def _run(self, run: Element, link: str) -> Iterator[Span]:
        marks: frozenset[str] = frozenset()
        is_code = False
        for child in run:
            name = local_name(child)
            if name == "rPr":
                marks, is_code = self._look(child)
            elif name in ("fldChar", "instrText"):
                self._follow_field(child)
            elif name in ("footnoteReference", "endnoteReference"):
                prefix = ENDNOTE if name == "endnoteReference" else ""
                yield Span(prefix + attribute(child, "id"), kind="note")
            elif name == "cr" or (name == "br" and attribute(child, "type") != "page"):
                yield Span("", kind="break")
            elif text := _text(child, name):
                address = link or next(filter(None, map(_field_link, self._fields[-2:])), "")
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

    def _look(self, properties: Element) -> tuple[frozenset[str], bool]:
        """A run's marks, and whether it is code."""
        style = setting(properties, "rStyle")
        if not style:
            return marks_of(properties), False
        inherited = [p for s in self._styles.lineage(style) for p in s.iterfind("{*}rPr/*")]
        is_code = self._styles.name(style) == INLINE_CODE.lower()
        return marks_of([*reversed(inherited), *properties]), is_code


def marks_of(settings: Iterable[Element]) -> frozenset[str]:
    """Of two settings for one thing, the later holds."""
    chosen = {
        name: attribute(each, "val")
        for each in settings
        if (name := local_name(each)) in _SWITCHES or name == "vertAlign"
    }
    marks = {_SWITCHES[n] for n, given in chosen.items() if n in _SWITCHES and given not in OFF}
    position = _POSITIONS.get(chosen.get("vertAlign", ""))
    return frozenset({*marks, position} if position else marks)


def _text(element: Element, name: str) -> str:
    if name == "t":
        return element.text or ""
    if name == "AlternateContent":  # an emoji; a text box has no text at this level
        return "".join(part.text or "" for part in element.iterfind("{*}Fallback/{*}t"))
    if name == "sym" and re.fullmatch("[0-9A-CEFa-cef][0-9A-Fa-f]{3}", attribute(element, "char")):
        return chr(int(attribute(element, "char"), 16))
    if name == "ruby":
        return "".join(part.text or "" for part in element.iterfind("{*}rubyBase//{*}t"))
    return _SIGNS.get(name, "")


def _field_link(instruction: str) -> str:
    found = _LINK_FIELD.match(instruction)
    return _address(found[1] or found[2] or "", found[3] or "") if found else ""


def _address(outside: str, anchor: str) -> str:
    return f"{outside}#{anchor}" if anchor else outside
