"""What a Word file's styles and numbering mean, and the few that a written file needs."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from delegate52.domains.markdown import blocks
from delegate52.domains.shapes.office import Element, attribute, local_name, tag, whole_number

QUOTE, CODE, INLINE_CODE = "Quote", "Source Code", "Verbatim Char"
CONTINUATION, RULE, REMARK = "List Continue", "Horizontal Rule", "Remark"
MAX_LEVELS = 9
OFF = ("0", "false", "off", "none")
_MAX_INHERITANCE = 20
_INDENT = 480
_HEADING_SIZES = (32, 28, 26, 24, 22, 22)


def setting(properties: Element | None, path: str) -> str:
    if properties is None:
        return ""
    name, _, rest = path.partition("/")
    # Several times quicker than `find`, and asked of every run and cell.
    for child in properties:
        if local_name(child) == name:
            return setting(child, rest) if rest else attribute(child, "val")
    return ""


class Styles:
    def __init__(self, root: Element) -> None:
        self._styles = {attribute(style, "styleId"): style for style in root.iterfind("{*}style")}
        self._names: dict[str, str] = {}
        self._hidden: dict[str, bool] = {}
        self._settings: dict[tuple[str, str], str] = {}

    def name(self, style: str) -> str:
        """In lower case. Names are English in every file, whereas ids are translated."""
        if style not in self._names:
            name = setting(self._styles.get(style), "name")
            self._names[style] = (name or re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", style)).lower()
        return self._names[style]

    def lineage(self, style: str) -> Iterator[Element]:
        for _ in range(_MAX_INHERITANCE):
            if (found := self._styles.get(style)) is None:
                return
            yield found
            style = setting(found, "basedOn")

    def hides(self, style: str) -> bool:
        if style not in self._hidden:
            found = (each for s in self.lineage(style) for each in s.iterfind("{*}rPr/{*}vanish"))
            self._hidden[style] = next((attribute(e, "val") not in OFF for e in found), False)
        return self._hidden[style]

    def paragraph_setting(self, properties: Element | None, path: str) -> str:
        """A paragraph's own, or else its style's."""
        key = setting(properties, "pStyle"), path
        if key not in self._settings:
            inherited = (setting(style, f"pPr/{path}") for style in self.lineage(key[0]))
            self._settings[key] = next(filter(None, inherited), "")
        return setting(properties, path) or self._settings[key]


class Numbering:
    """Counts list items as Word does: by definition and level, across other paragraphs."""

    def __init__(self, root: Element) -> None:
        self._lists = {attribute(num, "numId"): num for num in root.iterfind("{*}num")}
        definitions = list(root.iterfind("{*}abstractNum"))
        self._levels = {
            (attribute(definition, "abstractNumId"), attribute(level, "ilvl")): level
            for definition in definitions
            for level in definition.iterfind("{*}lvl")
        }
        by_style = {setting(each, "styleLink"): each for each in definitions}
        self._borrowed = {
            attribute(each, "abstractNumId"): attribute(by_style.get(style), "abstractNumId")
            for each in definitions
            if (style := setting(each, "numStyleLink"))
        }
        """A definition that only names a list style has its levels from that style's."""
        self._counts: dict[str, dict[int, int]] = {}
        self._started: set[tuple[str, int]] = set()

    def count(self, name: str, level: int) -> int | None:
        """The number of the next item; None for a bullet."""
        instance = self._lists.get(name)
        definition = setting(instance, "abstractNumId")
        definition = self._borrowed.get(definition, definition)
        look, restart = self._levels.get((definition, str(level))), ""
        for override in () if instance is None else instance.iterfind("{*}lvlOverride"):
            if attribute(override, "ilvl") == str(level):
                look = next(override.iterfind("{*}lvl"), look)
                restart = setting(override, "startOverride")
        counts = {at: n for at, n in self._counts.get(definition, {}).items() if at <= level}
        first = whole_number(restart or setting(look, "start"), 1)
        is_new = level not in counts or (restart and (name, level) not in self._started)
        counts[level] = first if is_new else counts[level] + 1
        self._counts[definition] = counts
        self._started.add((name, level))
        is_bullet = look is None or setting(look, "numFmt") in ("bullet", "none")
        return None if is_bullet else counts[level]


def value(name: str, given: object) -> str:
    return tag(f"w:{name}", w_val=given)


def style_id(name: str) -> str:
    return name.title().replace(" ", "")


@cache
def style_definitions() -> str:
    fixed = tag("w:rFonts", w_ascii="Consolas", w_hAnsi="Consolas")
    line = tag("w:pBdr", tag("w:bottom", w_val="single", w_sz=6))
    looks = {
        "Normal": (tag("w:spacing", w_after=120), ""),
        "Title": ("", value("sz", 48)),
        "Subtitle": ("", value("sz", 30)),
        QUOTE: (tag("w:ind", w_left=_INDENT), "<w:i/>"),
        CODE: ("", fixed),
        RULE: (line, ""),
        REMARK: ("", value("color", "777777")),
        "List Paragraph": ("<w:contextualSpacing/>", ""),
        CONTINUATION: (tag("w:ind", w_left=_INDENT), ""),
    }
    for level, size in enumerate(_HEADING_SIZES):
        outline = "<w:keepNext/>" + value("outlineLvl", level)
        looks[f"heading {level + 1}"] = outline, "<w:b/>" + value("sz", size)
    sides = ("top", "left", "bottom", "right", "insideH", "insideV")
    borders = tag("w:tblBorders", "".join(tag(f"w:{s}", w_val="single", w_sz=4) for s in sides))
    link = value("color", "0563C1") + value("u", "single")
    styles = [
        _style("paragraph", n, tag("w:pPr", p) + tag("w:rPr", r)) for n, (p, r) in looks.items()
    ]
    styles.append(_style("character", INLINE_CODE, tag("w:rPr", fixed)))
    styles.append(_style("character", "Hyperlink", tag("w:rPr", link)))
    return "".join([*styles, _style("table", "Table Grid", tag("w:tblPr", borders))])


def _style(kind: str, name: str, look: str) -> str:
    parent = value("basedOn", "Normal") if kind == "paragraph" and name != "Normal" else ""
    inner = value("name", name) + parent + look
    default = 1 if name == "Normal" else ""
    return tag("w:style", inner, w_type=kind, w_default=default, w_styleId=style_id(name))


def list_definitions(lists: Sequence[tuple[str, int, int]]) -> str:
    """For each list, from 1: whether it has bullets or numbers, its level, and its first number."""
    definitions, instances = [], []
    for number, (marker, level, start) in enumerate(lists, 1):
        form, sign = ("bullet", "•") if marker == blocks.BULLET else ("decimal", f"%{level + 1}.")
        indent = tag("w:pPr", tag("w:ind", w_left=_INDENT * (level + 1), w_hanging=360))
        look = value("start", start) + value("numFmt", form) + value("lvlText", sign) + indent
        levels = tag("w:lvl", look, w_ilvl=level)
        definitions.append(tag("w:abstractNum", levels, w_abstractNumId=number))
        instances.append(tag("w:num", value("abstractNumId", number), w_numId=number))
    return "".join(definitions + instances)
