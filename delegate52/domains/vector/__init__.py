"""Drawings, as SVG 1.1 and 2 describe them."""

import re

from delegate52.documents.model import Record
from delegate52.domains.shapes.xml_tree import Vocabulary, XmlDomain, in_tags
from delegate52.domains.vector.links import with_link_as_written, with_plain_link
from delegate52.domains.vector.paths import canonical_path
from delegate52.domains.vector.text import SPAN, with_spaces_outside
from delegate52.domains.vector.values import (
    PROPERTIES,
    join_style,
    lengths,
    script,
    split_style,
    style_sheet,
    transform,
)

_LENGTHS = (
    "x y x1 y1 x2 y2 cx cy r rx ry fx fy dx dy width height viewBox points offset refX refY "
    "markerWidth markerHeight stdDeviation"
)
_REFINED = (
    "svg g a defs symbol use switch marker pattern clipPath mask filter stop path rect circle "
    "ellipse line polyline polygon text tspan textPath image foreignObject linearGradient "
    "radialGradient feImage script mpath tref animate animateMotion animateTransform set"
)
"""Those that may carry a style or a link."""
_FLOWING = ("text", SPAN, "textPath")


def _refined(element: Record) -> Record:
    if element.kind in _FLOWING:
        element = with_spaces_outside(element)
    return with_plain_link(split_style(element))


def _restored(element: Record) -> Record:
    return join_style(with_link_as_written(element))


class Vector(XmlDomain):
    name = "vector"
    vocabulary = Vocabulary(
        namespace="http://www.w3.org/2000/svg",
        prefixes={
            "http://www.inkscape.org/namespaces/inkscape": "inkscape",
            "http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd": "sodipodi",
            "http://www.w3.org/1999/02/22-rdf-syntax-ns#": "rdf",
            "http://purl.org/dc/elements/1.1/": "dc",
            "http://creativecommons.org/ns#": "cc",
        },
        spellings={
            **PROPERTIES,
            **dict.fromkeys(_LENGTHS.split(), lengths),
            **dict.fromkeys(["transform", "gradientTransform", "patternTransform"], transform),
            "d": canonical_path,
            "feColorMatrix values": lengths,
            "style text": style_sheet,
            "script text": script,
        },
        defaults={
            **{kind: {"x": "0", "y": "0"} for kind in ("rect", "use", "image")},
            **{kind: {"cx": "0", "cy": "0"} for kind in ("circle", "ellipse")},
        },
        verbatim=frozenset([SPAN, "script"]),
        flowing=frozenset(_FLOWING),
        starts_anew=lambda span: "x" in span.attributes,
        refine=dict.fromkeys(_REFINED.split(), _refined),
        restore=dict.fromkeys(_REFINED.split(), _restored),
    )

    def respellings(self, text: str) -> dict[str, str]:
        def spaced(found: re.Match[str]) -> str:
            return ' d="' + re.sub("([MLCZmlcz])", r" \1 ", found[1]).replace(",", " ")

        return {
            "spaces in path data": re.sub(r' d="([^"&]*)', spaced, text),
            "colours in capitals": re.sub(
                r'(?<=fill[=:])"?#[0-9a-f]{6}\b', lambda found: found[0].upper(), text
            ),
            "lengths in pixels": in_tags(text, r'(\s(?:width|height)="[\d.]+)"', r'\1px"'),
        }


DOMAIN = Vector()
