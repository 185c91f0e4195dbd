"""LaTeX's tokens, and runs of them without the white space that TeX ignores."""

import re

from delegate52.documents.model import COMMENT, Spelled
from delegate52.domains.shapes.lexer import Lexer, Token

_VERBATIM = "[vV]erbatim|lstlisting|minted|comment|alltt|filecontents"
_INLINE_CODE = r"\\(?:verb\*?|lstinline(?![{\[]))(?P<fence>[^\sA-Za-z*]).{0,400}?(?P=fence)"
LEXER = Lexer(
    {
        "blank": r"\n(?:[ \t]*+\n)++",
        "text": r"(?:[^\\{}\[\]$%\n]++|\n(?![ \t]*+\n))++",
        # A comment takes its line end with it, unless a blank line follows.
        COMMENT: r"%.*+(?:\n(?![ \t]*+\n)[ \t]*+)?",
        "verbatim": rf"\\begin\{{(?P<listing>(?:{_VERBATIM})\*?)\}}[\s\S]*?"
        r"(?:\\end\{(?P=listing)\}|\Z)",
        "begin": r"\\begin *+\{[\w*@ -]++\}",
        "end": r"\\end *+\{[\w*@ -]++\}",
        "literal": rf"{_INLINE_CODE}|\\(?:url|href)\{{[^{{}}\n]*+\}}",
        "command": r"\\[A-Za-z@]++\*?|\\[^\n]",
        "dollar": r"\$\$?",
    },
    skip="",
)
_INLINE = re.compile(r"\\[\\$]|\$((?:[^$\\]|\\.)++)\$|\\\(((?:[^$\\]|\\[^()])++)\\\)")
_MATH_SPACE = re.compile(
    r"(\\(?:text\w*+|mbox|intertext|label|tag)\{[^{}]*+\}|\\[A-Za-z]++ (?=[A-Za-z])|\\.)| "
)
_BRACED_SCRIPT = re.compile(r"(?<!\\)([_^])\{([A-Za-z0-9])\}")
_PARAGRAPH_BREAK = re.compile(r"\n[ \t]*+\n")
_IDLE = re.compile(
    r" ?(?P<line_break>\\\\) ?(?![\[*])|\\\\"
    r"|(?P<keys>\\[a-z]*cite[a-z]*+\*?(?:\[[^\[\]]*+\])*+\{[^{}]*+\})"
    r"|(?P<command>\\[A-Za-z]++) (?=\{)| (?P<label>\\label)"
    r"""|(?P<accent>\\['`^"~=.])\{(?P<letter>[A-Za-z])\}"""
)


def source(tokens: list[Token]) -> str:
    return "".join([token.text for token in tokens if token.kind != COMMENT])


def _tight(formula: str) -> str:
    return _BRACED_SCRIPT.sub(r"\1\2", _MATH_SPACE.sub(r"\1", formula))


def _without_idle_marks(found: re.Match[str]) -> str:
    if found["keys"]:
        options, brace, keys = found["keys"].rpartition("{")
        return options + brace + keys.replace(" ", "")
    if found["accent"]:
        return found["accent"] + found["letter"]
    return found["line_break"] or found["command"] or found["label"] or found[0]


def formula(text: str) -> str:
    return Spelled(_tight(" ".join(text.split())), text.strip())


def running_text(text: str) -> str:
    plain = _PARAGRAPH_BREAK.sub(r" \\par ", text.strip())  # within an argument
    if "\\verb" in plain or "\\lstinline" in plain:
        plain = re.sub(_INLINE_CODE, lambda code: code[0].replace(" ", "␣"), plain)
    plain = " ".join(plain.split())
    if "\\" in plain:
        plain = _IDLE.sub(_without_idle_marks, plain)
    if "$" in plain or "\\(" in plain:
        plain = _INLINE.sub(lambda m: f"${_tight(m[1] or m[2])}$" if m.lastindex else m[0], plain)
    return Spelled(plain, text.strip())


def options(text: str) -> str:
    """Of a class or package, between which spaces mean nothing."""
    return Spelled(re.sub(" ?, ?", ",", running_text(text)), text.strip())


def row(text: str) -> str:
    cells = re.sub(r"(\\\\|(?<!\\)&)", r" \1 ", text)
    return Spelled(str(running_text(cells)), text.strip())
