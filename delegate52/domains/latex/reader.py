"""A LaTeX source as records: commands, headings, paragraphs, formulas and environments.

No record ends at a mere line break, so a source may be wrapped anew at no cost.
"""

import re

from delegate52.documents.model import COMMENT, Record, comment, opaque
from delegate52.domains.latex.markup import LEXER, formula, options, row, running_text, source
from delegate52.domains.shapes.brackets import Outline, partners
from delegate52.domains.shapes.lexer import Token, present

_HEADING = re.compile(r"\\(?:part|chapter|(?:sub){0,2}section|(?:sub)?paragraph)\*?")
_DEFINITION = re.compile(r"\\(?:(?:re)?new(?!line|page|block)|provide|Declare|New)[A-Za-z]+\*?")
_STANDALONE = re.compile(
    r"\\(?:documentclass|use[a-z]+|RequirePackage|title|author|date|maketitle|tableofcontents"
    r"|caption|label|centering|include(?:graphics)?|input|bibliography(?:style)?|addbibresource"
    r"|printbibliography|appendix|setlength|setcounter|hypersetup|(?:new|clear)page)\*?"
)
_MATH = re.compile(r"(?:equation|align(?:at)?|flalign|gather|multline|eqnarray|displaymath)\*?")
_TABLE = re.compile(r"tabular[*xy]?|longtable|tabu|tblr")
_TAKE_OPTIONS = ("\\documentclass", "\\usepackage", "\\RequirePackage")
_DISPLAYS = {"\\[": "\\]", "$$": "$$"}


def read_document(text: str) -> list[Record]:
    return _Reader(LEXER.tokens(text)).read()


def _environment(token: Token) -> str:
    return token.text.partition("{")[2][:-1]


def _is_typeset(record: Record) -> bool:
    """Whether this could not stand in a preamble."""
    if record.kind == "command":
        return record.fields["name"] in ("maketitle", "tableofcontents", "include")
    if record.kind == "paragraph":
        return record.fields["text"][:1].isalnum()
    return record.kind != COMMENT


class _Reader:
    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = tokens
        self._closes = partners(tokens, {"{": "}", "[": "]"})
        self._outline = Outline()
        self._has_body = False
        self._start = 0
        """Of the tokens that no record holds yet."""

    def read(self) -> list[Record]:
        at, in_math = 0, False
        while at < len(self._tokens):
            token = self._tokens[at]
            if token.text == "{":
                at = self._closes.get(at, at) + 1
            elif token.kind == "blank":
                self._flush(at)
                at, in_math = at + 1, False
            elif token.text in ("$", "\\(", "\\)") or (in_math and token.text == "$$"):
                at, in_math = at + 1, in_math == (token.text == "$$")
            elif token.kind == "text" or in_math:
                at += 1
            else:
                at = self._structure(at)
        self._flush(at)
        return self._outline.finish()

    def _take(self, start: int, stop: int) -> str:
        """The source of these tokens. Their comments come before the record that they are in."""
        tokens = self._tokens[start:stop]
        remarks = ((t.text[1:].strip(), t.line) for t in tokens if t.kind == COMMENT)
        self._outline.add(*(comment(text, line) for text, line in remarks if text))
        self._start = stop
        return source(tokens)

    def _in_table(self) -> bool:
        blocks = self._outline.blocks
        return bool(blocks and _TABLE.fullmatch(blocks[-1].fields["name"]))

    def _in_paragraph(self, at: int) -> bool:
        waiting = (self._tokens[index] for index in range(at - 1, self._start - 1, -1))
        return any(token.kind != COMMENT and token.text.strip() for token in waiting)

    def _flush(self, stop: int) -> None:
        start = self._start
        text = self._take(start, stop)
        if not text.strip():
            return
        tokens = self._tokens[start:stop]
        first = next(token for token in tokens if token.kind != COMMENT and token.text.strip())
        line = first.line + first.text.startswith("\n")
        if self._in_table():
            record = Record("row", {"text": row(text)}, line=line)
        elif first.text == "\\item":
            record = Record("item", {"text": running_text(text.lstrip()[5:])}, line=line)
        else:
            record = Record("paragraph", {"text": running_text(text)}, line=line)
        self._outline.add(record)

    def _structure(self, at: int) -> int:
        """Read any record that starts here, and give the position after it."""
        token = self._tokens[at]
        text = token.text
        if text in ("\\item", "\\bibitem"):
            self._flush(at)
        elif text == "\\\\" and self._in_table():
            self._flush(self._arguments_end(at, "["))
            return self._start
        elif token.kind in ("begin", "end", "verbatim") or text in _DISPLAYS:
            self._flush(at)
            self._read_boundary(at)
            return self._start
        elif text == "\\label" and self._in_paragraph(at):
            return at + 1
        elif _HEADING.fullmatch(text) or _STANDALONE.fullmatch(text) or _DEFINITION.fullmatch(text):
            self._flush(at)
            self._read_command(at)
            return self._start
        return at + 1

    def _arguments_end(self, at: int, openers: str = "{[", loose: bool = False) -> int:
        """`loose` allows white space and comments before each argument."""
        end = probe = at + 1
        while probe < len(self._tokens):
            token = self._tokens[probe]
            if probe in self._closes and token.text in openers:
                end = probe = self._closes[probe] + 1
            elif loose and (
                token.kind == COMMENT or (token.kind == "text" and token.text.isspace())
            ):
                probe += 1
            else:
                break
        return end

    def _read_command(self, at: int) -> None:
        token = self._tokens[at]
        defines = bool(_DEFINITION.fullmatch(token.text))
        bare_name = defines and [t.kind for t in self._tokens[at + 1 : at + 2]] == ["command"]
        end = self._arguments_end(at + bare_name, loose=defines or token.text == "\\usepackage")
        arguments = self._take(at + 1, end).strip()
        if (
            _HEADING.fullmatch(token.text)
            and self._closes.get(at + 1) == end - 1
            and arguments[0] == "{"
        ):
            fields = {"level": token.text[1:], "title": running_text(arguments[1:-1])}
            self._outline.add(Record("heading", fields, line=token.line))
        else:
            read = options if token.text in _TAKE_OPTIONS else running_text
            fields = present(name=token.text[1:], arguments=read(arguments))
            self._outline.add(Record("command", fields, line=token.line))

    def _read_boundary(self, at: int) -> None:
        token = self._tokens[at]
        name = _environment(token)
        self._start = at + 1
        if token.kind == "verbatim":
            code = "\n".join(line.rstrip() for line in token.text.rstrip().split("\n"))
            code = re.sub(r"\n[ \t]++(?=\\end\{\w+\*?\}\Z)", "\n", code)
            self._outline.add(Record("listing", {"code": code}, line=token.line))
        elif token.text == "\\end{document}" and not (self._has_body or self._outline.blocks):
            body = Record("environment", {"name": name}, line=token.line)
            self._outline.enclose(body, _is_typeset)
        elif token.kind == "end":
            if not self._outline.close_last(lambda block: block.fields["name"] == name):
                self._outline.add(opaque(token.text, token.line))
        elif token.kind != "begin" or _MATH.fullmatch(name):
            self._read_formula(at, name)
        else:
            arguments = running_text(self._take(at + 1, self._arguments_end(at)))
            fields = present(name=name, arguments=arguments)
            self._outline.open(Record("environment", fields, line=token.line))
        self._has_body |= name == "document"

    def _read_formula(self, at: int, name: str) -> None:
        opener = self._tokens[at]
        closer = _DISPLAYS.get(opener.text, f"\\end{{{name}}}")
        end = at + 1
        # TeX allows no blank line in a formula, so one that is left open ends there.
        while end < len(self._tokens) and self._tokens[end].kind != "blank":
            if self._tokens[end].text == closer:
                fields = present(environment=name, math=formula(self._take(at + 1, end)))
                self._outline.add(Record("formula", fields, line=opener.line))
                self._start = end + 1
                return
            end += 1
        self._outline.add(opaque(self._take(at, end).strip(), opener.line))
