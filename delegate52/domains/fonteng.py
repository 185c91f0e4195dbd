"""OpenType feature files, as Adobe's Feature File Specification describes them."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import COMMENT, Record, Spelled, opaque, written
from delegate52.domains.base import TextDomain
from delegate52.domains.shapes.brackets import END, MISSING, Outline, statements, write_outline
from delegate52.domains.shapes.lexer import (
    Lexer,
    Token,
    as_written,
    code,
    plain_token,
    present,
    read_comment,
    write_comment,
)
from delegate52.domains.shapes.sourcecode import joined, written_fields

_LEXER = Lexer(
    {
        "comment": "#.*",
        "line": r"include[ \t]*+\([^()\n]*+\)(?:[ \t]*+;)?",
        "string": r'"[^"]*+"?',
        "number": r"-?(?:0|[1-9][0-9]*+)(?:\.[0-9]++)?(?![\w.])",
        "word": r"[@\\]?[\w.][\w.*+:^|~/-]*",
    }
)
_SHORT = {
    "substitute": "sub",
    "position": "pos",
    "reversesub": "rsub",
    "enumerate": "enum",
    "anonymous": "anon",
}
_RULES = {"sub": "substitution", "rsub": "substitution", "pos": "positioning"}
_HEXADECIMAL = re.compile(r"0x[0-9a-fA-F]{1,8}")
_FLAGS = {"RightToLeft": 1, "IgnoreBaseGlyphs": 2, "IgnoreLigatures": 4, "IgnoreMarks": 8}
_USUAL_NAME_IDS = {"3": "", "3 1 1033": "", "1 0 0": "1"}
"""A name's platform, encoding and language, and the shortest way to say the same."""
_NAMED_BLOCKS = ("feature", "lookup", "table")


def _canonical(token: Token) -> str:
    # A backslash only sets a glyph's name apart from a keyword, but `\101` is a CID.
    if token.kind == "word" and re.match(r"\\[^\W\d]", token.text):
        return token.text[1:]
    return str(int(token.text, 16)) if _HEXADECIMAL.fullmatch(token.text) else plain_token(token)


def _arguments(keyword: str, tokens: list[Token]) -> str:
    plain = _glyphs(tokens)
    if keyword == "lookupflag":
        flags = {_FLAGS[token.text] for token in tokens if token.text in _FLAGS}
        rest = _glyphs([token for token in tokens if token.text not in _FLAGS])
        return Spelled(joined(str(sum(flags)), rest), written(plain)) if flags else plain
    if keyword in ("name", "nameid", "sizemenuname"):
        numbers = int(keyword == "nameid")
        ids = " ".join(map(_canonical, tokens[numbers:-1]))
        if ids in _USUAL_NAME_IDS:
            parts = _glyphs(tokens[:numbers]), _USUAL_NAME_IDS[ids], _glyphs(tokens[-1:])
            return Spelled(joined(*parts), written(plain))
    return plain


def _glyphs(tokens: list[Token]) -> str:
    return code(tokens, _canonical)


def _read_statement(tokens: list[Token]) -> Record:
    first, line = tokens[0], tokens[0].line
    texts = [token.text for token in tokens]
    if first.text[0] == "@" and texts[1:2] == ["="]:
        return Record("class", present(name=first.text, glyphs=_glyphs(tokens[2:])), line=line)
    words = [_SHORT.get(text, text) for text in texts[:2]]
    count = len(words) if words[0] in ("ignore", "enum") else 1
    keyword = Spelled(" ".join(words[:count]), " ".join(texts[:count]))
    kind = _RULES.get(words[count - 1])
    if not kind:
        fields = present(keyword=keyword, arguments=_arguments(keyword, tokens[count:]))
        return Record("statement", fields, line=line)
    split = next((at for at, text in enumerate(texts[:-1]) if text in ("by", "from")), len(texts))
    fields = present(keyword=keyword, glyphs=_glyphs(tokens[count:split]))
    if split < len(texts):
        fields[texts[split]] = _glyphs(tokens[split + 1 :])
    return Record(kind, fields, line=line)


def _read_header(tokens: list[Token], line: int) -> Record:
    if len(tokens) > 1 and tokens[0].text in _NAMED_BLOCKS:
        fields = present(name=tokens[1].text, options=code(tokens[2:]))
        return Record(tokens[0].text, fields, line=tokens[0].line)
    return Record("block", present(header=code(tokens)), line=line)


def _label(block: Record) -> str:
    """What must stand between a block's closing brace and its semicolon."""
    if block.kind != "block":
        return written(block.fields["name"])
    keyword, *rest = block.fields.get("header", "").split() or [""]
    return rest[0] if rest and keyword in ("variation", "conditionset", "anon") else ""


def _read_features(text: str) -> list[Record]:
    outline = Outline()
    closed: Record | None = None
    for run, end in statements(_LEXER.tokens(text)):
        mark = end.text if end else ""
        if end and end.kind == COMMENT:
            outline.add(read_comment(end, "#"))
            continue
        block, closed = closed, None
        if block and mark == ";" and len(run) <= 1:
            if as_written(run) != _label(block):
                block.fields[END] = as_written(run) or "unnamed"
            continue
        if block:
            block.fields[END] = "unfinished"
        if end and mark == "}":
            outline.add(*([opaque(as_written(run), run[0].line)] if run else []))
            closed = outline.close_last(bool)
            outline.add(*([] if closed else [opaque("}", end.line)]))
        else:
            _add(outline, run, end)
    if closed:
        closed.fields[END] = "unfinished"
    return outline.finish()


def _add(outline: Outline, run: list[Token], end: Token | None) -> None:
    if not end:
        outline.add(opaque(as_written(run), run[0].line))
    elif end.kind == "line":
        path = end.text[end.text.index("(") + 1 : end.text.index(")")].strip()
        outline.add(Record("include", {"file": path}, line=end.line))
    elif end.text == "{":
        block = _read_header(run, end.line)
        while outline.blocks and block.kind in ("feature", "table"):  # these never nest
            outline.close(MISSING)
        outline.open(block)
    elif run:
        outline.add(_read_statement(run))


def _opening(record: Record) -> str:
    fields = written_fields(record)
    get = fields.get
    if record.kind == COMMENT:
        return write_comment(fields["text"], "#")
    if record.kind == "include":
        return f"include({fields['file']});"
    if record.kind == "block":
        return joined(get("header"), "{")
    if record.kind in _NAMED_BLOCKS:
        return joined(record.kind, get("name"), get("options"), "{")
    if record.kind == "class":
        return joined(get("name"), "=", get("glyphs")) + ";"
    results = (f"{word} {fields[word]}" for word in ("by", "from") if word in fields)
    return joined(get("keyword"), get("glyphs"), get("arguments"), *results) + ";"


def _closing(record: Record) -> str | None:
    if record.kind not in ("block", *_NAMED_BLOCKS):
        return None
    end = record.fields.get(END, _label(record))
    return {"unfinished": "}", "unnamed": "};"}.get(end, joined("}", end) + ";")


class FontEngineering(TextDomain):
    name = "fonteng"

    def read(self, text: str, name: str) -> Sequence[Record]:
        return _read_features(text)

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_outline(records, _opening, _closing)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "keywords in full": re.sub(r"(?m)^([ \t]*)sub ", r"\1substitute ", text),
            "spaces inside brackets": re.sub(r"(?m)^(@[\w.]+) ?= ?\[", r"\1  =  [ ", text),
            "no indentation": re.sub(r"(?m)^[ \t]+", "", text),
        }


DOMAIN = FontEngineering()
