"""JavaScript, TypeScript, Go, Rust, Java and C. Code is read, never compiled or run.

| kind              | fields               | children                       |
|-------------------|----------------------|--------------------------------|
| function, type    | name, header, footer | its statements or members      |
| block             | header, footer       | its statements                 |
| statement, import | code                 |                                |
| use               | code                 |                                |

A header runs to the opening brace and a footer from the closing one. A statement with several
bodies (`if` and `else`) is several blocks in a row. A `use` is an import whose place is free.
"""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import Record
from delegate52.domains.base import TextDomain
from delegate52.domains.code.languages import language_of
from delegate52.domains.code.reader import read_source
from delegate52.domains.code.writer import write_source

_LITERAL_OR_COMMENT = (
    r"""//.*|/\*[\s\S]*?\*/|"(?:\\[\s\S]|[^\\"])*"|'(?:\\.|[^\\'\n])*'|`[^`]*`|^#.*(?:\\\n.*)*"""
)


class Code(TextDomain):
    name = "code"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return read_source(text, language_of(name, text))

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_source(records)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        def in_code(pattern: str, template: str) -> str:
            either = re.compile(f"(?P<kept>{_LITERAL_OR_COMMENT})|{pattern}", re.MULTILINE)
            return either.sub(lambda found: found["kept"] or found.expand(template), text)

        return {
            "twice the indentation": in_code(r"^[ \t]+", r"\g<0>\g<0>"),
            "a blank line after each opening brace": in_code(r"\{$", "{\n"),
            "no spaces around assignments": in_code(r"(?<=\w) = (?=\w)", "="),
        }


DOMAIN = Code()
