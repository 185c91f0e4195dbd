"""Python source. It is read, never run.

| kind              | fields                         | children   |
|-------------------|--------------------------------|------------|
| function, class   | name, header, decorators       | its body   |
| block             | header: `if x:`, `else:`       | its body   |
| statement, import | code                           |            |
| docstring         | text                           |            |
"""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Record
from delegate52.domains.base import TextDomain
from delegate52.domains.python.reader import read_module
from delegate52.domains.python.writer import write_module

_STRING_OR_COMMENT = (
    r'"""(?:\\.|[^\\])*?"""|' r"'''(?:\\.|[^\\])*?'''|" r""""(?:\\.|[^\\"])*"|'(?:\\.|[^\\'])*'"""
) + r"|#[^\n]*"


class Python(TextDomain):
    name = "python"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_module(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_module(records)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "twice the indentation": _in_code(text, r"(?<=\n)[ \t]+", r"\g<0>\g<0>"),
            "single quotes": _in_code(text, r'"(?P<word>[\w .-]+)"(?!")', r"'\g<word>'"),
            "a line break after each opening parenthesis": _in_code(text, r"\(", "(\n"),
            "parentheses around returned names": _in_code(
                text, r"\breturn (?P<name>[\w.]+)(?=\n)", r"return (\g<name>)"
            ),
            "trailing zeros": _in_code(text, r"(?<![\w.])\d+\.\d+(?![\w.])", r"\g<0>0"),
        }


def _in_code(text: str, pattern: str, template: str) -> str:
    either = re.compile(f"{pattern}|(?P<kept>{_STRING_OR_COMMENT})", re.DOTALL)
    return either.sub(lambda found: found["kept"] or found.expand(template), text)


DOMAIN = Python()
