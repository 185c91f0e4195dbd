"""Slide decks in Markdown: Marp, reveal.js and Pandoc, with or without grid positions."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Record
from delegate52.domains.base import TextDomain
from delegate52.domains.slides.reader import read_deck
from delegate52.domains.slides.writer import write_deck


class Slides(TextDomain):
    name = "slides"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_deck(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_deck(records)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        def outside_code(pattern: str, replacement: str) -> str:
            parts = text.split("```")
            parts[::2] = [re.sub(pattern, replacement, part) for part in parts[::2]]
            return "```".join(parts)

        return {
            "other bullets": outside_code(r"\n- (?=\w)", "\n* "),
            "wrapped bullets": outside_code(r"(\n- \w+ \w+) (?=[a-z])", "\\1\n  "),
            "spaces in positions": outside_code(r"@\((\d+),(\d+)\)", r"@(\1, \2)"),
            "doubled blank lines": outside_code(r"\n\n", "\n\n\n"),
        }


DOMAIN = Slides()
