"""The address of a link in one spelling (RFC 3986, 6.2), since programs respell it as they save."""

import re

_ESCAPE = re.compile(r"%[0-9A-Fa-f]{2}")
_ROOT = re.compile(r"(?i)\A(https?://[^/?#]++)/(?=[?#]|\Z)")


def plain_address(address: str) -> str:
    address = _ESCAPE.sub(lambda found: found[0].upper(), address.replace(" ", "%20"))
    return _ROOT.sub(r"\1", address)
