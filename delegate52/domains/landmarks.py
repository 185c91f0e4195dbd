"""Placemarks and their styles, as OGC KML 2.2 describes them."""

from delegate52.domains.shapes.xml_tree import Vocabulary, XmlDomain, outside_comments
from delegate52.domains.shapes.xml_tree.spellings import boolean, instant, number, numbers

_FEATURE = (
    "name visibility open atom:author* atom:link* address phoneNumber Snippet* snippet "
    "description Camera* LookAt* TimeStamp* TimeSpan* styleUrl"
)
_GEOMETRY = "extrude tessellate altitudeMode gx:altitudeMode coordinates"
_VIEW = "longitude latitude altitude heading tilt roll range altitudeMode"
_STYLE = "color colorMode scale heading width fill outline"
_NUMBERS = "longitude latitude altitude heading tilt roll range scale width north south east west"
_FEATURES = ("Document", "Folder", "Placemark", "GroundOverlay", "ScreenOverlay", "NetworkLink")
_GEOMETRIES = ("Point", "LineString", "LinearRing", "Polygon")


def _coordinates(text: str) -> str:
    """Longitude, latitude and an altitude that is 0 unless it is given."""
    positions = []
    for position in text.replace(", ", ",").replace(" ,", ",").split():
        values = [number(value) for value in position.split(",")]
        positions.append(", ".join(values[:2] if values[2:] == ["0"] else values))
    return "; ".join(positions)


class Landmarks(XmlDomain):
    name = "landmarks"
    vocabulary = Vocabulary(
        namespace="http://www.opengis.net/kml/",
        prefixes={"http://www.google.com/kml/ext/2.2": "gx", "http://www.w3.org/2005/Atom": "atom"},
        layouts={
            **dict.fromkeys(_FEATURES, _FEATURE),
            **dict.fromkeys(_GEOMETRIES, _GEOMETRY),
            **dict.fromkeys(["Camera", "LookAt"], _VIEW),
            **dict.fromkeys(["IconStyle", "LabelStyle", "LineStyle", "PolyStyle"], _STYLE),
            "LatLonBox": "north south east west rotation",
            "Data": "displayName value",
            "SimpleField": "displayName",
            "Pair": "key styleUrl",
            "TimeStamp": "when",
            "TimeSpan": "begin end",
        },
        spellings={
            **dict.fromkeys([*_NUMBERS.split(), "rotation"], number),
            **dict.fromkeys(["visibility", "open", "extrude", "tessellate", "fill"], boolean),
            **dict.fromkeys(["when", "when text", "begin", "end"], instant),
            "outline": boolean,
            "color": str.lower,
            "coordinates": _coordinates,
            "gx:coord text": numbers,
        },
        defaults={
            **{kind: {"visibility": "1", "open": "0"} for kind in _FEATURES},
            **{
                kind: {"extrude": "0", "tessellate": "0", "altitudeMode": "clampToGround"}
                for kind in _GEOMETRIES
            },
        },
    )

    def respellings(self, text: str) -> dict[str, str]:
        return {
            "no altitude of zero": outside_comments(
                text, r"(<coordinates>\s*[-\d.]+,[-\d.]+),0(?:\.0+)?(?=[\s<])", r"\1"
            ),
            "names as CDATA": outside_comments(
                text, r"<name>([^<&\]]+)</", r"<name><![CDATA[\1]]></"
            ),
        }


DOMAIN = Landmarks()
