"""A Csound orchestra: header settings, instruments and user-defined opcodes."""

import re

from delegate52.documents.model import Record, opaque
from delegate52.domains.audiosyn.lines import COMMON_TOKENS, logical_lines, read_macro
from delegate52.domains.shapes.brackets import MISSING, Outline, outermost
from delegate52.domains.shapes.lexer import DECIMAL, Lexer, Token, as_written, code, present

_LEXER = Lexer(
    COMMON_TOKENS
    | {
        "word": r"0dbfs|\$\w+\.?|[^\W\d]\w*",
        "number": DECIMAL,
        "operator": r"[-+*/=!<>]=|&&|\|\||<<|>>",
    }
)
_OPENERS = {"instr": "instrument", "opcode": "opcode"}
_CLOSERS = {"endin": "instrument", "endop": "opcode"}
_SETTINGS = ("sr", "kr", "ksmps", "nchnls", "nchnls_i", "0dbfs", "A4")
_ASSIGNMENTS = ("=", "+=", "-=", "*=", "/=")
_VARIABLE = re.compile(r"(?!(?:if|[ik]goto|fout\w*|i?return)$)g?[aikSfw]\w*|p[0-9]+")


def read_orchestra(text: str, first_line: int) -> list[Record]:
    outline = Outline()
    for comments, tokens in logical_lines(_LEXER.tokens(text, first_line)):
        outline.add(*comments)
        if len(tokens) > 1 and tokens[0].kind == "word" and tokens[1].text == ":":
            typed = len(tokens) > 2 and not tokens[2].spaced  # `gain:k = 1`
            if not typed:
                outline.add(Record("label", {"name": tokens[0].text}, line=tokens[0].line))
                tokens = tokens[2:]
        if tokens:
            _read_line(outline, tokens)
    return outline.finish()


def _read_line(outline: Outline, tokens: list[Token]) -> None:
    first = tokens[0]
    if first.text in _OPENERS:
        if outline.blocks:
            outline.close(MISSING)
        split = 2 if first.text == "opcode" else len(tokens)
        fields = present(name=code(tokens[1:split]), types=code(tokens[split:]))
        outline.open(Record(_OPENERS[first.text], fields, line=first.line))
    elif first.text in _CLOSERS and len(tokens) == 1:
        if not outline.close_last(lambda block: block.kind == _CLOSERS[first.text]):
            outline.add(opaque(first.text, first.line))
    elif first.kind == "macro" and len(tokens) == 1:
        outline.add(read_macro(first))
    elif first.text in _SETTINGS and len(tokens) > 2 and tokens[1].text == "=":
        fields = {"name": first.text, "value": code(tokens[2:])}
        outline.add(Record("setting", fields, line=first.line))
    elif first.kind == "word":
        at = _opcode_position(tokens)
        outputs, arguments = code(tokens[:at]), code(tokens[at + 1 :])
        fields = present(outputs=outputs, opcode=tokens[at].text, arguments=arguments)
        outline.add(Record("statement", fields, line=first.line))
    else:
        outline.add(opaque(as_written(tokens), first.line))


def _opcode_position(tokens: list[Token]) -> int:
    """Outputs are variables, with commas between them and none before the opcode."""
    expects_variable = True
    for at in outermost(tokens):
        token = tokens[at]
        if expects_variable:
            if not _VARIABLE.fullmatch(token.text):
                break
            expects_variable = False
        elif token.text == ",":
            expects_variable = True
        elif token.kind == "word" or token.text in _ASSIGNMENTS:
            return at
        elif token.text != "[":
            break
    return 0
