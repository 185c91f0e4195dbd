"""Canonical lengths, colours and transforms, and the declarations of a `style` attribute."""

import re
from collections.abc import Callable, Collection

from msgspec.structs import replace

from delegate52.documents.model import Record, Spelled, written
from delegate52.documents.numbers import canonical_number
from delegate52.domains.vector.paths import NUMBER

_LENGTH = re.compile(rf"({NUMBER})([a-z%]*+)|[^\s,0-9.+-]++|[^\s,]")
_HEX = re.compile(r"#(?:[0-9a-fA-F]{3,4}){1,2}")
_RGB = re.compile(r"rgb\( *([0-9]{1,3}) *[, ] *([0-9]{1,3}) *[, ] *([0-9]{1,3}) *\)")
_NAMED = (
    "black #000000 silver #c0c0c0 gray #808080 grey #808080 white #ffffff maroon #800000 "
    "red #ff0000 purple #800080 fuchsia #ff00ff green #008000 lime #00ff00 olive #808000 "
    "yellow #ffff00 navy #000080 blue #0000ff teal #008080 aqua #00ffff orange #ffa500"
)
_COLOURS: dict[str, str] = dict(re.findall(r"(\w+) (#\w+)", _NAMED))
_DECLARATION = re.compile(r"""(?:"[^"]*+"|'[^']*+'|\([^()]*+\)|[^;])++""")
_QUOTED_URL = re.compile(r"""url\((["'])([^"'()]*+)\1\)""")
_IMPLIED_ARGUMENT = re.compile(r"(translate \( \S++) 0 \)|(scale \( (\S++)) \3 \)")
_IDLE_IN_CSS = re.compile(r"""("[^"]*+"|'[^']*+')| ?;(?= ?\})| ?([{};,]) ?|(:) """)
_SHORTHANDS = ("font", "marker")
_STYLE = "style:"


def lengths(text: str) -> str:
    """A length or a list of them, also within a transform. A pixel is the user unit."""
    return " ".join(
        canonical_number(found[1]) + found[2].removeprefix("px") if found[1] else found[0]
        for found in _LENGTH.finditer(text.replace("(", " ( ").replace(")", " ) "))
    )


def colour(text: str) -> str:
    text = text.strip()
    if _HEX.fullmatch(text):
        return ("#" + "".join(2 * digit for digit in text[1:]) if len(text) < 6 else text).lower()
    if rgb := _RGB.fullmatch(text):
        return "#" + "".join(f"{int(part):02x}" for part in rgb.groups())
    if text.startswith("url("):
        return reference(text)
    if text.startswith(("rgb", "hsl")):
        return lengths(text)
    return _COLOURS.get(text.lower(), text.lower()) if text.isalpha() else text


def reference(text: str) -> str:
    return _QUOTED_URL.sub(r"url(\2)", text.strip())


def font_names(text: str) -> str:
    return ",".join(map(str.strip, text.replace("'", '"').split(",")))


def transform(text: str) -> str:
    return _IMPLIED_ARGUMENT.sub(lambda found: f"{found[1] or found[2]} )", lengths(text))


def style_sheet(text: str) -> str:
    """Without the spaces and the last semicolons that CSS ignores."""
    return _IDLE_IN_CSS.sub(lambda found: found[1] or found[2] or found[3] or "", text)


def script(text: str) -> str:
    """Its line breaks count, since they end comments and statements."""
    return "\n".join(filter(None, map(str.strip, text.split("\n"))))


PROPERTIES: dict[str, Callable[[str], str]] = {
    **dict.fromkeys(["fill", "stroke", "color", "stop-color", "flood-color"], colour),
    **dict.fromkeys(["opacity", "fill-opacity", "stroke-opacity", "stop-opacity"], lengths),
    **dict.fromkeys(["stroke-width", "stroke-dasharray", "stroke-dashoffset"], lengths),
    **dict.fromkeys(["stroke-miterlimit", "font-size", "letter-spacing", "word-spacing"], lengths),
    **dict.fromkeys(["fill-rule", "clip-rule", "stroke-linecap", "stroke-linejoin"], str.strip),
    **dict.fromkeys(["font-style", "font-weight", "text-anchor", "text-decoration"], str.strip),
    **dict.fromkeys(["dominant-baseline", "display", "visibility", "overflow"], str.strip),
    **dict.fromkeys(["marker-start", "marker-mid", "marker-end"], reference),
    **dict.fromkeys(["clip-path", "filter", "mask"], reference),
    "font-family": font_names,
}
"""Those that mean the same as an attribute and in a `style`, with their canonical form."""


def split_style(element: Record) -> Record:
    """Each declaration becomes a field. What is none stays in `style`."""
    if "style" not in element.fields:
        return element
    fields = dict(element.fields)
    declared: dict[str, str] = {}
    unread = []
    for part in _DECLARATION.findall(fields.pop("style")):
        name, _, value = map(str.strip, part.partition(":"))
        if _overrides(name, declared):  # then their order decides
            return element
        if value:
            declared[name] = value
        elif part.strip():
            unread.append(part.strip())
    if unread:
        fields["style"] = ";".join(unread)
    merged = [name for name in declared if name in PROPERTIES and name not in fields]
    for name, value in declared.items():
        canonical = PROPERTIES.get(name, str)(value)
        fields[name if name in merged else _STYLE + name] = Spelled(canonical, value)
    return replace(element, fields=fields, style={"style": " ".join(merged)})


def _overrides(name: str, declared: Collection[str]) -> bool:
    """A fallback for older viewers, or a shorthand after one of its parts."""
    parts = (other.startswith(f"{name}-") for other in declared)
    return name in declared or (name in _SHORTHANDS and any(parts))


def join_style(element: Record) -> Record:
    merged = (element.style or {}).get("style", "").split()
    fields, declarations = {}, []
    for name, value in element.fields.items():
        if name in merged or name.startswith(_STYLE):
            declarations.append(f"{name.removeprefix(_STYLE)}:{written(value)}")
        else:
            fields[name] = value
    if declarations:
        fields["style"] = ";".join(filter(None, [*declarations, fields.get("style")]))
    return replace(element, fields=fields)
