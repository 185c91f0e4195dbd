"""Records back into Python that runs."""

import re
from collections.abc import Iterator, Sequence
from textwrap import indent

from delegate52.documents.model import COMMENT, OPAQUE, Record, written
from delegate52.domains.python.lines import reindent
from delegate52.domains.python.reader import DEFINITIONS

_INDENT = "    "
_DEFINED_NAME = re.compile(r"^((?:async\s+)?(?:def|class)\s+)\w+")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff]")


def write_module(records: Sequence[Record]) -> str:
    return "".join(f"{line}\n" for line in _suite(records, ""))


def _suite(records: Sequence[Record], margin: str) -> Iterator[str]:
    comments: list[Record] = []
    previous: Record | None = None
    for record in records:
        if record.kind == COMMENT:
            comments.append(record)
            continue
        if previous:
            spaced = previous.kind in DEFINITIONS or record.kind in DEFINITIONS
            least = (1 if margin else 2) if spaced else 0
            yield from [""] * max(least, _blanks(comments[0] if comments else record))
        yield from _statement(record, comments, margin)
        comments, previous = [], record
    if comments and previous:
        yield from [""] * _blanks(comments[0])
    yield from _comment_lines(comments, margin)
    if margin and not previous:
        yield margin + "pass"


def _statement(record: Record, comments: list[Record], margin: str) -> Iterator[str]:
    code = _code(record, margin)
    above = [note for note in comments if not _is_inside(note, code)]
    if code and comments and record.kind != OPAQUE and _style(comments[-1], "place") == "behind":
        code += "  " + _comment(above.pop()).replace("\n", " ")
    yield from _comment_lines(above, margin)
    if above and not _style(above[-1], "place"):
        yield from [""] * (_blanks(record) if above[-1].style else 0)
    if code:
        yield margin + code
    if record.kind in (*DEFINITIONS, "block"):
        yield from _suite(record.children, margin + _INDENT)


def _code(record: Record, margin: str) -> str:
    fields = {name: written(value) for name, value in record.fields.items()}
    if record.kind == "docstring":
        return _docstring(fields.get("text", ""), margin)
    code = fields.get("header") or fields.get("code") or fields.get("text", "")
    if "name" in fields:
        code = _DEFINED_NAME.sub(lambda found: found[1] + fields["name"], code)
    if "decorators" in fields:
        code = f"{fields['decorators']}\n{code}"
    return reindent(code, lambda own: margin + own)


def _docstring(text: str, margin: str) -> str:
    text = text.replace("\\", "\\\\").replace('"""', '\\"\\"\\"')
    text = _CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    if "\n" in text:
        return f'"""{indent(text, margin).lstrip()}\n{margin}"""'
    return f'"""{text} """' if text.endswith('"') else f'"""{text}"""'


def _comment_lines(comments: Sequence[Record], margin: str) -> Iterator[str]:
    for at, note in enumerate(comments):
        yield from [""] * (_blanks(note) if at and not _style(note, "place") else 0)
        yield indent(_comment(note), margin)


def _comment(note: Record) -> str:
    text, source = written(note.fields["text"]), _style(note, "source")
    if source and source[1:].strip() == text:
        return source
    return "\n".join(f"# {line}".rstrip() for line in text.split("\n"))


def _is_inside(note: Record, code: str) -> bool:
    return _style(note, "place") == "inside" and _comment(note) in code


def _blanks(record: Record) -> int:
    return min(2, int(_style(record, "blanks") or 0))


def _style(record: Record, name: str) -> str:
    return (record.style or {}).get(name, "")
