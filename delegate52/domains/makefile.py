"""Makefiles, in GNU make's syntax. Nothing is expanded, included or run.

| kind      | fields                                             | children   |
|-----------|----------------------------------------------------|------------|
| rule      | target, prerequisites, order_only, separator       | its recipe |
| command   | text, condition                                    |            |
| variable  | name, operator, value or body, modifiers, target   |            |
| directive | name (`include`, `ifeq`, `endif`), arguments       |            |
| expansion | text: a line that is only a call, as `$(eval ...)` |            |
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from delegate52.documents.model import COMMENT, Record, Spelled, comment, opaque
from delegate52.domains.base import TextDomain
from delegate52.domains.shapes.sourcecode import (
    as_text,
    comment_lines,
    joined,
    shell_words,
    style_of,
    written_fields,
)

_Lines: TypeAlias = Iterator[tuple[int, str]]

# With Automake's `if`, and the directives of BSD make and nmake.
_CONDITIONAL = re.compile(
    r"if(?:n?eq|n?def)?|else|endif"
    r"|[.!][ \t]*+(?i:(?:el|else)?if(?:n?def|n?make)?|else|endif|for|endfor)"
)
_DIRECTIVE = re.compile(
    rf"({_CONDITIONAL.pattern}|[.!][ \t]*+(?i:[-s]?include|undef|error)|[-s]?include|"
    r"-?load|vpath|undefine|(?:un)?export(?![^=]*=))"
    r"(?![^\s(])(?!\s*[:+?!]*=)(.*)",
    re.DOTALL,
)
_MODIFIERS = r"((?:(?:export|unexport|override|private)\s+)*)"
_DEFINE = re.compile(rf"{_MODIFIERS}define\s+([^\s=:+?!]+)\s*([:+?!]*=)?")
_NAME = re.compile(rf"{_MODIFIERS}(.*)", re.DOTALL)
_MARK = re.compile(r"\\.|\$\$|\$[({]|[(){}#;|]|(?::{1,3}|[+?!])?=|&?::?", re.DOTALL)
_CONTINUATION = re.compile(r"\\\n\s*")
_RECIPE_START = re.compile(r"((?:@\w++@)*+)\t")  # `configure` turns `@X_TRUE@` into nothing
_PREFIX = re.compile(r"[@+\s-]*")
_TRAILING_SPACE = "trailing space"
_BRACED_NAME = re.compile(r"\$\$|\$\{([\w.-]+)\}")


class Makefile(TextDomain):
    name = "makefile"

    def read(self, text: str, name: str) -> Sequence[Record]:
        records: list[Record] = []
        recipe: list[Record] | None = None
        # Comments and conditionals belong to the rule above only if its recipe goes on.
        undecided: list[Record] = []
        lines = _logical_lines(text)
        for number, line in lines:
            if not line.strip():
                continue
            if line.endswith("\\\n"):
                line = line[:-2].rstrip()
            if recipe is not None and (tab := _RECIPE_START.match(line)):
                command = _command(line[tab.end() :], number)
                command.fields |= {"condition": tab[1]} if tab[1] else {}
                recipe += [*undecided, command]
                undecided = []
                continue
            for record in _statement(line.lstrip(), number, lines):
                undecided.append(record)
                if record.kind != COMMENT and not _is_conditional(record):
                    records += undecided
                    undecided, recipe = [], None
                if record.kind == "rule":
                    record.children = recipe = list(record.children)
        return records + undecided

    def write(self, records: Sequence[Record], name: str) -> str:
        lines: list[str] = []
        previous = COMMENT
        for record in records:
            apart = previous != COMMENT and (previous != record.kind or previous == "rule")
            lines += [""] * (apart and not _is_conditional(record)) + _lines(record)
            previous = COMMENT if _is_conditional(record) else record.kind
        return as_text(lines)

    def rewrites(self, text: str, name: str) -> Mapping[str, str]:
        text, mark, rest = text.partition("define ")  # a definition's body is compared exactly
        changed = {
            "no space around operators": re.sub(r"(?m)(?<!\\\n)^(\w+) +([:+?]?=) *", r"\1\2", text),
            "braces around variables": re.sub(
                r"(?m)(?<!\\\n)^(\w+ *[:+?]?= *)\$\((\w+)\)", r"\1${\2}", text
            ),
            "prerequisites on a continued line": re.sub(
                r"(?m)(?<!\\\n)^([\w.-]+:) (?=\w)", "\\1 \\\\\n    ", text
            ),
        }
        return {what: head + mark + rest for what, head in changed.items()}


def _logical_lines(text: str) -> _Lines:
    pieces: list[str] = []
    for number, line in enumerate([*text.rstrip("\n").split("\n"), ""], 1):
        pieces.append(line)
        if (len(line) - len(line.rstrip("\\"))) % 2 == 0:
            yield number - len(pieces) + 1, "\n".join(pieces)
            pieces = []


def _is_conditional(record: Record) -> bool:
    return record.kind == "directive" and bool(_CONDITIONAL.fullmatch(record.fields["name"]))


def _marks(line: str) -> Iterator[re.Match[str]]:
    """Make's own punctuation: what stands outside every `$(...)`."""
    closers: list[str] = []
    for mark in _MARK.finditer(line):
        token = mark[0]
        if token in ("$(", "${") or (closers and token + closers[-1] in ("()", "{}")):
            closers.append(")" if token[-1] == "(" else "}")
        elif closers:
            if token == closers[-1]:
                closers.pop()
        elif token[0] not in "\\$(){}":
            yield mark


def _split(line: str, token: str) -> tuple[str, str | None]:
    mark = next((mark for mark in _marks(line) if mark[0] == token), None)
    return (line[: mark.start()], line[mark.end() :]) if mark else (line, None)


def _words(text: str) -> Spelled:
    flat = _CONTINUATION.sub(" ", text)
    flat = _BRACED_NAME.sub(lambda found: f"$({found[1]})" if found[1] else found[0], flat)
    return Spelled(shell_words(flat), text.strip().removesuffix("\\"))


def _present(**texts: str | None) -> dict[str, str]:
    return {name: words for name, text in texts.items() if text and (words := _words(text))}


def _command(text: str, number: int) -> Record:
    command = _PREFIX.sub("", text, count=1)
    prefix = "".join(sorted(set("".join(text.removesuffix(command).split()))))
    return Record("command", {"text": Spelled(prefix + _words(command), text.strip())}, (), number)


def _statement(line: str, number: int, lines: _Lines) -> list[Record]:
    code, remark = _split(line, "#")
    record = _construct(code.strip(), number, lines) if code.strip() else None
    if record and "value" in record.fields and _ends_in_space(code):
        record.fields[_TRAILING_SPACE] = "yes"
    if remark is None:
        return [record] if record else []
    if record and record.children:  # after a semicolon, `#` is the shell's
        return [_construct(line.rstrip(), number, lines)]
    note = comment(_CONTINUATION.sub(" ", remark).strip(), number)
    note.style = {"glued": "yes"} if remark[:1].strip() else {}
    if record and record.kind == "rule":  # `target: ## help` must stay on its line
        note.style = {**note.style, "place": "behind"}
        return [record.with_children([note])]
    return [note, record] if record else [note]


def _ends_in_space(code: str) -> bool:
    """Make keeps it in a value, also before a comment: `$(DIR)/bin` then has a gap."""
    return code.endswith((" ", "\t")) and not code.rstrip().endswith("\\")


def _construct(code: str, number: int, lines: _Lines) -> Record:
    if found := _DEFINE.fullmatch(code):
        fields = {"name": found[2], "operator": found[3] or "=", **_present(modifiers=found[1])}
        return Record("variable", fields | _definition(lines), line=number)
    if found := _DIRECTIVE.match(code):
        arguments = _present(arguments=found[2])
        if arguments and _CONDITIONAL.fullmatch(found[1]):
            arguments["arguments"] = Spelled(_comparison(arguments["arguments"]), found[2].strip())
        return Record("directive", {"name": "".join(found[1].split()), **arguments}, line=number)
    marks = [mark for mark in _marks(code) if mark[0] != "|"]
    if not marks or marks[0][0] == ";":
        if code.startswith("$"):
            return Record("expansion", {"text": _words(code)}, (), number)
        return opaque(code, number)
    if marks[0][0].endswith("="):
        return _variable(code, marks[0], 0, number)
    operator = next((mark for mark in marks[1:] if not mark[0].endswith(":")), None)
    if operator and operator[0].endswith("="):
        variable = _variable(code, operator, marks[0].end(), number)
        return variable.with_fields(_present(target=code[: marks[0].start()]))
    return _rule(code, marks[0], number)


def _comparison(text: str) -> str:
    """Space around the comma of `ifeq` means nothing. Inside a call it does."""
    depth = 0
    for at, character in enumerate(text):
        depth += (character in "({") - (character in ")}")
        if character == "," and depth == 1:
            return f"{text[:at].rstrip()},{text[at + 1 :].lstrip()}"
    return text


def _definition(lines: _Lines) -> dict[str, str]:
    body: list[str] = []
    depth = 1
    for _, line in lines:
        depth += bool(_DEFINE.fullmatch(line.strip())) - (line.split("#")[0].strip() == "endef")
        if not depth:
            remark = _present(remark=line.partition("#")[2])
            return {"body": "\n".join(body), **remark}
        body.append(line)
    return {"body": "\n".join(body).rstrip(), "lacks": "endef"}


def _variable(code: str, operator: re.Match[str], start: int, number: int) -> Record:
    named = _NAME.match(code[start : operator.start()].strip())
    assert named
    fields = {"name": _words(named[2]), "operator": ":=" if operator[0] == "::=" else operator[0]}
    rest = _present(value=code[operator.end() :], modifiers=named[1])
    return Record("variable", fields | rest, line=number)


def _rule(code: str, colon: re.Match[str], number: int) -> Record:
    needs, command = _split(code[colon.end() :], ";")
    normal, order_only = _split(needs, "|")
    fields = _present(target=code[: colon.start()], prerequisites=normal, order_only=order_only)
    if colon[0] != ":":
        fields["separator"] = colon[0]
    if fields.get("target") == ".PHONY" and "prerequisites" in fields:
        names = " ".join(sorted(fields["prerequisites"].split()))
        fields["prerequisites"] = Spelled(names, normal.strip())
    return Record("rule", fields, [] if command is None else [_command(command, number)], number)


def _lines(record: Record) -> list[str]:
    fields = written_fields(record)
    if record.kind == COMMENT:
        lines = comment_lines(record, "#")
        return [line.replace(" ", "", 1) for line in lines] if style_of(record, "glued") else lines
    if record.kind == "rule":
        return _rule_lines(record, fields)
    if record.kind == "variable":
        return _variable_lines(fields)
    if record.kind == "directive":
        return [joined(fields["name"], fields.get("arguments"))]
    if record.kind == "command":
        return [f"{fields.get('condition', '')}\t{fields['text'] or '@'}"]
    return [fields["text"]]


def _rule_lines(rule: Record, fields: dict[str, str]) -> list[str]:
    order_only = f"| {fields['order_only']}" if "order_only" in fields else ""
    head = fields.get("target", "") + fields.get("separator", ":")
    lines = [joined(head, fields.get("prerequisites"), order_only)]
    for part in rule.children:
        if part.kind == "command" and not part.fields["text"]:
            lines[0] += " ;"
        elif len(lines) == 1 and style_of(part, "place") == "behind":
            lines[0] = joined(lines[0], *_lines(part))
        else:
            lines += _lines(part)
    return lines


def _variable_lines(fields: dict[str, str]) -> list[str]:
    modifiers, operator = fields.get("modifiers"), fields.get("operator", "=")
    if "body" in fields:
        head = joined(modifiers, "define", fields["name"], operator if operator != "=" else "")
        end = f"endef # {fields['remark']}" if "remark" in fields else "endef"
        return [head, fields["body"], *[end] * ("lacks" not in fields)]
    target = f"{fields['target']}:" if "target" in fields else ""
    line = joined(target, modifiers, fields["name"], operator, fields.get("value"))
    return [f"{line} " if _TRAILING_SPACE in fields else line]


DOMAIN = Makefile()
