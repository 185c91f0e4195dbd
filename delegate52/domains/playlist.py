"""Playlists, as XSPF version 1 describes them."""

import re
from urllib.parse import quote

from delegate52.domains.shapes.xml_tree import Vocabulary, XmlDomain
from delegate52.domains.shapes.xml_tree.spellings import instant, number

_ESCAPE = re.compile("%[0-9a-fA-F]{2}")
_UNRESERVED = re.compile("[A-Za-z0-9._~-]")
_NEEDS_ESCAPE = re.compile("[^!-~]+")


def _uri(text: str) -> str:
    """One percent-encoding of it, after RFC 3986, section 6.2.2."""

    def escape(found: re.Match[str]) -> str:
        character = chr(int(found[0][1:], 16))
        return character if _UNRESERVED.match(character) else found[0].upper()

    text = _NEEDS_ESCAPE.sub(lambda found: quote(found[0], errors="surrogatepass"), text)
    return _ESCAPE.sub(escape, text)


class Playlist(XmlDomain):
    name = "playlist"
    vocabulary = Vocabulary(
        namespace="http://xspf.org/ns/",
        prefixes={"http://www.videolan.org/vlc/playlist/ns/0/": "vlc"},
        layouts={
            "playlist": "title creator annotation info location identifier image date license",
            "track": "location identifier title creator annotation info image album trackNum "
            "duration",
        },
        spellings={
            **dict.fromkeys(["location", "location text", "info", "image", "license"], _uri),
            **dict.fromkeys(["duration", "trackNum"], number),
            "date": instant,
        },
    )

    def respellings(self, text: str) -> dict[str, str]:
        return {
            "the creator before the title": re.sub(
                r"(<title>[^<]*</title>)(\s*)(<creator>[^<]*</creator>)", r"\3\2\1", text
            ),
            "character references": re.sub(r"(<title>[^<&]*)&amp;", r"\1&#38;", text),
        }


DOMAIN = Playlist()
