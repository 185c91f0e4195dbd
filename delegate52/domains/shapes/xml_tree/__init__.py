"""The shape of every XML format: a `Vocabulary` is all that one of them has to add."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Record
from delegate52.domains.base import TextDomain
from delegate52.domains.shapes.xml_tree.reader import read_xml
from delegate52.domains.shapes.xml_tree.vocabulary import Vocabulary
from delegate52.domains.shapes.xml_tree.writer import write_xml

__all__ = ["Vocabulary", "XmlDomain"]

_MARKUP = re.compile(r"<!--.*?-->|<!\[CDATA\[.*?\]\]>|(</?[^\W\d][^<>]*>)", re.DOTALL)
_VALUE = r'"[^"]*"'


class XmlDomain(TextDomain):
    vocabulary: Vocabulary

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_xml(text, self.vocabulary)

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_xml(records, self.vocabulary)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        pair = rf"(\s[\w:]+={_VALUE})"
        rewrites = {
            "tabs for indentation": re.sub(r"(?m)^ +(?=<)", lambda at: "\t" * len(at[0]), text),
            "single quotes": in_tags(text, r'="([^"\']*)"(?=[\s/>])', r"='\1'"),
            "attributes in another order": in_tags(text, rf"^(<[\w:]+){pair}{pair}", r"\1\3\2"),
            "end tags for empty elements": in_tags(text, r"(?s)^<([\w:.-]+)(.*)/>", r"<\1\2></\1>"),
            "no XML declaration": re.sub(r"\A<\?xml [^<>]*>\s*", "", text),
        }
        if text.count("xmlns=") == 1 and 'xmlns="' in text:
            prefixed = in_tags(text, r"^(</?)(?=[\w.-]+[\s/>])", r"\1own:")
            rewrites["a prefix for the namespace"] = prefixed.replace("xmlns=", "xmlns:own=")
        return rewrites | self.respellings(text)

    def respellings(self, text: str) -> dict[str, str]:
        """The rewrites that are the format's own."""
        return {}


def outside_comments(text: str, pattern: str, replacement: str) -> str:
    parts = re.split(r"(?s)(<!--.*?-->|<!\[CDATA\[.*?\]\]>)", text)
    parts[::2] = [re.sub(pattern, replacement, part) for part in parts[::2]]
    return "".join(parts)


def in_tags(text: str, pattern: str, replacement: str) -> str:
    """Substitute within each tag, leaving text, comments and CDATA alone."""
    return _MARKUP.sub(lambda at: re.sub(pattern, replacement, at[1]) if at[1] else at[0], text)
