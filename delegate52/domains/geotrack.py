"""GPS tracks, routes and waypoints, as the GPX 1.0 and 1.1 schemas describe them."""

from delegate52.domains.shapes.xml_tree import Vocabulary, XmlDomain, in_tags, outside_comments
from delegate52.domains.shapes.xml_tree.spellings import instant, number

_POINT = (
    "ele time course speed magvar geoidheight name cmt desc src link* url urlname sym type fix "
    "sat hdop vdop pdop ageofdgpsdata dgpsid extensions*"
)
_PATH = "name cmt desc src link* url urlname number type extensions* rtept* trkseg*"
_NUMBERS = (
    "lat lon minlat minlon maxlat maxlon ele course speed magvar geoidheight sat hdop vdop pdop "
    "ageofdgpsdata dgpsid number"
)
_GARMIN = "http://www.garmin.com/xmlschemas/"


class Geotrack(XmlDomain):
    name = "geotrack"
    vocabulary = Vocabulary(
        namespace="http://www.topografix.com/GPX/1/",
        prefixes={
            f"{_GARMIN}GpxExtensions/v3": "gpxx",
            f"{_GARMIN}TrackPointExtension/v1": "gpxtpx",
        },
        layouts={
            **dict.fromkeys(["wpt", "rtept", "trkpt"], _POINT),
            **dict.fromkeys(["rte", "trk"], _PATH),
            "metadata": "name desc author* copyright* link* time keywords bounds* extensions*",
        },
        spellings={
            **dict.fromkeys(_NUMBERS.split(), number),
            "time": instant,
            "time text": instant,
        },
    )

    def respellings(self, text: str) -> dict[str, str]:
        return {
            "padded coordinates": in_tags(text, r'( l(?:at|on)="-?\d+\.\d+)"', r'\g<1>00"'),
            "an offset for UTC": outside_comments(text, r"(<time>[^<]+)Z<", r"\1+00:00<"),
        }


DOMAIN = Geotrack()
