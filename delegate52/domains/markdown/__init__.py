"""CommonMark, with GitHub's tables, task lists, strikethrough and footnotes, and front matter.

Formats that are built on Markdown use `reader.read_markdown` and `writer.write_markdown`.
"""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Record
from delegate52.domains.base import TextDomain
from delegate52.domains.markdown.reader import read_markdown
from delegate52.domains.markdown.writer import write_markdown


class Markdown(TextDomain):
    name = "markdown"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_markdown(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_markdown(records)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return respellings(text)


def respellings(text: str) -> dict[str, str]:
    def outside_code(pattern: str, replacement: str) -> str:
        verbatim = r"(?s:\A---\n.*?^---$|^ *```.*?^ *```|^ *~~~.*?^ *~~~|^<.*?\n\n)|^    .*|`.*`"
        return re.sub(
            f"(?m)(?P<kept>{verbatim})|{pattern}",
            lambda found: found["kept"] or found.expand(replacement),
            text,
        )

    return {
        "stars for bullets": outside_code(r"^- (?=\w)", "* "),
        "underscores for bold": outside_code(r"(?<= )\*\*(\w[\w ]*\w)\*\*(?= )", r"__\2__"),
        "underlined headings": outside_code(r"(?<=\n\n)## ([A-Za-z][\w ]*)$", r"\2\n-----"),
        "paragraphs wrapped anew": outside_code(
            r"^([A-Z][a-z ,]{20,60}) (?=[a-z][^|\n]*$)", r"\2\n"
        ),
        "other footnote labels": outside_code(r"(?<!\\)\[\^(\d+)\]", r"[^0\2]"),
    }


DOMAIN = Markdown()
