"""The lines of a Csound orchestra or score, as tokens."""

from collections.abc import Iterator

from delegate52.documents.model import COMMENT, Record
from delegate52.domains.shapes.lexer import C_COMMENT, STRING, Token, read_comment

COMMON_TOKENS = {
    COMMENT: rf";.*|{C_COMMENT}",
    "macro": r"#\s*+define\b[^#]*+#(?:[^#\\]|\\[\s\S])*+#?|#[^;\n]*+",
    "string": rf"\{{\{{[\s\S]*?(?:\}}\}}|\Z)|{STRING}",
}


def logical_lines(tokens: list[Token]) -> Iterator[tuple[list[Record], list[Token]]]:
    """Each line with its comments. It goes on after a backslash or a comma."""
    comments: list[Record] = []
    line: list[Token] = []
    last, goes_on = 0, False
    for token in tokens:
        if token.line > last and not goes_on:
            yield comments, line
            comments, line = [], []
        last = token.line + token.text.count("\n")
        if token.kind == COMMENT:
            comments.append(read_comment(token, ";" if token.text[0] == ";" else "//"))
            continue
        goes_on = token.text in ("\\", ",")
        if token.text != "\\":
            line.append(token)
    yield comments, line


def read_macro(token: Token) -> Record:
    return Record("macro", {"text": token.text.strip()}, line=token.line)
