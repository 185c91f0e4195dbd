"""Quantum circuits in OpenQASM 2 and 3."""

import re
from collections.abc import Mapping, Sequence

from delegate52.documents.model import COMMENT, Record, Spelled, opaque, written
from delegate52.documents.numbers import canonical_number
from delegate52.domains.base import TextDomain
from delegate52.domains.shapes.brackets import (
    Outline,
    outermost,
    partners,
    statements,
    write_outline,
)
from delegate52.domains.shapes.lexer import (
    C_COMMENT,
    DECIMAL,
    STRING,
    Lexer,
    Token,
    as_written,
    code,
    present,
    read_comment,
    write_comment,
)
from delegate52.domains.shapes.sourcecode import joined, written_fields

_LEXER = Lexer(
    {
        "comment": C_COMMENT,
        "line": r"#?pragma\b.*|(?<![\w)])(?<![\w)] )@\w.*",
        "string": rf"{STRING}|'[^'\n]*+'?",
        "word": r"0[xob]\w+|\$[0-9]+|[^\W\d]\w*",
        "number": rf"[0-9]++(?:_[0-9]++)++|{DECIMAL}",
        "operator": r"->|\*\*=?|<<=?|>>=?|[-+*/%&|^~=!<>]=|&&|\|\||\+\+",
    }
)
_TYPES = re.compile(
    "qubit|bit|u?int|float|angle|bool|complex|duration|stretch|array|const|input|output|let"
)
_KEYWORDS = ("return", "break", "continue", "end", "extern", "opaque", "defcalgrammar", "else")
_REGISTERS = {"qreg": "qubit", "creg": "bit"}
_CONSTANTS = {"π": "pi", "τ": "tau", "ℇ": "euler"}
_ASSIGNS = re.compile(r"(?:[-+*/%&|^~]|\*\*|<<|>>)?=")
_WHOLE = re.compile(r"\.0(?!\w)")
_VERSION_2 = {"syntax": "2"}
"""The style of what is written as OpenQASM 2 has it, which OpenQASM 3 also reads."""


def _canonical(token: Token) -> str:
    if token.kind == "number" and "_" in token.text:
        return token.text.replace("_", "")
    if token.kind == "number" and not token.text.isdigit():
        number = canonical_number(token.text)
        return number if "." in number else number + ".0"  # 1/2 is not 1.0/2
    if token.kind == "string" and token.text[0] == token.text[-1] == "'":
        return f'"{token.text[1:-1]}"'
    return _CONSTANTS.get(token.text, token.text)


def _record(kind: str, line: int, **parts: list[Token]) -> Record:
    fields = {name: code(tokens, _canonical) for name, tokens in parts.items() if tokens}
    return Record(kind, fields, line=line)


def _read_statement(tokens: list[Token]) -> Record:
    first, line = tokens[0].text, tokens[0].line
    if first == "OPENQASM":
        return Record("version", {"number": as_written(tokens[1:])}, line=line)
    if first == "include":
        return _record("include", line, file=tokens[1:])
    if first in _KEYWORDS or first in ("if", "for", "while") or tokens[0].kind != "word":
        return _record("statement", line, code=tokens)
    outer = list(outermost(tokens))
    equals = next((at for at in outer if _ASSIGNS.fullmatch(tokens[at].text)), len(tokens))
    left, right = tokens[:equals], tokens[equals + 1 :]
    if first in _REGISTERS and len(tokens) > 1:
        register = _record("declaration", line, name=tokens[1:2])
        register.fields["type"] = _REGISTERS[first] + code(tokens[2:])
        register.style = _VERSION_2
        return register
    if right and tokens[equals].text != "=":
        return _record("statement", line, code=tokens)
    if _TYPES.fullmatch(first) and len(left) > 1 and (right or equals == len(tokens)):
        return _record("declaration", line, type=left[:-1], name=left[-1:], value=right)
    if len(right) > 1 and right[0].text == "measure":
        return _record("measurement", line, qubits=right[1:], bits=left)
    if right:
        return _record("assignment", line, target=left, value=right)
    return _read_operation(tokens, outer)


def _read_operation(tokens: list[Token], outer: list[int]) -> Record:
    line = tokens[0].line
    arrow = next((at for at in outer[:-1] if tokens[at].text == "->"), 0)
    if tokens[0].text == "measure" and arrow:
        measurement = _record("measurement", line, qubits=tokens[1:arrow], bits=tokens[arrow + 1 :])
        measurement.style = _VERSION_2
        return measurement
    name = max((at + 1 for at in outer if tokens[at].text == "@"), default=0)
    rest = tokens[name + 1 :]
    end = partners(rest).get(0, -1) + 1
    parts = {"modifiers": tokens[:name], "gate": tokens[name : name + 1], "parameters": rest[:end]}
    operation = _record("operation", line, **parts, operands=rest[end:])
    angles = operation.fields.get("parameters", "")
    if ".0" in angles and "/" not in angles:  # without a division, 1.0 is 1
        operation.fields["parameters"] = Spelled(_WHOLE.sub("", angles), written(angles))
    return operation


def _read_conditional(tokens: list[Token]) -> Record:
    """`if (c) x q;` is a block of one statement."""
    end = len(tokens)
    if tokens[0].text in ("if", "while"):
        end = partners(tokens).get(1, end) + 1
    elif tokens[0].text == "else" and end > 1 and tokens[1].text != "if":
        end = 1
    if end >= len(tokens):
        return _read_statement(tokens)
    block = _record("block", tokens[0].line, header=tokens[:end])
    block.children, block.style = [_read_statement(tokens[end:])], _VERSION_2
    return block


def _read_header(tokens: list[Token], line: int) -> Record:
    if len(tokens) > 1 and tokens[0].text in ("gate", "def", "defcal"):
        return _record("routine", line, keyword=tokens[:1], name=tokens[1:2], signature=tokens[2:])
    return _record("block", line, header=tokens)


def _is_inline(record: Record) -> bool:
    kinds = [child.kind for child in record.children]
    return record.style == _VERSION_2 and kinds in (["operation"], ["measurement"])


def _opening(record: Record) -> str:
    get = written_fields(record).get
    if record.kind == COMMENT:
        return write_comment(get("text", ""), "//", ("/*", "*/"))
    if record.kind == "pragma":
        return get("text", "")
    if record.kind == "routine":
        signature = get("signature", "")
        name = get("name", "") + ("" if signature.startswith("(") else " ") + signature
        return joined(get("keyword"), name.strip(), "{")
    if record.kind == "block":
        return joined(get("header"), "" if _is_inline(record) else "{")
    return _write_statement(record) + ";"


def _write_statement(record: Record) -> str:
    fields = written_fields(record)
    get = fields.get
    value = f"= {fields['value']}" if "value" in fields else ""
    if record.kind == "declaration":
        register = re.fullmatch(r"(qubit|bit)(\[.*\])?", fields["type"])
        if register and record.style == _VERSION_2:
            keyword = "qreg" if register[1] == "qubit" else "creg"
            return f"{keyword} {fields['name']}{register[2] or ''}"
        return joined(get("type"), get("name"), value)
    if record.kind == "measurement":
        if record.style == _VERSION_2:
            return joined("measure", get("qubits"), "->", get("bits"))
        return joined(get("bits"), "= measure", get("qubits"))
    if record.kind == "operation":
        return joined(get("modifiers"), get("gate", "") + get("parameters", ""), get("operands"))
    keyword = {"version": "OPENQASM", "include": "include"}.get(record.kind, "")
    return joined(keyword, get("number"), get("file"), get("code"), get("target"), value)


def _closing(record: Record) -> str | None:
    return "}" if record.kind in ("routine", "block") and not _is_inline(record) else None


class Quantum(TextDomain):
    name = "quantum"

    def read(self, text: str, name: str) -> Sequence[Record]:
        outline = Outline()
        for run, end in statements(_LEXER.tokens(text), literal_after=("=", "in", "[")):
            if end and end.kind == COMMENT:
                outline.add(read_comment(end, "//"))
            elif end and end.kind == "line":
                outline.add(Record("pragma", present(text=end.text.strip()), line=end.line))
            elif end and end.text == "{":
                outline.open(_read_header(run, run[0].line if run else end.line))
            elif end and end.text == ";":
                outline.add(_read_conditional(run) if run else opaque(";", end.line))
            else:
                if run:
                    outline.add(opaque(as_written(run), run[0].line))
                if end and not outline.close_last(bool):
                    outline.add(opaque("}", end.line))
        return outline.finish()

    def write(self, records: Sequence[Record], name: str) -> str:
        return write_outline(records, _opening, _closing, indent="  ")

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        return {
            "no space after commas": re.sub(r"(?m)^([ \t]*cx [\w\[\]]+), ", r"\1,", text),
            "measurements with an arrow": re.sub(
                r"(?m)^([ \t]*)([\w\[\]]+) = measure ([\w\[\]]+);", r"\1measure \3 -> \2;", text
            ),
            "registers as in version 2": re.sub(r"(?m)^qubit(\[\d+\]) (\w+);", r"qreg \2\1;", text),
        }


DOMAIN = Quantum()
