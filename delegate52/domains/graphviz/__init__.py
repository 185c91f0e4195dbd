"""Graphs in the DOT language, as Graphviz's grammar defines it."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Record
from delegate52.domains.base import TextDomain
from delegate52.domains.graphviz.reader import read_graphs
from delegate52.domains.graphviz.writer import write_graphs


class Graphviz(TextDomain):
    name = "graphviz"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_graphs(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_graphs(records)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "no semicolons": re.sub(r"(?m)^([ \t]*\w+ -> \w+(?: \[.*\])?);$", r"\1", text),
            "quoted names": re.sub(r"(?m)^([ \t]*)(\w+) -> ", r'\1"\2" -> ', text),
            "quoted shapes": re.sub(r"(?<=\[)shape=(\w+)", r'shape = "\1"', text),
        }


DOMAIN = Graphviz()
