"""LaTeX's tokens, and runs of them without the white space that TeX ignores."""

import re

from delegate52.documents.model import COMMENT, Spelled
from delegate52.domains.shapes.lexer import Lexer, Token

_VERBATIM = "[vV]erbatim|lstlisting|minted|comment|alltt|filecontents"
LEXER = Lexer(
    {
        "blank": r"\n(?:[ \t]*+\n)++",
        "text": r"(?:[^\\{}\[\]$%\n]++|\n(?![ \t]*+\n))++",
        # A comment takes its line end with it, unless a blank line follows.
        COMMENT: r"%.*+(?:\n(?![ \t]*+\n)[ \t]*+)?",
        "verbatim": rf"\\begin\{{(?:{_VERBATIM})\*?\}}[\s\S]*?(?:\\end\{{(?:{_VERBATIM})\*?\}}|\Z)",
        "begin": r"\\begin *+\{[\w*@ -]++\}",
        "end": r"\\end *+\{[\w*@ -]++\}",
        "literal": r"\\verb\*?(?P<fence>[^\sA-Za-z*]).{0,400}?(?P=fence)"
        r"|\\(?:url|href)\{[^{}\n]*+\}",
        "command": r"\\[A-Za-z@]++\*?|\\[^\n]",
        "dollar": r"\$\$?",
    },
    skip="",
)
_INLINE = re.compile(r"\\[\\$]|\$((?:[^$\\]|\\.)++)\$|\\\(((?:[^$\\]|\\[^()])++)\\\)")
_MATH_SPACE = re.compile(
    r"(\\(?:text\w*+|mbox|intertext|label|tag)\{[^{}]*+\}|\\[A-Za-z]++ (?=[A-Za-z])|\\.)| "
)


def source(tokens: list[Token]) -> str:
    return "".join([token.text for token in tokens if token.kind != COMMENT])


def _tight(formula: str) -> str:
    return _MATH_SPACE.sub(r"\1", formula)


def formula(text: str) -> str:
    return Spelled(_tight(" ".join(text.split())), text.strip())


def running_text(text: str) -> str:
    plain = " ".join(text.split())
    if "$" in plain or "\\(" in plain:
        plain = _INLINE.sub(lambda m: f"${_tight(m[1] or m[2])}$" if m.lastindex else m[0], plain)
    return Spelled(plain, text.strip())


def row(text: str) -> str:
    cells = re.sub(r"(\\\\|(?<!\\)&)", r" \1 ", text)
    return Spelled(str(running_text(cells)), text.strip())
